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

/// Where a key file names its type.
QByteArray headOf(const QByteArray &pem)
{
    return pem.left(pem.indexOf('\n')) + openPart(pem).left(headerBytes);
}

bool isRsa(const QByteArray &head)
{
    return head.contains("ssh-rsa") || head.contains("RSA PRIVATE KEY") || head.contains("BEGIN PRIVATE KEY") ||
           head.contains("BEGIN ENCRYPTED");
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

} // namespace

KeyLogin::KeyLogin(const ClientSetup &setup)
    : m_config(setup.config)
    , m_user(setup.config.target.user.toUtf8())
    , m_prompter(setup.prompter)
    , m_stop(setup.stop)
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
    QString reason;
    if (key.contains("-cert-v01@") && (m_config.hasSystemClient || !canUseRsa()))
        reason = Tr::tr("you have a certificate");
    else if (key.contains("sk-ssh-") || key.contains("sk-ecdsa-"))
        reason = Tr::tr("you have a hardware key");
    else if (!canUseRsa() && isRsa(key))
        reason = Tr::tr("libssh2 %1 cannot use RSA keys").arg(libssh2_version(0));
    else
        return false;
    // With nothing to take over, the other keys and methods still get their turn.
    if (m_config.hasSystemClient)
        m_untriedWay = reason;
    else
        m_problem = Tr::tr("A key was not tried, because %1. That needs OpenSSH's ssh on Linux or macOS.").arg(reason);
    return true;
}

QList<Certificate> KeyLogin::certificatesFor(const QByteArray &publicKey) const
{
    QList<Certificate> certificates = Certificate::readAll(m_config.certificateFiles);
    certificates.removeIf([&publicKey](const Certificate &each) { return !publicKey.contains(each.keyStart); });
    return certificates;
}

bool KeyLogin::offerAgent(Session &session, const Judge &wasAccepted)
{
    const QList<AgentKey> held =
        AgentKey::listAll(m_config.agentAddress ? QList{keyAgentAt(*m_config.agentAddress)} : usualKeyAgents(), m_stop);

    // Those that the configuration names come first, and need no passphrase then.
    QList<AgentKey> named;
    for (const QString &path : m_config.identityFiles) {
        const auto isThis = [bytes = publicPartOf(path)](const AgentKey &key) { return bytes.contains(key.blob); };
        if (const auto key = std::ranges::find_if(held, isThis); key != held.end()) {
            named.append(*key);
            m_offeredFiles.insert(path);
        }
    }
    return std::ranges::any_of(m_config.usesOtherAgentKeys ? named + held : named, [&](const AgentKey &key) {
        QByteArrayList blobs;
        std::ranges::transform(certificatesFor(key.blob), std::back_inserter(blobs), &Certificate::blob);
        return std::ranges::any_of(blobs << key.blob, [&](const QByteArray &blob) {
            if (m_offeredKeys.contains(blob) || isBeyondUs(blob.left(headerBytes)))
                return false;
            m_offeredKeys.insert(blob);
            return wasAccepted(signWith(session, key, blob));
        });
    });
}

int KeyLogin::signWith(Session &session, const AgentKey &key, const QByteArray &blob)
{
    using Signer = std::function<QByteArray(const QByteArray &)>;
    Signer signer = [&](const QByteArray &request) { return key.sign(request, m_stop); };
    void *context = &signer;
    const auto sign = [](LIBSSH2_SESSION *, unsigned char **signature, size_t *size, const unsigned char *request,
                         size_t requestSize, void **abstract) {
        const QByteArray made = (*static_cast<Signer *>(*abstract))(
            QByteArray(reinterpret_cast<const char *>(request), static_cast<qsizetype>(requestSize)));
        if (made.isEmpty())
            return LIBSSH2_ERROR_AGENT_PROTOCOL;
        *size = made.size();
        *signature = static_cast<unsigned char *>(std::malloc(*size)); // libssh2 frees it.
        std::ranges::copy(made, *signature);
        return 0;
    };
    return session.call([&](LIBSSH2_SESSION *handle) {
        return libssh2_userauth_publickey(handle, m_user.constData(),
                                          reinterpret_cast<const unsigned char *>(blob.constData()), blob.size(), sign,
                                          &context);
    });
}

bool KeyLogin::offerFile(Session &session, const QString &path, const Judge &wasAccepted)
{
    const Result<QByteArray> pem = readFile(path, maxKeyBytes);
    if (!pem) {
        m_problem = pem.error().message;
        return false;
    }
    if (pem->startsWith("PuTTY-User-Key-File")) {
        m_problem =
            Tr::tr("%1 is in PuTTY's format. Load it into Pageant, or export it from PuTTYgen as an OpenSSH key.")
                .arg(path);
        return false;
    }
    if (isBeyondUs(headOf(*pem)))
        return false;
    // The key goes first, because only then does libssh2 tell a wrong passphrase from a refusal.
    const std::optional<int> code = signWith(session, path, isEncrypted(*pem), {});
    return code &&
           (wasAccepted(*code) ||
            std::ranges::any_of(certificatesFor(publicPartOf(path)), [&](const Certificate &each) {
                return session.isAlive() && !isBeyondUs(each.blob.left(headerBytes)) &&
                       wasAccepted(signWith(session, path, isEncrypted(*pem), each.file).value_or(LIBSSH2_ERROR_FILE));
            }));
}

std::optional<int> KeyLogin::signWith(Session &session, const QString &path, bool isLocked,
                                      const QString &certificateFile)
{
    const QByteArray certificate = QFile::encodeName(certificateFile);
    for (int attempt = 0; attempt < (isLocked ? passphraseTries : 1); ++attempt) {
        std::optional<QString> passphrase = m_passphrases.take(path);
        if (isLocked && passphrase->isEmpty())
            passphrase = m_prompter.ask(Tr::tr("Passphrase for the key %1:").arg(path), Prompter::Echo::Hidden);
        if (!passphrase) {
            m_problem = Tr::tr("The key %1 needs a passphrase.").arg(path);
            return {};
        }
        const QByteArray secret = passphrase->toUtf8();
        const int code = session.call([&](LIBSSH2_SESSION *handle) {
            return libssh2_userauth_publickey_fromfile_ex(handle, m_user.constData(),
                                                          static_cast<unsigned>(m_user.size()),
                                                          certificate.isEmpty() ? nullptr : certificate.constData(),
                                                          QFile::encodeName(path).constData(), secret.constData());
        });
        if (code == LIBSSH2_ERROR_FILE)
            continue;
        m_passphrases.insert(path, *passphrase);
        return code;
    }
    m_problem = isLocked ? Tr::tr("The passphrase does not open %1.").arg(path)
                         : Tr::tr("%1 is not a private key. Choose the file without .pub.").arg(path);
    return {};
}

bool isRsaKeyFile(const QString &path)
{
    return isRsa(headOf(readFile(path, maxKeyBytes).value_or(QByteArray())));
}

} // namespace slipway::ssh
