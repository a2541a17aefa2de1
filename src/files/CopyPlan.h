#pragma once

#include "files/FileTree.h"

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
    };

    QList<FileStatus> newFolders;
    QList<Item> items;
    QStringList leftOut; ///< Each is a name with the reason.

    void leaveOut(const QString &name, const QString &reason);
};

/// Each source is to go into the folder under its own name. It changes nothing.
Result<CopyPlan> planCopy(FileTree &from, const QStringList &sources, FileTree &to, const QString &folder);

} // namespace slipway
