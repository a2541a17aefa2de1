#include "core/Tr.h"
#include "files/Copier.h"

#include <QFileInfo>
#include <QTemporaryFile>

namespace slipway {
namespace {

class Download final : public Copier
{
public:
    Download(const QStringList &remotePaths, const QString &localFolder)
        : Copier(Direction::Down, remotePaths, localFolder)
    {}

    void abandon(RemoteFiles & /*remote*/) override { m_partial.reset(); }

private:
    Result<FileStatus::Version> copyPiece(RemoteFiles &remote, const Item &item, qint64 offset, qint64 bytes) override
    {
        const QString target = targetOf(item);
        if (offset == 0 &&
            !m_partial.emplace(joinPath(QFileInfo(target).absolutePath(), partialPrefix + QString("XXXXXX"))).open())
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
        Result<bool> placed = LocalTree::place(m_partial->fileName(), targetOf(item), item.status, item.replaced);
        m_partial.reset();
        return placed;
    }

    /// On Linux it has no name until it is asked for one, so that not even a crash leaves it behind.
    std::optional<QTemporaryFile> m_partial;
};

} // namespace

std::shared_ptr<Copier> Copier::download(const QStringList &remotePaths, const QString &localFolder)
{
    return std::make_shared<Download>(remotePaths, localFolder);
}

} // namespace slipway
