#include "core/Tr.h"
#include "files/Archive.h"
#include "files/Copier.h"

#include <QDir>
#include <QFileInfo>
#include <QTemporaryFile>

namespace slipway {
namespace {

class Download final : public Copier
{
public:
    Download(std::unique_ptr<CopyPlanner> planner, const QString &folder)
        : Copier(Direction::Down, std::move(planner), folder)
    {}

private:
    Result<QList<bool>> copyTogether(RemoteFiles &remote, const QList<FileStatus> &folders,
                                     std::span<const Item> items) override
    {
        QStringList paths;
        for (const Item &item : items) {
            if (item.status.kind == FileStatus::Kind::File)
                paths.append(item.source);
        }
        // Whatever tar has against a file comes to light when that file is copied alone.
        const Result<QList<ArchiveEntry>> packed =
            paths.isEmpty() ? QList<ArchiveEntry>() : RemoteTree(remote).pack(paths).and_then(readArchive);
        if (!packed && packed.error().kind != ErrorKind::Refused)
            return fail(packed.error());
        const QList<ArchiveEntry> entries =
            packed && packed->size() == paths.size() ? *packed : QList<ArchiveEntry>(paths.size());

        LocalTree tree(plan().umask);
        if (const Result<> made = tree.makeFolders(folder(), plan().folderMode, folders); !made)
            return fail(made.error());
        QList<bool> haveArrived;
        for (auto entry = entries.begin(); const Item &item : items) {
            const Result<bool> placed = item.status.kind == FileStatus::Kind::File
                                            ? write(remote, item, *entry++)
                                            : tree.makeLink(targetOf(item), item.status, item.replaced);
            if (!placed)
                return fail(placed.error());
            haveArrived.append(*placed);
        }
        return haveArrived;
    }

    Result<bool> write(RemoteFiles &remote, const Item &item, const ArchiveEntry &entry)
    {
        const FileStatus::Version &planned = item.status.version;
        if (entry.status.kind != FileStatus::Kind::File ||
            entry.status.version != FileStatus::Version{0, planned.bytes, planned.modifiedNs})
            return false;
        return open(item, {}).and_then([&]() -> Result<bool> {
            if (!m_partial->resize(0) || m_partial->write(entry.content) != entry.content.size() || !m_partial->flush())
                return fileFault(targetOf(item), m_partial->errorString());
            return place(remote, item);
        });
    }

    /// A part that may stay has a name that the next transfer finds. Any other has none on Linux until it is asked for
    /// one, so that not even a crash leaves it behind.
    Result<> open(const Item &item, const QString &version)
    {
        const QString target = targetOf(item);
        if (plan().resumes)
            m_partial = std::make_unique<QFile>(lastingPartialOf(target) + version);
        else
            m_partial = std::make_unique<QTemporaryFile>(
                joinPath(QFileInfo(target).absolutePath(), partialPrefix + QString("XXXXXX")));
        if (!m_partial->open(QIODevice::ReadWrite))
            return fileFault(target, m_partial->errorString());
        m_partial->setPermissions(QFile::ReadOwner | QFile::WriteOwner);
        return {};
    }

    Result<qint64> begin(RemoteFiles & /*remote*/, const Item &item) override
    {
        const QFileInfo common(lastingPartialOf(targetOf(item)));
        for (const QString &name : plan().resumes ? common.dir().entryList({common.fileName() + '*'}) : QStringList()) {
            if (name != common.fileName() + versionMark(item))
                common.dir().remove(name);
        }
        return open(item, versionMark(item)).map([this] { return m_partial->size(); });
    }

    void discard(RemoteFiles & /*remote*/) override
    {
        if (m_partial && plan().resumes)
            m_partial->remove();
        m_partial.reset();
    }

    Result<FileStatus::Version> copyPiece(RemoteFiles &remote, const Item &item, qint64 offset, qint64 bytes) override
    {
        const QString target = targetOf(item);
        if (!m_partial->resize(offset) || !m_partial->seek(offset))
            return fileFault(target, m_partial->errorString());
        bool isWritten = true;
        const auto write = [&](QByteArrayView chunk) {
            isWritten = isWritten && (chunk.isEmpty() || m_partial->write(chunk.data(), chunk.size()) == chunk.size());
        };
        return RemoteTree(remote)
            .read(item.source, offset, bytes, write)
            .and_then([&](const FileStatus::Version &now) -> Result<FileStatus::Version> {
                if (!isWritten || !m_partial->flush())
                    return fileFault(target, m_partial->errorString());
                if (now == item.status.version && m_partial->pos() != offset + bytes)
                    return fileFault(item.source, Tr::tr("Not all of the file arrived."));
                return now;
            });
    }

    Result<QByteArray> checksumOfCopy(RemoteFiles & /*remote*/) override
    {
        return LocalTree().checksum(m_partial->fileName(), m_partial->size());
    }

    Result<bool> place(RemoteFiles & /*remote*/, const Item &item) override
    {
        // Windows renames no file that is open, and a temporary one stays open for as long as its object lives.
        const QString partial = m_partial->fileName();
        if (auto *temporary = qobject_cast<QTemporaryFile *>(m_partial.get()))
            temporary->setAutoRemove(false);
        m_partial.reset();
        Result<bool> placed = LocalTree(plan().umask).place(partial, targetOf(item), item.status, item.replaced);
        if (!placed.value_or(false))
            QFile::remove(partial);
        return placed;
    }

    std::unique_ptr<QFile> m_partial;
};

} // namespace

std::shared_ptr<Copier> Copier::makeDownload(std::unique_ptr<CopyPlanner> planner, const QString &folder)
{
    return std::make_shared<Download>(std::move(planner), folder);
}

} // namespace slipway
