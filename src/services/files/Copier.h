#pragma once

#include "backend/RemoteFiles.h"

#include <memory>

namespace slipway {

/// A hidden name beside the target, for a file that is not whole yet.
QString partialPathFor(const QString &target);

struct CopyProgress
{
    QString file; ///< The one that is on its way.
    qint64 bytes = 0;
    qint64 totalBytes = 0;
    qsizetype files = 0;
    qsizetype totalFiles = 0;
    bool isDone = false;
};

/// Copies files and folders to or from the cluster in steps of a moment each, so that the connection can serve others
/// between them. A file grows under a hidden name, and gets its own only when it is whole. Calls block.
class Copier
{
public:
    virtual ~Copier() = default;

    Result<CopyProgress> step(RemoteFiles &remote);
    /// Removes the file that is not whole.
    virtual void abandon(RemoteFiles &remote) = 0;

    /// Each source goes into the folder under its own name, and replaces a file of that name.
    static std::shared_ptr<Copier> upload(const QStringList &localPaths, const QString &remoteFolder);
    static std::shared_ptr<Copier> download(const QStringList &remotePaths, const QString &localFolder);

protected:
    struct Item
    {
        QString source;
        QString target;
        qint64 bytes = 0;
        bool isExecutable = false;
    };

    struct Piece
    {
        qint64 bytes = 0;
        bool isLast = false;
    };

    /// Makes the folders, and lists the files.
    virtual Result<QList<Item>> prepare(RemoteFiles &remote) = 0;
    virtual Result<Piece> copyPiece(RemoteFiles &remote, const Item &item, qint64 offset) = 0;

private:
    std::optional<QList<Item>> m_items;
    CopyProgress m_progress;
    qint64 m_offset = 0;
};

} // namespace slipway
