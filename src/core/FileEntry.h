#pragma once

#include "core/Time.h"

#include <optional>

namespace slipway {

/// A file or folder on the cluster. A link is described as what it leads to.
struct FileEntry
{
    QString name; ///< Relative to the folder that was listed.
    bool isFolder = false;
    bool isLink = false;
    qint64 bytes = 0;
    Instant modified;
    int mode = 0; ///< The permission bits.

    bool operator==(const FileEntry &) const = default;
};

struct FolderListing
{
    QString path; ///< Absolute.
    QList<FileEntry> entries;
    QStringList unreadableNames; ///< Those that are not UTF-8, as nearly as they can be shown.
};

struct DiskSpace
{
    std::optional<qint64> freeBytes;
    std::optional<qint64> quotaBytes; ///< The user's, on that file system.
    std::optional<qint64> quotaUsedBytes;
};

/// "folder/name", with one slash between them.
inline QString joinPath(const QString &folder, const QString &name)
{
    return folder.isEmpty() || folder.endsWith('/') ? folder + name : folder + '/' + name;
}

} // namespace slipway
