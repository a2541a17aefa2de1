#pragma once

#include "backend/RemoteFiles.h"
#include "files/FileTree.h"

#include <QSet>

namespace slipway {

/// What a transfer is to do, from a fresh look at both ends.
struct CopyPlan
{
    /// A file or a link.
    struct Item
    {
        QString source;    ///< Its whole path.
        FileStatus status; ///< With the name that it gets in the target folder.
        std::optional<FileStatus> replaced;
        bool needsConsent = false;
        bool goesAlone = false; ///< In pieces, and not in an archive with others.
    };

    QList<FileStatus> newFolders;
    QList<Item> items;
    QStringList leftOut; ///< Each is a name with the reason.

    QStringList keptFiles;   ///< They differ, but have changed only in the target.
    QStringList waitingJobs; ///< Those that would run with a file that it replaces.

    bool hasFolder = false;             ///< The target folder is known to be there.
    int folderMode = FileTree::allBits; ///< If it has to be made.
    std::optional<int> umask;           ///< In place of the target's own.
    bool resumes = false;               ///< A part of a file is kept for the next transfer.

    void leaveOut(const QString &name, const QString &reason);
    /// Leaves out what the target cannot hold, and gives all such names. The target must not even be asked about them.
    QSet<QString> leaveOutMisfits(const QList<FileStatus> &sources, const FileTree &target);
    /// Takes those that nothing is in the way of. A folder must come before its content.
    void take(const QList<Item> &candidates);
};

/// Decides what a transfer does, and learns what comes of it. Calls block.
class CopyPlanner
{
public:
    virtual ~CopyPlanner() = default;

    /// It changes no file.
    virtual Result<CopyPlan> plan(RemoteFiles &remote) = 0;
    virtual void notePlaced(const CopyPlan::Item & /*item*/) {}
    /// When the transfer ends, in whatever way.
    virtual void finish() {}
};

enum class Direction { Up, Down };

/// Each source is to go into the folder under its own name.
std::unique_ptr<CopyPlanner> planCopy(Direction direction, const QStringList &sources, const QString &folder);

} // namespace slipway
