#include "services/files/Copier.h"

#include "core/Token.h"
#include "core/Tr.h"

#include <QDeadlineTimer>
#include <QDirIterator>
#include <QElapsedTimer>

#include <filesystem>

namespace slipway {
namespace {

/// Long enough that starting a command costs little, and short enough that Cancel answers.
constexpr qint64 pieceMs = 1000;
constexpr qint64 mostPieceBytes = 256 << 20;

tl::unexpected<Error> localFault(const QString &path, const QString &cause)
{
    return fail(ErrorKind::Refused, Tr::tr("%1: %2").arg(path, cause));
}

class Upload final : public Copier
{
public:
    Upload(QStringList localPaths, QString remoteFolder)
        : m_sources(std::move(localPaths))
        , m_folder(std::move(remoteFolder))
    {}

    void abandon(RemoteFiles &remote) override
    {
        if (!m_partial.isEmpty())
            std::ignore = remote.remove({m_partial});
    }

private:
    Result<QList<Item>> prepare(RemoteFiles &remote) override
    {
        QList<Item> items;
        QStringList folders{m_folder};
        for (const QString &source : std::as_const(m_sources)) {
            const QFileInfo top(QDir::cleanPath(source));
            if (!top.exists())
                return localFault(source, Tr::tr("There is no such file or folder."));
            QFileInfoList found{top};
            for (QDirIterator below(top.filePath(), QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                                    QDirIterator::Subdirectories);
                 below.hasNext() && found.size() <= RemoteFiles::mostEntries;)
                found.append(below.nextFileInfo());
            if (found.size() > RemoteFiles::mostEntries)
                return localFault(
                    source,
                    Tr::tr("There are more than %L1 files there, which is the limit.").arg(RemoteFiles::mostEntries));
            for (const QFileInfo &file : std::as_const(found)) {
                const QString target =
                    joinPath(m_folder, top.fileName() + file.filePath().sliced(top.filePath().size()));
                if (file.isDir() && !file.isReadable())
                    return localFault(file.filePath(), Tr::tr("The folder cannot be read."));
                if (file.isFile())
                    items.append({file.filePath(), target, file.size(), file.permission(QFile::ExeOwner)});
                else if (file.isDir() && (!file.isSymLink() || file == top))
                    folders.append(target);
            }
        }
        return remote.makeFolders(folders).map([&items] { return items; });
    }

    Result<Piece> copyPiece(RemoteFiles &remote, const Item &item, qint64 offset) override
    {
        QFile file(item.source);
        if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) || !file.seek(offset))
            return localFault(item.source, file.errorString());
        if (offset == 0)
            m_partial = partialPathFor(item.target);
        constexpr qint64 chunkBytes = 4 * 32'700; // Whole packets of libssh2's, with no small one left over.
        Piece piece;
        const QDeadlineTimer deadline(pieceMs);
        const auto next = [&] {
            if (piece.bytes >= mostPieceBytes || (piece.bytes > 0 && deadline.hasExpired()))
                return QByteArray();
            QByteArray chunk = file.read(chunkBytes);
            piece = {piece.bytes + chunk.size(), chunk.isEmpty()};
            return chunk;
        };
        return remote.append(m_partial, offset, next)
            .and_then([&]() -> Result<> {
                if (file.error() != QFile::NoError)
                    return localFault(item.source, file.errorString());
                return piece.isLast ? remote.replace(m_partial, item.target, item.isExecutable) : Result<>();
            })
            .map([&piece] { return piece; });
    }

    QStringList m_sources;
    QString m_folder;
    QString m_partial;
};

class Download final : public Copier
{
public:
    Download(QStringList remotePaths, QString localFolder)
        : m_sources(std::move(remotePaths))
        , m_folder(std::move(localFolder))
    {}
    ~Download() override { removePartial(); }
    Q_DISABLE_COPY_MOVE(Download)

    void abandon(RemoteFiles & /*remote*/) override { removePartial(); }

private:
    void removePartial()
    {
        if (!m_partial.isEmpty())
            QFile::remove(m_partial);
    }

    Result<QList<Item>> prepare(RemoteFiles &remote) override
    {
        constexpr int ownerMayRun = 0100;
        QList<Item> items;
        for (const QString &source : std::as_const(m_sources)) {
            const Result<FolderListing> listing = remote.walk(source);
            if (!listing)
                return fail(listing.error());
            if (!listing->unreadableNames.isEmpty())
                return localFault(listing->unreadableNames.first(),
                                  Tr::tr("The name is not UTF-8. Rename it in a terminal."));
            const QString parent = listing->path.first(listing->path.lastIndexOf('/') + 1);
            for (const FileEntry &entry : listing->entries) {
                const QString target = joinPath(m_folder, entry.name);
                // The names are the server's, and must not lead out of the folder.
                if (entry.name.split('/').contains("..") || (entry.isFolder && !QDir().mkpath(target)))
                    return localFault(target, Tr::tr("The folder cannot be made."));
                if (!entry.isFolder)
                    items.append(
                        {parent + entry.name, target, entry.bytes, !entry.isLink && (entry.mode & ownerMayRun) != 0});
            }
        }
        return items;
    }

    Result<Piece> copyPiece(RemoteFiles &remote, const Item &item, qint64 offset) override
    {
        if (offset == 0)
            m_partial = partialPathFor(item.target);
        QFile file(m_partial);
        if (!file.open(QIODevice::Append | QIODevice::Unbuffered))
            return localFault(item.target, file.errorString());
        qint64 received = 0;
        bool isWritten = true;
        const auto write = [&](QByteArrayView chunk) {
            received += chunk.size();
            isWritten = isWritten && file.write(chunk.data(), chunk.size()) == chunk.size();
        };
        QElapsedTimer timer;
        timer.start();
        return remote.readInto(write, item.source, offset, m_pieceBytes).and_then([&]() -> Result<Piece> {
            if (!isWritten)
                return localFault(item.target, file.errorString());
            if (received == m_pieceBytes) {
                constexpr qint64 leastPieceBytes = 64 << 10;
                m_pieceBytes = std::clamp(received * pieceMs / std::max<qint64>(timer.elapsed(), 1), leastPieceBytes,
                                          mostPieceBytes);
                return Piece{received};
            }
            if (item.isExecutable)
                file.setPermissions(file.permissions() | QFile::ExeOwner);
            std::error_code fault;
            std::filesystem::rename(file.filesystemFileName(), QFile(item.target).filesystemFileName(), fault);
            if (fault)
                return localFault(item.target, QString::fromStdString(fault.message()));
            return Piece{received, true};
        });
    }

    QStringList m_sources;
    QString m_folder;
    QString m_partial;
    qint64 m_pieceBytes = 1 << 20;
};

} // namespace

QString partialPathFor(const QString &target)
{
    return target.first(target.lastIndexOf('/') + 1) + ".slipway-partial-" + QString::fromLatin1(randomToken());
}

Result<CopyProgress> Copier::step(RemoteFiles &remote)
{
    if (!m_items) {
        const Result<QList<Item>> items = prepare(remote);
        if (!items)
            return fail(items.error());
        m_items = *items;
        m_progress.totalFiles = items->size();
        for (const Item &item : *items)
            m_progress.totalBytes += item.bytes;
    } else {
        const Item &item = m_items->at(m_progress.files);
        const Result<Piece> piece = copyPiece(remote, item, m_offset);
        if (!piece)
            return fail(piece.error());
        m_progress.bytes += piece->bytes;
        m_offset = piece->isLast ? 0 : m_offset + piece->bytes;
        m_progress.files += piece->isLast ? 1 : 0;
    }
    m_progress.isDone = m_progress.files == m_progress.totalFiles;
    m_progress.file = m_progress.isDone ? QString() : m_items->at(m_progress.files).source.section('/', -1);
    return m_progress;
}

std::shared_ptr<Copier> Copier::upload(const QStringList &localPaths, const QString &remoteFolder)
{
    return std::make_shared<Upload>(localPaths, remoteFolder);
}

std::shared_ptr<Copier> Copier::download(const QStringList &remotePaths, const QString &localFolder)
{
    return std::make_shared<Download>(remotePaths, localFolder);
}

} // namespace slipway
