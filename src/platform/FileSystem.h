#pragma once

#include <QFile>

#include <chrono>
#include <functional>
#include <optional>

/// What Qt does not tell of a file, or cannot set. After a failure qt_error_string() has the cause.
namespace slipway {

/// What a transfer needs to know of a file. A link is described as itself.
struct FileStatus
{
    enum class Kind { File, Folder, Link, Other };

    /// Two looks that agree on this saw the same content.
    struct Version
    {
        quint64 inode = 0;
        qint64 bytes = 0;
        qint64 modifiedNs = 0;

        bool operator==(const Version &) const = default;
    };

    QString name; ///< Relative to the folder that was asked about.
    Kind kind = Kind::Other;
    Version version;
    int mode = 0; ///< The permission bits.
    bool isWritable = false;
    QByteArray linkTarget;
};

enum class Links { Followed, Described };

/// What a disk cannot hold, although a cluster's can.
struct DiskRules
{
    bool hasWindowsNames = false;
    bool ignoresCase = false;
    bool hasLinks = true;
};

/// Those of this system's usual disks.
DiskRules localDiskRules();

/// Windows has no modes, so there a file is writable unless it is read-only, and executable if it starts as a script
/// or a Linux program does. Its links are of the kind Other, since their targets mean nothing on a cluster.
std::optional<FileStatus> statusAt(const QString &path, Links links);
/// Describes each entry, under its own name, until `take` gives false. One whose name is not Unicode is of the kind
/// Other. False if the folder cannot be read.
bool forEachEntry(const QString &folder, const std::function<bool(FileStatus)> &take);
/// It takes the umask off the mode.
bool makeFolder(const QString &path, int mode);
/// It takes this umask off the mode, or else the process's.
bool setModeAndTime(const QString &path, int mode, std::chrono::nanoseconds modified, std::optional<int> umask);

bool makeSymbolicLink(const QString &path, const QByteArray &target);
/// In one step, and also over a file that is there.
bool renameOver(const QString &from, const QString &to);

} // namespace slipway
