#pragma once

#include "core/Result.h"
#include "platform/FileSystem.h"

#include <QHash>
#include <QList>

namespace slipway {

/// One end of a transfer: this computer's files, or the cluster's. Calls block.
///
/// What it makes gets its source's permissions less the umask, as with cp, so a copy is never more open than its
/// source.
class FileTree
{
public:
    /// With a umask that takes the place of that end's own.
    explicit FileTree(std::optional<int> umask)
        : m_umask(umask)
    {}
    virtual ~FileTree() = default;

    [[nodiscard]] virtual DiskRules rules() const { return {}; }

    /// The path itself, with an empty name, and all that is below it, each folder before its content. Only the path
    /// itself is followed if it is a link. What has a name that is not UTF-8 is of the kind Other.
    virtual Result<QList<FileStatus>> walk(const QString &path) = 0;
    /// Those of the names that exist in the folder.
    virtual Result<QHash<QString, FileStatus>> statusOf(const QString &folder, const QStringList &names) = 0;
    /// The MD5 of the file's first bytes, in hexadecimal.
    virtual Result<QByteArray> checksum(const QString &path, qint64 bytes) = 0;
    /// The same of whole files in the folder, in their order. It is empty for one that cannot be read.
    virtual Result<QByteArrayList> checksums(const QString &folder, const QStringList &names) = 0;

    /// Makes the folder with that mode if need be, and these new ones in it, which their owner can write in for now.
    virtual Result<> makeFolders(const QString &folder, int mode, const QList<FileStatus> &folders) = 0;
    /// Gives them their times, and takes away what their owner should not be allowed.
    virtual Result<> finishFolders(const QString &folder, const QList<FileStatus> &folders) = 0;
    /// False, and nothing is changed, if what is at the path is no longer `replaced`.
    virtual Result<bool> makeLink(const QString &path, const FileStatus &link,
                                  const std::optional<FileStatus> &replaced) = 0;

    static constexpr int ownerBits = 0700;
    static constexpr int allBits = 0777;

    /// Before the umask. A file that was closed to others stays so when it is replaced.
    static int modeFor(const FileStatus &source, const std::optional<FileStatus> &replaced)
    {
        return source.mode & (replaced ? replaced->mode | ownerBits : allBits) & allBits;
    }

protected:
    [[nodiscard]] const std::optional<int> &umask() const { return m_umask; }

private:
    std::optional<int> m_umask;
};

} // namespace slipway
