#include "services/files/LocalTree.h"

#include "backend/RemoteFiles.h"
#include "core/Tr.h"

#include <QCryptographicHash>
#include <QDir>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>

namespace slipway {
namespace {

namespace fs = std::filesystem;

enum class Links { Followed, Described };

fs::path pathOf(const QString &path)
{
    return QFile::encodeName(path).toStdString();
}

/// Qt gives neither the inode nor a time finer than a millisecond.
std::optional<FileStatus> statusAt(const fs::path &path, Links links)
{
    using enum FileStatus::Kind;
    struct stat facts{};
    if (::fstatat(AT_FDCWD, path.c_str(), &facts, links == Links::Followed ? 0 : AT_SYMLINK_NOFOLLOW) != 0)
        return {};
    const auto modified = Seconds(facts.st_mtim.tv_sec) + std::chrono::nanoseconds(facts.st_mtim.tv_nsec);
    FileStatus status{.kind = S_ISREG(facts.st_mode)   ? File
                              : S_ISDIR(facts.st_mode) ? Folder
                              : S_ISLNK(facts.st_mode) ? Link
                                                       : Other,
                      .version = {facts.st_ino, facts.st_size, modified.count()},
                      .mode = static_cast<int>(facts.st_mode & ALLPERMS),
                      .isWritable = ::access(path.c_str(), W_OK) == 0};
    if (std::error_code ignored; status.kind == Link)
        status.linkTarget = QByteArray::fromStdString(fs::read_symlink(path, ignored));
    return status;
}

bool isStill(const QString &path, const std::optional<FileStatus> &expected)
{
    const std::optional<FileStatus> now = statusAt(pathOf(path), Links::Described);
    return now && expected ? now->version == expected->version : !now && !expected;
}

/// It can be read only by setting it, so it is the strictest for that moment.
mode_t currentUmask()
{
    const mode_t mask = ::umask(S_IRWXG | S_IRWXO);
    ::umask(mask);
    return mask;
}

bool setModeAndTime(const QString &path, int mode, std::chrono::nanoseconds modified)
{
    const auto whole = std::chrono::floor<Seconds>(modified);
    const std::array<timespec, 2> times{{{0, UTIME_OMIT}, {whole.count(), (modified - whole).count()}}};
    // Some disks, such as memory sticks, have no permissions to set.
    return (::chmod(pathOf(path).c_str(), mode & ~currentUmask()) == 0 || errno == EPERM || errno == ENOTSUP) &&
           (::utimensat(AT_FDCWD, pathOf(path).c_str(), times.data(), 0) == 0 || errno == EPERM);
}

} // namespace

tl::unexpected<Error> fileFault(const QString &path, const QString &cause)
{
    return fail(ErrorKind::Refused, Tr::tr("%1: %2").arg(path, cause));
}

Result<QList<FileStatus>> LocalTree::walk(const QString &path)
{
    const fs::path top = pathOf(path);
    const std::optional<FileStatus> first = statusAt(top, Links::Followed);
    if (!first)
        return fileFault(path, qt_error_string());
    QList<FileStatus> found{*first};
    for (qsizetype next = 0; next < found.size(); ++next) {
        if (found[next].kind != FileStatus::Kind::Folder)
            continue;
        const QString folder = found[next].name;
        std::error_code fault;
        for (fs::directory_iterator entry(top / pathOf(folder), fault); !fault && entry != fs::directory_iterator();
             entry.increment(fault)) {
            const QByteArray name = QByteArray::fromStdString(entry->path().filename());
            FileStatus &status = found.emplaceBack(
                name.isValidUtf8() ? statusAt(entry->path(), Links::Described).value_or(FileStatus()) : FileStatus());
            status.name = joinPath(folder, QString::fromUtf8(name));
            if (found.size() > RemoteFiles::mostEntries)
                return fileFault(
                    path,
                    Tr::tr("There are more than %L1 files there, which is the limit.").arg(RemoteFiles::mostEntries));
        }
        if (fault)
            return fileFault(joinPath(path, folder), qt_error_string(fault.value()));
    }
    return found;
}

Result<QHash<QString, FileStatus>> LocalTree::statusOf(const QString &folder, const QStringList &names)
{
    QHash<QString, FileStatus> found;
    for (const QString &name : names) {
        if (const std::optional<FileStatus> status = statusAt(pathOf(joinPath(folder, name)), Links::Described))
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
    for (qint64 left = bytes; left > 0; left -= chunkBytes)
        hash.addData(file.read(std::min(left, chunkBytes)));
    return hash.result().toHex();
}

Result<> LocalTree::makeFolders(const QString &folder, const QList<FileStatus> &folders)
{
    if (!QDir().mkpath(folder))
        return fileFault(folder, Tr::tr("The folder cannot be made."));
    for (const FileStatus &made : folders) {
        if (const QString path = joinPath(folder, made.name);
            ::mkdir(pathOf(path).c_str(), modeFor(made, {}) | ownerBits) != 0)
            return fileFault(path, qt_error_string());
    }
    return {};
}

Result<> LocalTree::finishFolders(const QString &folder, const QList<FileStatus> &folders)
{
    for (auto made = folders.crbegin(); made != folders.crend(); ++made) {
        const QString path = joinPath(folder, made->name);
        const int inherited = statusAt(pathOf(path), Links::Described).value_or(FileStatus()).mode & S_ISGID;
        if (!setModeAndTime(path, modeFor(*made, {}) | inherited, std::chrono::nanoseconds(made->version.modifiedNs)))
            return fileFault(path, qt_error_string());
    }
    return {};
}

Result<bool> LocalTree::makeLink(const QString &path, const FileStatus &link, const std::optional<FileStatus> &replaced)
{
    if (!isStill(path, replaced))
        return false;
    // Made first, since a disk that has no links must not cost the file.
    const fs::path partial = replaced ? pathOf(path + ".slipway-link") : pathOf(path);
    if (::symlink(link.linkTarget.constData(), partial.c_str()) != 0 ||
        ::rename(partial.c_str(), pathOf(path).c_str()) != 0)
        return fileFault(path, qt_error_string());
    return true;
}

Result<FileStatus::Version> LocalTree::versionOf(const QString &path)
{
    const std::optional<FileStatus> status = statusAt(pathOf(path), Links::Followed);
    return status ? Result<FileStatus::Version>(status->version) : fileFault(path, qt_error_string());
}

Result<bool> LocalTree::place(const QString &partial, const QString &path, const FileStatus &source,
                              const std::optional<FileStatus> &replaced)
{
    if (!isStill(path, replaced))
        return false;
    if (!setModeAndTime(partial, modeFor(source, replaced), std::chrono::nanoseconds(source.version.modifiedNs)) ||
        ::rename(pathOf(partial).c_str(), pathOf(path).c_str()) != 0)
        return fileFault(path, qt_error_string());
    return true;
}

} // namespace slipway
