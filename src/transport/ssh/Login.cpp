#include "transport/ssh/Login.h"

#include "core/Files.h"
#include "transport/Process.h"
#include "transport/ssh/Refusals.h"

#include <QFile>

namespace slipway::ssh {
namespace {

constexpr qint64 mostKeyBytes = 64 << 10;
constexpr int passphraseTries = 3;
constexpr qsizetype headerBytes = 128;

/// The part of an OpenSSH key file that is never encrypted holds the cipher's name and the public key.
QByteArray keyHeader(const QByteArray &pem)
{
    return QByteArray::fromBase64(pem.mid(pem.indexOf('\n'))).left(headerBytes);
}

bool isEncrypted(const QByteArray &pem)
{
    return pem.contains("ENCRYPTED") || keyHeader(pem).contains("bcrypt");
}

bool hasKerberosTicket()
{
    const Result<CommandOutput> listed = runProcess({"klist", "-s"}, {}, Seconds(10), {});
    return listed && listed->status == 0;
}

} // namespace

Login::Login(const ClientSetup &setup)
    : m_config(setup.config)
    , m_target(setup.config.target)
    , m_user(m_target.user.toUtf8())
    , m_prompter(setup.prompter)
    , m_password(setup.password)
{}

Result<> Login::authenticate(Session &session)
{
    m_keyProblem.clear();
    m_untriedWay.clear();
    QByteArrayList methods = m_firstMethods = acceptedMethods(session);
    if (m_config.usesKerberos && methods.contains("gssapi-with-mic") && hasKerberosTicket()) {
        m_untriedWay = Tr::tr("you have a Kerberos ticket");
    } else if (methods.contains("publickey") && !m_target.usesPassword) {
        if (offerKeys(session) == Step::Done)
            m_untriedWay.clear();
        methods = acceptedMethods(session);
    }
    if (!m_untriedWay.isEmpty())
        return fail(ErrorKind::LoginFailed, m_untriedWay);

    // Nothing that could lock an account has been sent, so a lost link may be tried again by itself.
    if (!session.isAlive() && !session.wasHungUpOn())
        return fail(ErrorKind::Unreachable, session.problem());

    // One try each time: a second wrong password brings some accounts close to being locked.
    Step step = Step::Failed;
    if (methods.contains("password"))
        step = offerPassword(session);
    else if (methods.contains("keyboard-interactive"))
        step = answerPrompts(session);
    if (step == Step::Failed && methods.contains("password") && !acceptedMethods(session).contains("password") &&
        acceptedMethods(session).contains("keyboard-interactive"))
        step = answerPrompts(session);

    if (session.isAuthenticated())
        return {};
    m_password.clear();
    if (step == Step::Declined && m_target.usesPassword)
        return fail(ErrorKind::LoginFailed, Tr::tr("No password was given for %1.").arg(m_target.address()));
    return fail(refusal(session, step == Step::Declined ? QByteArrayList{"publickey"} : methods));
}

QByteArrayList Login::acceptedMethods(Session &session) const
{
    const char *list = nullptr;
    if (!session.isAuthenticated()) {
        session.call([&](LIBSSH2_SESSION *handle) {
            list = libssh2_userauth_list(handle, m_user.constData(), static_cast<unsigned>(m_user.size()));
            return list || libssh2_userauth_authenticated(handle) ? 0 : libssh2_session_last_errno(handle);
        });
    }
    return QByteArray(list).split(',');
}

/// libssh2 has no code for "accepted, but the server wants more": it reports a bad signature, as it does for a key that
/// it cannot use. Only the server's list of methods tells them apart.
bool Login::wasAccepted(Session &session, int code) const
{
    return code == 0 || (code == LIBSSH2_ERROR_PUBLICKEY_UNVERIFIED && acceptedMethods(session) != m_firstMethods);
}

Login::Step Login::offerKeys(Session &session)
{
    if (m_config.usesAgent && offerAgent(session) == Step::Done)
        return Step::Done;
    for (const QString &path : m_config.identityFiles) {
        if (offerKeyFile(session, path) == Step::Done)
            return Step::Done;
    }
    return Step::Failed;
}

/// Judges by the start of a key, where its type is named.
bool Login::isBeyondUs(const QByteArray &key)
{
    if (key.contains("-cert-v01@"))
        m_untriedWay = Tr::tr("you have a certificate");
    else if (key.contains("sk-ssh-") || key.contains("sk-ecdsa-"))
        m_untriedWay = Tr::tr("you have a hardware key");
    else if (!canUseRsa() && (key.contains("ssh-rsa") || key.contains("RSA PRIVATE KEY") ||
                              key.contains("BEGIN PRIVATE KEY") || key.contains("BEGIN ENCRYPTED")))
        m_untriedWay = Tr::tr("libssh2 %1 cannot use RSA keys").arg(libssh2_version(0));
    else
        return false;
    return true;
}

Login::Step Login::offerAgent(Session &session)
{
    std::unique_ptr<LIBSSH2_AGENT, decltype(&libssh2_agent_free)> agent(nullptr, libssh2_agent_free);
    session.call([&agent](LIBSSH2_SESSION *handle) {
        agent.reset(libssh2_agent_init(handle));
        return 0;
    });
    if (!agent || libssh2_agent_connect(agent.get()) != 0 || libssh2_agent_list_identities(agent.get()) != 0)
        return Step::Failed;
    for (libssh2_agent_publickey *key = nullptr; libssh2_agent_get_identity(agent.get(), &key, key) == 0;) {
        if (isBeyondUs(QByteArray(reinterpret_cast<const char *>(key->blob), static_cast<qsizetype>(key->blob_len))
                           .left(headerBytes)))
            continue;
        if (wasAccepted(session, session.call([&](LIBSSH2_SESSION *) {
                return libssh2_agent_userauth(agent.get(), m_user.constData(), key);
            })))
            return Step::Done;
    }
    return Step::Failed;
}

Login::Step Login::offerKeyFile(Session &session, const QString &path)
{
    const Result<QByteArray> pem = readFile(path, mostKeyBytes);
    if (!pem) {
        m_keyProblem = pem.error().message;
        return Step::Failed;
    }
    if (isBeyondUs(pem->left(pem->indexOf('\n')) + keyHeader(*pem)))
        return Step::Failed;
    // With IdentitiesOnly the agent may still hold this key, and ssh would then ask for no passphrase.
    if (isEncrypted(*pem) && !m_config.usesAgent && qEnvironmentVariableIsSet("SSH_AUTH_SOCK")) {
        m_untriedWay = Tr::tr("your agent may hold the key");
        return Step::Failed;
    }
    for (int attempt = 0; attempt < (isEncrypted(*pem) ? passphraseTries : 1); ++attempt) {
        std::optional<QString> passphrase = m_passphrases.take(path);
        if (isEncrypted(*pem) && passphrase->isEmpty())
            passphrase = m_prompter.ask(Tr::tr("Passphrase for the key %1:").arg(path), Prompter::Echo::Hidden);
        if (!passphrase) {
            m_keyProblem = Tr::tr("The key %1 needs a passphrase.").arg(path);
            return Step::Declined;
        }
        const QByteArray secret = passphrase->toUtf8();
        const int code = session.call([&](LIBSSH2_SESSION *handle) {
            return libssh2_userauth_publickey_fromfile_ex(handle, m_user.constData(),
                                                          static_cast<unsigned>(m_user.size()), nullptr,
                                                          QFile::encodeName(path).constData(), secret.constData());
        });
        if (code == LIBSSH2_ERROR_FILE)
            continue;
        m_passphrases.insert(path, *passphrase);
        return wasAccepted(session, code) ? Step::Done : Step::Failed;
    }
    m_keyProblem = isEncrypted(*pem) ? Tr::tr("The passphrase does not open %1.").arg(path)
                                     : Tr::tr("%1 is not a private key. Choose the file without .pub.").arg(path);
    return Step::Failed;
}

Login::Step Login::offerPassword(Session &session)
{
    if (m_password.isEmpty()) {
        const auto typed = m_prompter.ask(Tr::tr("Password for %1:").arg(m_target.address()), Prompter::Echo::Hidden);
        if (!typed)
            return Step::Declined;
        m_password = *typed;
    }
    const QByteArray secret = m_password.toUtf8();
    const int code = session.call([&](LIBSSH2_SESSION *handle) {
        return libssh2_userauth_password_ex(handle, m_user.constData(), static_cast<unsigned>(m_user.size()),
                                            secret.constData(), static_cast<unsigned>(secret.size()), nullptr);
    });
    return code == 0 ? Step::Done : Step::Failed;
}

Login::Step Login::answerPrompts(Session &session)
{
    bool declined = false;
    bool passwordUsed = false;
    const int code = session.authenticateInteractively(m_user, [&](const QString &prompt, bool echo) {
        // Any other answer may be a one-time code, so it is never kept.
        const bool wantsPassword =
            !echo && prompt.endsWith("password:", Qt::CaseInsensitive) && !std::exchange(passwordUsed, true);
        if (wantsPassword && !m_password.isEmpty())
            return m_password.toUtf8();
        const auto answer =
            declined ? std::nullopt : m_prompter.ask(prompt, echo ? Prompter::Echo::Shown : Prompter::Echo::Hidden);
        declined = !answer;
        // libssh2 would send an empty answer, which counts as a wrong password.
        if (declined)
            session.giveUp(Tr::tr("The login was cancelled."));
        if (wantsPassword && answer)
            m_password = *answer;
        return answer.value_or(QString()).toUtf8();
    });
    if (declined)
        return Step::Declined;
    return code == 0 ? Step::Done : Step::Failed;
}

Error Login::refusal(const Session &session, const QByteArrayList &methods) const
{
    if (!session.isAlive())
        return {ErrorKind::LoginFailed, session.problem(), m_keyProblem};
    if (methods.contains("password") || methods.contains("keyboard-interactive"))
        return passwordRefused(m_target.address(), m_keyProblem);
    if (m_target.usesPassword) {
        return {ErrorKind::LoginFailed, Tr::tr("%1 takes no passwords.").arg(m_target.host),
                Tr::tr("It offers: %1.").arg(QString::fromLatin1(methods.join(", ")))};
    }
    return keyRefused(m_target.address(), m_keyProblem);
}

} // namespace slipway::ssh
