#include "transport/ssh/KnownHosts.h"

#include "core/ShellQuote.h"
#include "transport/ssh/Refusals.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDir>
#include <QFileInfo>
#include <QProcess>

namespace slipway::ssh {

QByteArray HostKey::type() const
{
    // A length and then the bytes, which is also how QDataStream writes a QByteArray.
    QByteArray name;
    QDataStream stream(blob);
    stream >> name;
    return name;
}

QString HostKey::fingerprint() const
{
    const QByteArray digest = QCryptographicHash::hash(blob, QCryptographicHash::Sha256);
    return "SHA256:" + QString::fromLatin1(digest.toBase64(QByteArray::OmitTrailingEquals));
}

Result<KnownHosts> KnownHosts::lookUp(const SshTarget &target)
{
    KnownHosts known;
    known.m_host = target.host;
    known.m_name = target.port == SshTarget::defaultPort
                       ? target.host
                       : QString("[%1]:%2").arg(target.host, QString::number(target.port));
    known.m_userFile = target.knownHostsFile;
    for (const QString &file : {known.m_userFile, QStringLiteral("/etc/ssh/ssh_known_hosts")}) {
        if (const Result<> read = QFileInfo::exists(file) ? known.readEntries(file) : Result<>(); !read)
            return fail(read.error());
    }
    return known;
}

Result<> KnownHosts::readEntries(const QString &file)
{
    constexpr int notFoundStatus = 1;
    QProcess keygen;
    keygen.start("ssh-keygen", {"-F", m_name, "-f", file});
    if (!keygen.waitForFinished() || keygen.exitStatus() != QProcess::NormalExit ||
        keygen.exitCode() > notFoundStatus) {
        const QString complaint = QString::fromUtf8(keygen.readAllStandardError()).trimmed();
        return fail(ErrorKind::LoginFailed, Tr::tr("ssh-keygen cannot read %1, so the host cannot be verified: %2")
                                                .arg(file, complaint.isEmpty() ? keygen.errorString() : complaint));
    }
    for (const QByteArray &line : keygen.readAllStandardOutput().split('\n')) {
        // [@marker] hosts type key [comment]
        const QByteArrayList fields = line.simplified().split(' ');
        m_trustsAnAuthority |= fields.first() == "@cert-authority";
        if (fields.first() == "@revoked")
            m_revoked.append(QByteArray::fromBase64(fields.value(3)));
        else if (fields.size() >= 3 && !fields.first().startsWith('#') && !fields.first().startsWith('@'))
            m_trusted.append(QByteArray::fromBase64(fields[2]));
    }
    return {};
}

Result<> KnownHosts::verify(const HostKey &key, Prompter &prompter) const
{
    if (m_revoked.contains(key.blob))
        return fail(hostKeyRevoked(m_host, key.fingerprint()));
    if (m_trusted.contains(key.blob))
        return {};
    if (!m_trusted.isEmpty()) {
        const QByteArray forgetCommand = "ssh-keygen -R " + shellQuote(m_name) + " -f " + shellQuote(m_userFile);
        return fail(hostKeyChanged(m_host, key.fingerprint(), QString::fromUtf8(forgetCommand)));
    }
    if (!prompter.trustHost(m_host, QString::fromLatin1(key.type()), key.fingerprint()))
        return fail(hostKeyNotTrusted(m_host, key.fingerprint()));
    return remember(key);
}

bool KnownHosts::trustsOnlyRsa() const
{
    return !m_trusted.isEmpty() &&
           std::ranges::all_of(m_trusted, [](const QByteArray &blob) { return HostKey{blob}.type() == "ssh-rsa"; });
}

QByteArrayList KnownHosts::preferredAlgorithms() const
{
    QByteArrayList algorithms{"ssh-ed25519",
                              "ecdsa-sha2-nistp256",
                              "ecdsa-sha2-nistp384",
                              "ecdsa-sha2-nistp521",
                              "rsa-sha2-512",
                              "rsa-sha2-256",
                              "ssh-rsa"};
    std::ranges::stable_partition(algorithms, [this](const QByteArray &algorithm) {
        const QByteArray type = algorithm.startsWith("rsa-") ? "ssh-rsa" : algorithm;
        return std::ranges::any_of(m_trusted, [&type](const QByteArray &blob) { return HostKey{blob}.type() == type; });
    });
    return algorithms;
}

Result<> KnownHosts::remember(const HostKey &key) const
{
    QDir().mkdir(QFileInfo(m_userFile).path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    // Appended as ssh does it, since ssh may be adding a line of its own.
    QFile file(m_userFile);
    QString cause;
    if (file.open(QIODevice::ReadWrite | QIODevice::Append | QIODevice::Unbuffered)) {
        const qint64 sizeBefore = file.size();
        const bool lacksLineEnd = file.size() > 0 && file.seek(file.size() - 1) && file.read(1) != "\n";
        const QByteArray line = m_name.toUtf8() + ' ' + key.type() + ' ' + key.blob.toBase64() + '\n';
        if (file.write(lacksLineEnd ? '\n' + line : line) == line.size() + (lacksLineEnd ? 1 : 0))
            return {};
        cause = file.errorString();
        file.resize(sizeBefore); // Half a key would pass for a changed one.
    }
    return fail(
        ErrorKind::LoginFailed,
        Tr::tr("Cannot save the host's key in %1: %2").arg(m_userFile, cause.isEmpty() ? file.errorString() : cause));
}

} // namespace slipway::ssh
