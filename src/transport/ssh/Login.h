#pragma once

#include "core/Prompter.h"
#include "transport/ssh/Session.h"

#include <QHash>

namespace slipway::ssh {

/// Proves who the user is, to a host that has been verified. It keeps in memory the password and the passphrases that
/// worked, so that a reconnection asks nothing; it forgets one as soon as it is rejected.
class Login
{
public:
    /// The password is one that the user has already typed, or empty.
    Login(SshTarget target, Prompter &prompter, QString password);

    Result<> authenticate(Session &session);

private:
    enum class Step { Done, Failed, Declined };

    [[nodiscard]] QByteArrayList acceptedMethods(Session &session) const;
    [[nodiscard]] bool wasAccepted(Session &session, int code) const;
    void offerKeys(Session &session);
    Step offerAgent(Session &session);
    Step offerKeyFile(Session &session, const QString &path);
    Step offerPassword(Session &session);
    Step answerPrompts(Session &session);
    [[nodiscard]] Error refusal(const Session &session, const QByteArrayList &methods) const;

    SshTarget m_target;
    QByteArray m_user;
    Prompter &m_prompter;
    QString m_password;
    QHash<QString, QString> m_passphrases;
    QByteArrayList m_firstMethods;
    QString m_keyProblem;
};

} // namespace slipway::ssh
