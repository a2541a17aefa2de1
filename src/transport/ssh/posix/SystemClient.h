#pragma once

#include "transport/ssh/posix/Master.h"

#include <atomic>
#include <mutex>

namespace slipway::ssh {

/// SSH through the system's ssh: one process holds the login, and every command shares its connection. That
/// process is the user's own ControlMaster if one is open.
class SystemClient final : public Client
{
public:
    /// The reason is for the user: why the built-in client is not used.
    SystemClient(ClientSetup &setup, QString reason);

    Result<> logIn() override;
    [[nodiscard]] bool isAlive() override;
    [[nodiscard]] QString description() const override;

    Result<std::optional<CommandOutput>> exec(const QByteArray &command, const Streams &streams, Seconds timeout,
                                              const std::stop_token &stop) override;
    Result<RemoteTerminalPtr> openTerminal(const QByteArray &command, const std::optional<Display> &display) override;
    Result<> forward(ByteStream socket, const QString &host, int port) override;

private:
    [[nodiscard]] QStringList sharing(const QString &controlPath, const QStringList &options,
                                      const QByteArray &command = {}) const;
    Result<CommandOutput> runWatched(const QByteArray &command, const Streams &streams, Seconds timeout,
                                     const std::stop_token &stop);
    Result<Master *> masterFor(const Display &display);

    ClientSetup &m_setup;
    QString m_reason;
    Master m_master;
    bool m_borrowsMaster = false; ///< The user's own, in place of m_master.
    QString m_controlPath;
    std::atomic<bool> m_isFrozen = false;
    std::mutex m_displayLogin;
    Master m_displayMaster; ///< A second login, for programs that m_master cannot give the right access.
};

} // namespace slipway::ssh
