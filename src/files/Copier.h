#pragma once

#include "files/CopyPlan.h"
#include "files/LocalTree.h"
#include "files/RemoteTree.h"

#include <memory>
#include <span>

namespace slipway {

struct CopyProgress
{
    QString file; ///< The one that is on its way.
    qint64 bytes = 0;
    qint64 totalBytes = 0;
    qint64 resumedBytes = 0; ///< Those of `bytes` that an earlier transfer had brought.
    qsizetype files = 0;
    qsizetype totalFiles = 0;
    QStringList conflicts;      ///< Files that are there already. Nothing is copied until Copier::resolve().
    qsizetype skippedFiles = 0; ///< Those of them that the user chose to keep.
    QStringList waitingJobs;    ///< See CopyPlan. Nothing is copied until these, too, have been resolved.
    QStringList keptFiles;
    bool isDone = false;
};

/// Copies files, links and folders to or from the cluster in steps of a moment each, so that the connection can serve
/// others between them. A file gets its name only when it equals one version of its source. Calls block.
class Copier
{
public:
    enum class Resolution { Replace, Skip };

    virtual ~Copier() = default;

    static std::shared_ptr<Copier> makeUpload(std::unique_ptr<CopyPlanner> planner, const QString &folder);
    static std::shared_ptr<Copier> makeDownload(std::unique_ptr<CopyPlanner> planner, const QString &folder);
    /// Each source goes into the folder under its own name.
    static std::shared_ptr<Copier> upload(const QStringList &localPaths, const QString &remoteFolder);
    static std::shared_ptr<Copier> download(const QStringList &remotePaths, const QString &localFolder);

    /// If anything had to be left out, the last step fails and names it.
    Result<CopyProgress> step(RemoteFiles &remote);
    /// Between two steps. It answers the conflicts or, if there are none, agrees to change the waiting jobs.
    CopyProgress resolve(Resolution resolution);
    /// Removes the file that is not whole, unless a later transfer can resume it.
    void abandon(RemoteFiles &remote);

    [[nodiscard]] Direction direction() const { return m_direction; }
    [[nodiscard]] bool resumes() const { return m_plan.resumes; }
    /// For the user.
    [[nodiscard]] QString description() const;

protected:
    using Item = CopyPlan::Item;

    Copier(Direction direction, std::unique_ptr<CopyPlanner> planner, QString folder);

    [[nodiscard]] const CopyPlan &plan() const { return m_plan; }
    [[nodiscard]] const QString &folder() const { return m_folder; }
    [[nodiscard]] QString targetOf(const Item &item) const { return joinPath(m_folder, item.status.name); }
    /// For the name of a part that is kept.
    static QString versionMark(const Item &item);

    /// Makes the folders, and copies the items in one command. Tells for each item whether it has arrived. The others
    /// have changed at one end, and are then copied alone.
    virtual Result<QList<bool>> copyTogether(RemoteFiles &remote, const QList<FileStatus> &folders,
                                             std::span<const Item> items) = 0;

    // For a file that goes alone.
    /// Gives how much of it is there already.
    virtual Result<qint64> begin(RemoteFiles &remote, const Item &item) = 0;
    virtual void discard(RemoteFiles &remote) = 0;
    /// Gives the source's version as it was afterwards.
    virtual Result<FileStatus::Version> copyPiece(RemoteFiles &remote, const Item &item, qint64 offset,
                                                  qint64 bytes) = 0;
    /// Of all the pieces, as FileTree::checksum() gives it.
    virtual Result<QByteArray> checksumOfCopy(RemoteFiles &remote) = 0;
    /// False if the target has changed since it was looked at.
    virtual Result<bool> place(RemoteFiles &remote, const Item &item) = 0;

private:
    enum class Phase { Looking, MakingFolders, Copying };

    void count();
    Result<> copy(RemoteFiles &remote);
    /// How many of the next items fit in one archive.
    [[nodiscard]] qsizetype bundleSize() const;
    Result<> copyBundle(RemoteFiles &remote, const QList<FileStatus> &folders, qsizetype size);
    Result<> copyNext(RemoteFiles &remote, FileTree &from, FileTree &to);
    Result<bool> isOneVersion(RemoteFiles &remote, FileTree &from, const FileStatus::Version &now);
    void startAgain(RemoteFiles &remote, const FileStatus::Version &version);
    void finishItem(bool wasPlaced);
    void nextItem();
    [[nodiscard]] Error incomplete() const;

    Direction m_direction;
    std::unique_ptr<CopyPlanner> m_planner;
    QString m_folder;
    Phase m_phase = Phase::Looking;
    CopyPlan m_plan;
    CopyProgress m_progress;
    std::optional<qint64> m_offset; ///< Empty between two files.
    int m_restarts = 0;
    qint64 m_pieceBytes = 1 << 20;
    qint64 m_bundleBytes = 8 << 20;
};

} // namespace slipway
