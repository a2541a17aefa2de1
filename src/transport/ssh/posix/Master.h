#pragma once

#include "platform/posix/Children.h"
#include "transport/ssh/Client.h"
#include "transport/ssh/posix/AskPass.h"

#include <QSet>
#include <QTemporaryDir>

#include <map>

namespace slipway::ssh {

/// One login by the system's ssh, which commands share through its control socket.
class Master
{
public:
    explicit Master(ClientSetup &setup);

    /// Also after the link was lost.
    Result<> logIn();
    [[nodiscard]] bool isAlive() { return m_process.isRunning(); }
    /// With its jump hosts, and before it can take a question that ends for an empty password.
    void end() { m_process.kill(); }
    /// As ssh's -S takes it.
    [[nodiscard]] QString controlPath() const;

    /// ssh keeps the first cookie that it forwards, so one login gives only one kind of access.
    [[nodiscard]] bool canForward(const Display &display) const { return !m_access || m_access == display.access(); }
    Result<> prepareToForward(const Display &display);

private:
    Result<> start(const AskPass &askPass);
    Result<> awaitLogin(AskPass &askPass);
    Result<QString> answer(const QString &question);
    Result<QString> answerPassphrase(const QString &question);
    Result<QString> answerPassword(const QString &question, const QString &account);
    void forEachPassword(void (Password::*note)());
    Error explain(const QString &complaint);

    ClientSetup &m_setup;
    std::optional<QTemporaryDir> m_folder;
    BackgroundProcess m_process;
    std::map<QString, Password> m_jumpPasswords; ///< By account.
    QHash<QString, QString> m_passphrases;       ///< By question, so that a reconnection asks nothing.
    QSet<QString> m_answered;                    ///< The questions of this login.
    bool m_hasSentSecret = false;
    std::optional<Transport::X11> m_access;
};

} // namespace slipway::ssh
