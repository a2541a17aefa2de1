#include "files/Copier.h"

#include <QFile>

namespace slipway {
namespace {

class Upload final : public Copier
{
public:
    Upload(const QStringList &localPaths, const QString &remoteFolder)
        : Copier(Direction::Up, localPaths, remoteFolder)
    {}

    void abandon(RemoteFiles &remote) override
    {
        // If the link is down, the cluster removes it later.
        if (m_partial)
            std::ignore = m_partial->finish(remote, ":");
        m_partial.reset();
    }

private:
    Result<FileStatus::Version> copyPiece(RemoteFiles &remote, const Item &item, qint64 offset, qint64 bytes) override
    {
        QFile file(item.source);
        if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) || !file.seek(offset))
            return fileFault(item.source, file.errorString());
        if (offset == 0)
            m_partial.emplace(targetOf(item));

        constexpr qint64 chunkBytes = 4 * 32'700; // Whole packets of libssh2's, with no small one left over.
        qint64 left = bytes;
        const auto next = [&] {
            QByteArray chunk = file.read(std::min(left, chunkBytes));
            left -= chunk.size();
            return chunk;
        };
        const Result<> sent = m_partial->append(remote, offset, bytes, next);
        if (file.error() != QFile::NoError)
            return fileFault(item.source, file.errorString());
        // A file that was cut short gives too few bytes, which is a reason to start again and no failure.
        Result<FileStatus::Version> now = LocalTree::versionOf(item.source);
        const bool wasCutShort = left > 0 && now && now->bytes < item.status.version.bytes;
        return sent || (wasCutShort && sent.error().kind == ErrorKind::Refused) ? now : fail(sent.error());
    }

    Result<QByteArray> checksumOfCopy(RemoteFiles &remote) override
    {
        return RemoteTree(remote).checksum(m_partial->path(), std::numeric_limits<qint64>::max());
    }

    Result<bool> place(RemoteFiles &remote, const Item &item) override
    {
        return RemoteTree(remote).place(*m_partial, targetOf(item), item.status, item.replaced);
    }

    std::optional<RemotePartial> m_partial;
};

} // namespace

std::shared_ptr<Copier> Copier::upload(const QStringList &localPaths, const QString &remoteFolder)
{
    return std::make_shared<Upload>(localPaths, remoteFolder);
}

} // namespace slipway
