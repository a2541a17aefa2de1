#include "transport/ssh/KeyLogin.h"

#include "core/Files.h"
#include "core/Tr.h"

#include <QFile>

namespace slipway::ssh {
namespace {

constexpr qint64 maxKeyBytes = 64 << 10;
constexpr int passphraseTries = 3;
constexpr qsizetype headerBytes = 128;

/// An OpenSSH key file starts with the cipher's name and the public key, which are never encrypted.
QByteArray openPart(const QByteArray &pem)
{
    return QByteArray::fromBase64(pem.mid(pem.indexOf('\n')));
}

bool isEncrypted(const QByteArray &pem)
{
    return pem.contains("ENCRYPTED") || openPart(pem).left(headerBytes).contains("bcrypt");
}

/// Bytes that hold the public key of a key file. A configuration may also name the public file itself.
QByteArray publicPartOf(const QString &path)
{
    const QByteArray file = readFile(path, maxKeyBytes).value_or(QByteArray());
    const QByteArray line = readFile(path + ".pub", maxKeyBytes).value_or(file);
    return openPart(file) + QByteArray::fromBase64(line.split(' ').value(1));
}

QByteArray blobOf(const libssh2_agent_publickey *key)
{
    return {reinterpret_cast<const char *>(key->blob), static_cast<qsizetype>(key->blob_len)};
}

} // namespace

KeyLogin::KeyLogin(const ClientSetup &setup)
    : m_config(setup.config)
    , m_user(setup.config.target.user.toUtf8())
    , m_prompter(setup.prompter)
{}

void KeyLogin::beginLogin()
{
    m_offeredKeys.clear();
    m_offeredFiles.clear();
    m_problem.clear();
    m_untriedWay.clear();
}

bool KeyLogin::offer(Session &session, const Judge &wasAccepted)
{
    const auto offerOnce = [&](const QString &path) {
        if (m_offeredFiles.contains(path) || !session.isAlive())
            return false;
        m_offeredFiles.insert(path);
        return offerFile(session, path, wasAccepted);
    };
    return offerAgent(session, wasAccepted) || std::ranges::any_of(m_config.identityFiles, offerOnce);
}

/// Judges by the start of a key, where its type is named.
bool KeyLogin::isBeyondUs(const QByteArray &key)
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

bool KeyLogin::offerAgent(Session &session, const Judge &wasAccepted)
{
    std::unique_ptr<LIBSSH2_AGENT, decltype(&libssh2_agent_free)> agent(nullptr, libssh2_agent_free);
    session.call([&agent](LIBSSH2_SESSION *handle) {
        agent.reset(libssh2_agent_init(handle));
        return 0;
    });
    if (!agent || libssh2_agent_connect(agent.get()) != 0 || libssh2_agent_list_identities(agent.get()) != 0)
        return false;
    QList<libssh2_agent_publickey *> others;
    for (libssh2_agent_publickey *key = nullptr; libssh2_agent_get_identity(agent.get(), &key, key) == 0;)
        others.append(key);

    // Those that the configuration names come first, and need no passphrase then.
    QList<libssh2_agent_publickey *> named;
    for (const QString &path : m_config.identityFiles) {
        const auto isThis = [bytes = publicPartOf(path)](const auto *key) { return bytes.contains(blobOf(key)); };
        if (const auto key = std::ranges::find_if(others, isThis); key != others.end()) {
            named.append(*key);
            m_offeredFiles.insert(path);
        }
    }
    return std::ranges::any_of(m_config.usesOtherAgentKeys ? named + others : named, [&](libssh2_agent_publickey *key) {
        if (m_offeredKeys.contains(blobOf(key)) || isBeyondUs(blobOf(key).left(headerBytes)))
            return false;
        m_offeredKeys.insert(blobOf(key));
        return wasAccepted(session.call(
            [&](LIBSSH2_SESSION *) { return libssh2_agent_userauth(agent.get(), m_user.constData(), key); }));
    });
}

bool KeyLogin::offerFile(Session &session, const QString &path, const Judge &wasAccepted)
{
    const Result<QByteArray> pem = readFile(path, maxKeyBytes);
    if (!pem) {
        m_problem = pem.error().message;
        return false;
    }
    if (isBeyondUs(pem->left(pem->indexOf('\n')) + openPart(*pem).left(headerBytes)))
        return false;
    for (int attempt = 0; attempt < (isEncrypted(*pem) ? passphraseTries : 1); ++attempt) {
        std::optional<QString> passphrase = m_passphrases.take(path);
        if (isEncrypted(*pem) && passphrase->isEmpty())
            passphrase = m_prompter.ask(Tr::tr("Passphrase for the key %1:").arg(path), Prompter::Echo::Hidden);
        if (!passphrase) {
            m_problem = Tr::tr("The key %1 needs a passphrase.").arg(path);
            return false;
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
        return wasAccepted(code);
    }
    m_problem = isEncrypted(*pem) ? Tr::tr("The passphrase does not open %1.").arg(path)
                                  : Tr::tr("%1 is not a private key. Choose the file without .pub.").arg(path);
    return false;
}

} // namespace slipway::ssh
