#pragma once

#include "transport/ssh/AskPass.h"
#include "transport/ssh/Client.h"

#include <QProcess>
#include <QSet>
#include <QTemporaryDir>

namespace slipway::ssh {

/// SSH through the system's ssh: one process holds the login, and every command shares its connection.
class SystemClient final : public Client
{
public:
    /// The reason is for the user: why the built-in client is not used.
    SystemClient(ClientSetup setup, QString reason);
    ~SystemClient() override;
    Q_DISABLE_COPY_MOVE(SystemClient)

    Result<> logIn() override;
    [[nodiscard]] bool isAlive() override;
    [[nodiscard]] QString description() const override;

    Result<CommandOutput> exec(const QByteArray &command, const Streams &streams, Seconds timeout) override;
    Result<RemoteTerminalPtr> openTerminal(const QByteArray &command, const std::optional<Display> &display) override;
    Result<> forward(Descriptor socket, const QString &host, int port) override;

private:
    void startMaster(const AskPass &askPass);
    void endMaster();
    Result<> awaitLogin(AskPass &askPass);
    Result<QString> answer(const QString &question);
    Result<QString> answerSecret(const QString &question, const QString &subject, bool isPassword);
    [[nodiscard]] Error explain(const QString &complaint) const;
    [[nodiscard]] QStringList sharing(const QStringList &options, const QByteArray &command = {}) const;

    ClientSetup m_setup;
    QString m_reason;
    std::optional<QTemporaryDir> m_folder;
    QProcess m_master;
    QHash<QString, QString> m_secrets; ///< Those that worked, by account or key, so that a reconnection asks nothing.
    QSet<QString> m_sent;              ///< In this attempt.
    bool m_hasSentCode = false;
};

} // namespace slipway::ssh
