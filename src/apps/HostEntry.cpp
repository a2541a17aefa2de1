#include "apps/HostEntry.h"

#include "core/Files.h"

#include <QDir>
#include <QRegularExpression>

namespace slipway {
namespace {

constexpr qint64 maxConfigBytes = 4 << 20;
constexpr std::array suffixes{".conf", ".key", ".known"};

QString quoted(QString path)
{
    return '"' + path.replace('"', "\\\"") + '"';
}

} // namespace

HostEntry::HostEntry(const QString &folder, QString host)
    : m_host(std::move(host))
    , m_stem(folder + '/' + m_host)
    , m_lock(m_stem + ".lock")
{
    m_lock.setStaleLockTime(0);
    m_lock.tryLock();
}

HostEntry::~HostEntry()
{
    for (const char *suffix : suffixes) {
        if (m_lock.isLocked())
            QFile::remove(m_stem + suffix);
    }
}

Result<std::unique_ptr<HostEntry>> HostEntry::create(const QString &folder, const QString &name, const QString &jobId,
                                                     int port, const Settings &details)
{
    // The cluster must not be able to add options, which could run commands here.
    static const QRegularExpression user(R"(\A\w[\w.@-]*\z)");
    static const QRegularExpression key(R"(\A[\w-]+ [\w+/=]+\z)");
    if (!details["user"].contains(user) || !details["host_key"].contains(key))
        return fail(ErrorKind::Refused, Tr::tr("The job's sshd gave no usable user name or key."));
    const auto hostFor = [](const QString &text) {
        return text.toLower().replace(QRegularExpression("[^a-z0-9]+"), "-");
    };
    makePrivateFolder(folder);
    std::unique_ptr<HostEntry> entry(new HostEntry(folder, hostFor(name)));
    if (!entry->m_lock.isLocked())
        entry.reset(new HostEntry(folder, hostFor(name + '-' + jobId))); // NOLINT(modernize-make-unique)
    const QString stem = QString(entry->m_stem).replace('%', "%%");
    const QStringList lines{"Host " + entry->m_host,
                            "HostName 127.0.0.1",
                            "Port " + QString::number(port),
                            "User " + details["user"],
                            "IdentityFile " + quoted(stem + ".key"),
                            "IdentitiesOnly yes",
                            "PreferredAuthentications publickey",
                            "HostKeyAlias job",
                            "UserKnownHostsFile " + quoted(stem + ".known"),
                            "StrictHostKeyChecking yes",

                            "ProxyCommand none",
                            "ControlPath none",
                            "ForwardAgent no"};
    const std::array<QByteArray, 3> contents{lines.join("\n  ").toUtf8() + '\n',
                                             QByteArray::fromBase64(details["client_key"].toLatin1()),
                                             "job " + details["host_key"].toLatin1() + '\n'};
    for (std::size_t index = 0; index < suffixes.size(); ++index) {
        if (const Result<> written = writePrivateFile(entry->m_stem + suffixes[index], contents[index]); !written)
            return fail(written.error());
    }
    return entry;
}

QString HostEntry::includeLine() const
{
    return "Include " + quoted(QFileInfo(m_stem).path() + "/*.conf");
}

QString HostEntry::userConfigPath()
{
    return QDir::home().filePath(".ssh/config");
}

bool HostEntry::isIncluded() const
{
    return readFile(userConfigPath(), maxConfigBytes).value_or(QByteArray()).contains(includeLine().toUtf8());
}

Result<> HostEntry::include() const
{
    const QString path = userConfigPath();
    makePrivateFolder(QFileInfo(path).path());
    const QByteArray line = includeLine().toUtf8() + '\n';
    if (!QFileInfo::exists(path))
        return writePrivateFile(path, line);
    return readFile(path, maxConfigBytes).and_then([&](const QByteArray &old) { return writeFile(path, line + old); });
}

} // namespace slipway
