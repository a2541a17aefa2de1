#pragma once

#include "transport/ssh/Client.h"
#include "transport/ssh/Login.h"

namespace slipway::ssh {

/// SSH through libssh2. A jump host is another of these, with its own host key and login, whose tunnel is this one's
/// socket.
class LibraryClient final : public Client
{
public:
    explicit LibraryClient(ClientSetup &setup);
    ~LibraryClient() override;
    Q_DISABLE_COPY_MOVE(LibraryClient)

    Result<> logIn() override;
    [[nodiscard]] QString whyAnotherMustTakeOver() const override { return m_lack; }
    [[nodiscard]] bool isAlive() override { return m_session && m_session->isAlive(); }
    [[nodiscard]] QString description() const override;

    Result<std::optional<CommandOutput>> exec(const QByteArray &command, const Streams &streams, Seconds timeout,
                                              const std::stop_token &stop) override;
    Result<RemoteTerminalPtr> openTerminal(const QByteArray &command, const std::optional<Display> &display) override;
    Result<> forward(ByteStream socket, const QString &host, int port) override;

private:
    struct JumpHost;

    /// What shows before any host is reached, so that no code is spent on a login that is then made again.
    [[nodiscard]] Result<QString> foreseenLack() const;
    Result<ByteStream> connect();

    ClientSetup &m_setup;
    Login m_login;
    std::unique_ptr<JumpHost> m_jumpHost;
    std::unique_ptr<Session> m_session;
    QString m_lack;
};

} // namespace slipway::ssh
