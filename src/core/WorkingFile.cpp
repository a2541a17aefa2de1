#include "core/WorkingFile.h"

#include "core/Files.h"
#include "core/Time.h"
#include "core/Tr.h"

#include <QDir>

namespace slipway {
namespace {

/// Null if another window has the file. A lock that cannot be written, as on a full disk, keeps nobody from the work.
std::unique_ptr<QLockFile> lock(const QString &path)
{
    auto file = std::make_unique<QLockFile>(path + ".lock");
    return file->tryLock() || file->error() != QLockFile::LockFailedError ? std::move(file) : nullptr;
}

} // namespace

WorkingFile::WorkingFile(QString firstPath)
    : m_firstPath(std::move(firstPath))
{
    makePrivateFolder(QFileInfo(m_firstPath).path());
    for (int number = 1; !m_lock; ++number)
        switchTo(number == 1 ? m_firstPath : numbered(QString::number(number)));
}

QString WorkingFile::numbered(const QString &number) const
{
    const QFileInfo first(m_firstPath);
    return first.dir().filePath(first.completeBaseName() + '-' + number + '.' + first.suffix());
}

QStringList WorkingFile::leftovers() const
{
    const QFileInfo first(m_firstPath);
    QStringList paths;
    for (const QFileInfo &file :
         first.dir().entryInfoList({first.fileName(), QFileInfo(numbered("*")).fileName()}, QDir::Files, QDir::Time)) {
        if (file.filePath() != m_path && lock(file.filePath()))
            paths.append(file.filePath());
    }
    return paths;
}

bool WorkingFile::switchTo(const QString &path)
{
    std::unique_ptr<QLockFile> taken = lock(path);
    if (!taken)
        return false;
    m_lock = std::move(taken);
    m_path = path;
    return true;
}

QString WorkingFile::setAside() const
{
    const QString aside = m_path + '.' + QString::number(toEpoch(systemTime()));
    QFile::rename(m_path, aside);
    return Tr::tr("It has been kept as %1.").arg(aside);
}

} // namespace slipway
