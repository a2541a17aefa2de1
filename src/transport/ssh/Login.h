#pragma once

#include "transport/ssh/KeyLogin.h"

namespace slipway::ssh {

/// Proves who the user is, to a host that has been verified. It takes the methods in the order that ssh does, for as
/// long as the server wants more.
class Login
{
public:
    explicit Login(ClientSetup &setup);

    Result<> authenticate(Session &session);
    /// After it failed: a way in that libssh2 cannot take. Then no password has been refused.
    [[nodiscard]] const QString &untriedWay() const { return m_untriedWay; }

private:
    enum class Step {
        Accepted, ///< The server may want another method as well.
        Failed,   ///< Another method may be tried.
        Refused,  ///< A password was. One try each time: a second wrong one brings some accounts close to being locked.
        Declined, ///< By the user.
    };

    Step tryMethods(Session &session);
    [[nodiscard]] QByteArrayList listMethods(Session &session) const;
    bool wasAccepted(Session &session);
    Step offerKeys(Session &session);
    Step offerPassword(Session &session);
    Step answerPrompts(Session &session);
    [[nodiscard]] Error explain(const Session &session, Step step) const;

    const Config &m_config;
    const SshTarget &m_target;
    QByteArray m_user;
    Prompter &m_prompter;
    Password &m_password;
    KeyLogin m_keys;
    QByteArrayList m_methods; ///< Those with which the server will go on.
    bool m_hasSentSecret = false;
    bool m_lastTriedKeys = false;
    QString m_untriedWay;
};

} // namespace slipway::ssh
