#pragma once

#include "files/CopyPlan.h"
#include "files/LocalTree.h"
#include "files/RemoteTree.h"

#include <memory>

namespace slipway {

struct CopyProgress
{
    QString file; ///< The one that is on its way.
    qint64 bytes = 0;
    qint64 totalBytes = 0;
    qsizetype files = 0;
    qsizetype totalFiles = 0;
    QStringList conflicts;      ///< Files that are there already. Nothing is copied until Copier::resolve().
    qsizetype skippedFiles = 0; ///< Those of them that the user chose to keep.
    bool isDone = false;
};

/// Copies files, links and folders to or from the cluster in steps of a moment each, so that the connection can serve
/// others between them. A file gets its name only when it equals one version of its source. Calls block.
class Copier
{
public:
    enum class Resolution { Replace, Skip };

    virtual ~Copier() = default;

    /// Each source goes into the folder under its own name.
    static std::shared_ptr<Copier> upload(const QStringList &localPaths, const QString &remoteFolder);
    static std::shared_ptr<Copier> download(const QStringList &remotePaths, const QString &localFolder);

    /// If anything had to be left out, the last step fails and names it.
    Result<CopyProgress> step(RemoteFiles &remote);
    /// Between two steps.
    void resolve(Resolution resolution);
    /// Removes the file that is not whole.
    virtual void abandon(RemoteFiles &remote) = 0;
    /// For the user.
    [[nodiscard]] QString description() const;

protected:
    using Item = CopyPlan::Item;
    enum class Direction { Up, Down };

    Copier(Direction direction, QStringList sources, QString folder);

    [[nodiscard]] QString targetOf(const Item &item) const { return joinPath(m_folder, item.status.name); }

    /// Gives the source's version as it was afterwards. An offset of 0 starts the file again.
    virtual Result<FileStatus::Version> copyPiece(RemoteFiles &remote, const Item &item, qint64 offset,
                                                  qint64 bytes) = 0;
    /// Of all the pieces, as FileTree::checksum() gives it.
    virtual Result<QByteArray> checksumOfCopy(RemoteFiles &remote) = 0;
    /// False if the target has changed since it was looked at.
    virtual Result<bool> place(RemoteFiles &remote, const Item &item) = 0;

private:
    enum class Phase { Looking, MakingFolders, Copying };

    Result<> copyNext(RemoteFiles &remote, FileTree &from, FileTree &to);
    Result<bool> isOneVersion(RemoteFiles &remote, FileTree &from, const FileStatus::Version &now);
    void startAgain(RemoteFiles &remote, const FileStatus::Version &version);
    void finishItem(bool wasPlaced);
    [[nodiscard]] Error incomplete() const;

    Direction m_direction;
    QStringList m_sources;
    QString m_folder;
    Phase m_phase = Phase::Looking;
    CopyPlan m_plan;
    CopyProgress m_progress;
    qint64 m_offset = 0;
    int m_restarts = 0;
    qint64 m_pieceBytes = 1 << 20;
};

} // namespace slipway
