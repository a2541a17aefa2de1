#include "files/LocalTree.h"

#include "backend/RemoteFiles.h"
#include "core/Tr.h"

#include <QCryptographicHash>
#include <QDir>

#include <ranges>

namespace slipway {
namespace {

bool isStill(const QString &path, const std::optional<FileStatus> &expected)
{
    const std::optional<FileStatus> now = statusAt(path, Links::Described);
    return now && expected ? now->version == expected->version : !now && !expected;
}

} // namespace

tl::unexpected<Error> fileFault(const QString &path, const QString &cause)
{
    return fail(ErrorKind::Refused, Tr::tr("%1: %2").arg(path, cause));
}

Result<QList<FileStatus>> LocalTree::walk(const QString &path, const std::function<bool(const FileStatus &)> &isLeftOut)
{
    const std::optional<FileStatus> first = statusAt(path, Links::Followed);
    if (!first)
        return fileFault(path, qt_error_string());
    QList<FileStatus> found{*first};
    for (qsizetype next = 0; next < found.size(); ++next) {
        if (found[next].kind != FileStatus::Kind::Folder)
            continue;
        const QString folder = found[next].name;
        const auto take = [&](FileStatus status) {
            status.name = joinPath(folder, status.name);
            if (!isLeftOut || !isLeftOut(status))
                found.append(std::move(status));
            return found.size() <= RemoteFiles::maxEntries;
        };
        if (const QString whole = joinPath(path, folder); !forEachEntry(whole, take))
            return fileFault(whole, qt_error_string());
        if (found.size() > RemoteFiles::maxEntries)
            return fileFault(
                path, Tr::tr("There are more than %L1 files there, which is the limit.").arg(RemoteFiles::maxEntries));
    }
    return found;
}

Result<QHash<QString, FileStatus>> LocalTree::statusOf(const QString &folder, const QStringList &names)
{
    QHash<QString, FileStatus> found;
    for (const QString &name : names) {
        if (const std::optional<FileStatus> status = statusAt(joinPath(folder, name), Links::Described))
            found.insert(name, *status);
    }
    return found;
}

Result<QByteArray> LocalTree::checksum(const QString &path, qint64 bytes)
{
    constexpr qint64 chunkBytes = 1 << 20;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return fileFault(path, file.errorString());
    QCryptographicHash hash(QCryptographicHash::Md5);
    for (qint64 left = std::min(bytes, file.size()); left > 0; left -= chunkBytes)
        hash.addData(file.read(std::min(left, chunkBytes)));
    return hash.result().toHex();
}

Result<QByteArrayList> LocalTree::checksums(const QString &folder, const QStringList &names)
{
    QByteArrayList sums;
    for (const QString &name : names)
        sums.append(checksum(joinPath(folder, name), std::numeric_limits<qint64>::max()).value_or(QByteArray()));
    return sums;
}

Result<> LocalTree::makeFolders(const QString &folder, int mode, const QList<FileStatus> &folders)
{
    if (!QFileInfo(folder).isDir() &&
        !(QDir().mkpath(QFileInfo(QDir::cleanPath(folder)).path()) && makeFolder(folder, mode)))
        return fileFault(folder, Tr::tr("The folder cannot be made."));
    for (const FileStatus &made : folders) {
        if (const QString path = joinPath(folder, made.name); !makeFolder(path, modeFor(made, {}) | ownerBits))
            return fileFault(path, qt_error_string());
    }
    return {};
}

Result<> LocalTree::finishFolders(const QString &folder, const QList<FileStatus> &folders)
{
    constexpr int setGroupBit = 02000;
    for (const FileStatus &made : folders | std::views::reverse) {
        const QString path = joinPath(folder, made.name);
        const int inherited = statusAt(path, Links::Described).value_or(FileStatus()).mode & setGroupBit;
        if (!setModeAndTime(path, modeFor(made, {}) | inherited, std::chrono::nanoseconds(made.version.modifiedNs),
                            umask()))
            return fileFault(path, qt_error_string());
    }
    return {};
}

Result<bool> LocalTree::makeLink(const QString &path, const FileStatus &link, const std::optional<FileStatus> &replaced)
{
    if (!isStill(path, replaced))
        return false;
    // Made first, since a disk that has no links must not cost the file.
    const QString partial = replaced ? path + ".slipway-link" : path;
    if (!makeSymbolicLink(partial, link.linkTarget) || !renameOver(partial, path))
        return fileFault(path, qt_error_string());
    return true;
}

Result<FileStatus::Version> LocalTree::versionOf(const QString &path)
{
    const std::optional<FileStatus> status = statusAt(path, Links::Followed);
    return status ? Result<FileStatus::Version>(status->version) : fileFault(path, qt_error_string());
}

Result<bool> LocalTree::place(const QString &partial, const QString &path, const FileStatus &source,
                              const std::optional<FileStatus> &replaced) const
{
    if (!isStill(path, replaced))
        return false;
    if (!setModeAndTime(partial, modeFor(source, replaced), std::chrono::nanoseconds(source.version.modifiedNs),
                        umask()) ||
        !renameOver(partial, path))
        return fileFault(path, qt_error_string());
    return true;
}

} // namespace slipway
