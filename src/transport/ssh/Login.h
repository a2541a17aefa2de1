#pragma once

#include "transport/ssh/Client.h"
#include "transport/ssh/Session.h"

#include <QHash>

namespace slipway::ssh {

/// Proves who the user is, to a host that has been verified. It keeps in memory the password and the passphrases that
/// worked, so that a reconnection asks nothing; it forgets one as soon as it is rejected.
class Login
{
public:
    explicit Login(const ClientSetup &setup);

    Result<> authenticate(Session &session);
    /// After it failed: a way in that libssh2 cannot take. Then no password has been asked for.
    [[nodiscard]] const QString &untriedWay() const { return m_untriedWay; }

private:
    enum class Step { Done, Failed, Declined };

    [[nodiscard]] QByteArrayList acceptedMethods(Session &session) const;
    [[nodiscard]] bool wasAccepted(Session &session, int code) const;
    Step offerKeys(Session &session);
    bool isBeyondUs(const QByteArray &key);
    Step offerAgent(Session &session);
    Step offerKeyFile(Session &session, const QString &path);
    Step offerPassword(Session &session);
    Step answerPrompts(Session &session);
    [[nodiscard]] Error refusal(const Session &session, const QByteArrayList &methods) const;

    const Config &m_config;
    const SshTarget &m_target;
    QByteArray m_user;
    Prompter &m_prompter;
    QString &m_password;
    QHash<QString, QString> m_passphrases;
    QByteArrayList m_firstMethods;
    QString m_keyProblem;
    QString m_untriedWay;
};

} // namespace slipway::ssh
