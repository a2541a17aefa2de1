#include "transport/ssh/KnownHosts.h"

#include "core/Files.h"
#include "core/ShellQuote.h"
#include "transport/ssh/HostPatterns.h"
#include "transport/ssh/Refusals.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDir>
#include <QFileInfo>
#include <QMessageAuthenticationCode>

namespace slipway::ssh {

namespace {

bool isEntryFor(const QString &name, const QString &hosts)
{
    if (!hosts.startsWith("|1|"))
        return matchesPatterns(name, hosts.toLower().split(','));
    const QByteArray salt = QByteArray::fromBase64(hosts.section('|', 2, 2).toLatin1());
    return QMessageAuthenticationCode::hash(name.toUtf8(), salt, QCryptographicHash::Sha1).toBase64() ==
           hosts.section('|', 3).toLatin1();
}

} // namespace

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

Result<KnownHosts> KnownHosts::lookUp(const Config &config)
{
    const SshTarget &target = config.target;
    KnownHosts known;
    known.m_host = target.host;
    known.m_name = !config.hostKeyAlias.isEmpty() ? config.hostKeyAlias
                   : target.port == SshTarget::defaultPort
                       ? target.host
                       : QString("[%1]:%2").arg(target.host, QString::number(target.port));
    known.m_userFile = target.knownHostsFile;
    known.m_asksAboutNewHosts = config.asksAboutNewHosts;
    for (const QString &file : QStringList{known.m_userFile} + config.otherKnownHostsFiles) {
        if (const Result<> read = QFileInfo::exists(file) ? known.readEntries(file) : Result<>(); !read)
            return fail(read.error());
    }
    return known;
}

Result<> KnownHosts::readEntries(const QString &file)
{
    constexpr qint64 maxBytes = 64 << 20;
    const Result<QString> text = readTextFile(file, maxBytes);
    if (!text)
        return fail(ErrorKind::LoginFailed, Tr::tr("The host cannot be verified. %1").arg(text.error().message));
    for (const QString &line : text->split('\n')) {
        // [@marker] hosts type key [comment]
        QStringList fields = line.simplified().split(' ');
        const QString marker = fields.first().startsWith('@') ? fields.takeFirst() : QString();
        if (fields.size() < 3 || fields.first().startsWith('#') || !isEntryFor(m_name.toLower(), fields.first()))
            continue;
        const QByteArray blob = QByteArray::fromBase64(fields[2].toLatin1());
        m_trustsAnAuthority |= marker == "@cert-authority";
        if (marker == "@revoked")
            m_revoked.append(blob);
        else if (marker.isEmpty())
            m_trusted.append(blob);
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
    if (!m_asksAboutNewHosts)
        return fail(
            ErrorKind::LoginFailed, hostKeyNotTrusted(m_host, key.fingerprint()).message,
            Tr::tr("Your configuration sets StrictHostKeyChecking, so add the key to %1 yourself.").arg(m_userFile));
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
