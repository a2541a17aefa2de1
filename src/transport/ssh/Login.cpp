#include "transport/ssh/Login.h"

#include "platform/Process.h"
#include "transport/ssh/Refusals.h"

namespace slipway::ssh {

Login::Login(ClientSetup &setup)
    : m_config(setup.config)
    , m_target(setup.config.target)
    , m_user(m_target.user.toUtf8())
    , m_prompter(setup.prompter)
    , m_password(setup.password)
    , m_keys(setup)
{}

Result<> Login::authenticate(Session &session)
{
    m_keys.beginLogin();
    m_password.beginLogin();
    m_untriedWay.clear();
    m_hasSentSecret = false;
    m_methods = listMethods(session);
    if (m_config.hasSystemClient && m_config.usesKerberos && m_methods.contains("gssapi-with-mic") &&
        runTool({"klist", "-s"}).status == 0) {
        m_untriedWay = Tr::tr("you have a Kerberos ticket");
        return fail(ErrorKind::LoginFailed, m_untriedWay);
    }

    const Step step = tryMethods(session);
    if (session.isAuthenticated()) {
        m_password.noteLoggedIn();
        return {};
    }
    if (!m_untriedWay.isEmpty())
        return fail(ErrorKind::LoginFailed, m_untriedWay);
    if (step == Step::Refused && (session.isAlive() || session.wasHungUpOn()))
        m_password.noteRefused();
    return fail(explain(session, step));
}

Login::Step Login::tryMethods(Session &session)
{
    // Keyboard-interactive comes before "password", under which a server cannot ask for a second factor.
    static const std::array<std::pair<QByteArray, Step (Login::*)(Session &)>, 3> order{
        {{"publickey", &Login::offerKeys},
         {"keyboard-interactive", &Login::answerPrompts},
         {"password", &Login::offerPassword}}};
    constexpr int maxFactors = 8;
    Step step = Step::Accepted;
    for (int factor = 0; factor < maxFactors && step == Step::Accepted && !session.isAuthenticated(); ++factor) {
        step = Step::Failed;
        for (const auto &[method, offer] : order) {
            if (step == Step::Failed && m_methods.contains(method) && !m_config.refusedMethods.contains(method) &&
                m_untriedWay.isEmpty() && session.isAlive())
                step = (this->*offer)(session);
        }
        if (step == Step::Accepted)
            m_password.noteAccepted();
    }
    return step;
}

QByteArrayList Login::listMethods(Session &session) const
{
    const char *list = nullptr;
    session.call([&](LIBSSH2_SESSION *handle) {
        list = libssh2_userauth_list(handle, m_user.constData(), static_cast<unsigned>(m_user.size()));
        return list || libssh2_userauth_authenticated(handle) ? 0 : libssh2_session_last_errno(handle);
    });
    return QByteArray(list).split(',');
}

/// libssh2 has no code for "accepted, but the server wants more". Only the server's list of methods tells, and asking
/// for it counts as a failed try, so it is asked for only when it may have changed.
bool Login::wasAccepted(Session &session)
{
    if (session.isAuthenticated())
        return true;
    const QByteArrayList methods = listMethods(session);
    return session.isAlive() && std::exchange(m_methods, methods) != methods;
}

Login::Step Login::offerKeys(Session &session)
{
    if (m_target.usesPassword)
        return Step::Failed;
    m_lastTriedKeys = true;
    if (m_keys.offer(session, [&](int code) {
            return (code == 0 || code == LIBSSH2_ERROR_PUBLICKEY_UNVERIFIED) && wasAccepted(session);
        }))
        return Step::Accepted;
    m_untriedWay = m_keys.untriedWay();
    return Step::Failed;
}

Login::Step Login::offerPassword(Session &session)
{
    const std::optional<QString> password = m_password.toSend(Tr::tr("Password for %1:").arg(m_target.address()));
    if (!password)
        return Step::Declined;
    m_hasSentSecret = true;
    m_lastTriedKeys = false;
    const QByteArray secret = password->toUtf8();
    session.call([&](LIBSSH2_SESSION *handle) {
        return libssh2_userauth_password_ex(handle, m_user.constData(), static_cast<unsigned>(m_user.size()),
                                            secret.constData(), static_cast<unsigned>(secret.size()), nullptr);
    });
    return wasAccepted(session) ? Step::Accepted : Step::Refused;
}

Login::Step Login::answerPrompts(Session &session)
{
    bool wasAsked = false;
    bool wasDeclined = false;
    bool hasSentPassword = false;
    session.authenticateInteractively(m_user, [&](const QString &prompt, bool echo) {
        std::optional<QString> answer;
        if (wasDeclined)
            return QByteArray();
        // With several hosts the user must know which one asks, or one would be told the other's password.
        const bool isOneOfSeveral = m_config.jumpHost || m_config.isJumpHost;
        const QString question = isOneOfSeveral ? '(' + m_target.address() + ") " + prompt : prompt;
        if (!echo && asksForPassword(prompt) && !std::exchange(hasSentPassword, true)) {
            answer = m_password.toSend(question);
        } else {
            m_password.noteFurtherQuestion();
            answer = m_prompter.ask(question, echo ? Prompter::Echo::Shown : Prompter::Echo::Hidden);
        }
        wasAsked = true;
        wasDeclined = !answer;
        m_hasSentSecret |= answer.has_value();
        // libssh2 would send an empty answer, which counts as a wrong password.
        if (wasDeclined)
            session.giveUp(Tr::tr("The login was cancelled."));
        return answer.value_or(QString()).toUtf8();
    });
    if (wasDeclined)
        return Step::Declined;
    m_lastTriedKeys &= !wasAsked;
    // A push asks nothing, so the answer may be yes without a question. Where "password" is left, that is rare.
    if ((wasAsked || session.isAuthenticated() || !m_methods.contains("password")) && wasAccepted(session))
        return Step::Accepted;
    return hasSentPassword ? Step::Refused : Step::Failed;
}

Error Login::explain(const Session &session, Step step) const
{
    if (step == Step::Declined && m_hasSentSecret)
        return {ErrorKind::LoginFailed, Tr::tr("The login was cancelled.")};
    if (step == Step::Declined && m_target.usesPassword)
        return {ErrorKind::LoginFailed, Tr::tr("No password was given for %1.").arg(m_target.address())};
    if (step != Step::Declined && !session.isAlive()) {
        // If nothing that could lock an account has been sent, a lost link may be tried again by itself.
        const bool isSafe = !m_hasSentSecret && !session.wasHungUpOn();
        return {isSafe ? ErrorKind::Unreachable : ErrorKind::LoginFailed, session.problem(), m_keys.problem()};
    }
    if (m_hasSentSecret && !m_lastTriedKeys)
        return passwordRefused(m_target.address(), m_keys.problem());
    const auto isKerberos = [](const QByteArray &method) { return method.startsWith("gssapi"); };
    if (!m_config.hasSystemClient && std::ranges::all_of(m_methods, isKerberos))
        return {
            ErrorKind::LoginFailed, Tr::tr("%1 wants Kerberos, which the built-in SSH cannot do.").arg(m_target.host),
            Tr::tr("Ask the cluster's staff for a key or a password, or run Slipway on Linux with OpenSSH installed.")};
    if (m_target.usesPassword) {
        return {ErrorKind::LoginFailed,
                (m_hasSentSecret ? Tr::tr("%1 wants more than a password.") : Tr::tr("%1 takes no passwords."))
                    .arg(m_target.host),
                Tr::tr("It offers: %1.").arg(QString::fromLatin1(m_methods.join(", ")))};
    }
    return keyRefused(m_target.address(), m_keys.problem());
}

} // namespace slipway::ssh
