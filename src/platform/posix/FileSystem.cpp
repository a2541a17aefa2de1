#include "platform/FileSystem.h"

#include "core/Time.h"
#include "platform/posix/Kernel.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>

namespace slipway {
namespace {

std::filesystem::path pathOf(const QString &path)
{
    return QFile::encodeName(path).toStdString();
}

/// It can be read only by setting it, so it is the strictest for that moment.
mode_t currentUmask()
{
    const mode_t mask = ::umask(S_IRWXG | S_IRWXO);
    ::umask(mask);
    return mask;
}

} // namespace

std::optional<FileStatus> statusAt(const QString &path, Links links)
{
    using enum FileStatus::Kind;
    const std::filesystem::path native = pathOf(path);
    struct stat facts{};
    if (::fstatat(AT_FDCWD, native.c_str(), &facts, links == Links::Followed ? 0 : AT_SYMLINK_NOFOLLOW) != 0)
        return {};
    const auto modified = Seconds(modifiedTime(facts).tv_sec) + std::chrono::nanoseconds(modifiedTime(facts).tv_nsec);
    FileStatus status{.kind = S_ISREG(facts.st_mode)   ? File
                              : S_ISDIR(facts.st_mode) ? Folder
                              : S_ISLNK(facts.st_mode) ? Link
                                                       : Other,
                      .version = {facts.st_ino, facts.st_size, modified.count()},
                      .mode = static_cast<int>(facts.st_mode & ALLPERMS),
                      .isWritable = ::access(native.c_str(), W_OK) == 0};
    if (std::error_code ignored; status.kind == Link)
        status.linkTarget = QByteArray::fromStdString(std::filesystem::read_symlink(native, ignored));
    return status;
}

bool forEachEntry(const QString &folder, const std::function<bool(FileStatus)> &take)
{
    const auto close = [](DIR *open) {
        const int cause = errno;
        ::closedir(open);
        errno = cause;
    };
    const std::unique_ptr<DIR, decltype(close)> entries(::opendir(pathOf(folder).c_str()), close);
    while (entries) {
        errno = 0;
        const dirent *entry = ::readdir(entries.get());
        if (!entry)
            return errno == 0;
        const QByteArray bytes(entry->d_name);
        if (bytes == "." || bytes == "..")
            continue;
        const QString name = QString::fromUtf8(bytes);
        FileStatus status =
            bytes.isValidUtf8() ? statusAt(folder + '/' + name, Links::Described).value_or(FileStatus()) : FileStatus();
        status.name = name;
        if (!take(std::move(status)))
            return true;
    }
    return false;
}

bool makeFolder(const QString &path, int mode)
{
    return ::mkdir(pathOf(path).c_str(), mode) == 0;
}

bool setModeAndTime(const QString &path, int mode, std::chrono::nanoseconds modified, std::optional<int> umask)
{
    const auto whole = std::chrono::floor<Seconds>(modified);
    const std::array<timespec, 2> times{{{0, UTIME_OMIT}, {whole.count(), (modified - whole).count()}}};
    // Some disks, such as memory sticks, have no permissions to set.
    return (::chmod(pathOf(path).c_str(), mode & ~(umask ? static_cast<mode_t>(*umask) : currentUmask())) == 0 ||
            errno == EPERM || errno == ENOTSUP) &&
           (::utimensat(AT_FDCWD, pathOf(path).c_str(), times.data(), 0) == 0 || errno == EPERM);
}

bool makeSymbolicLink(const QString &path, const QByteArray &target)
{
    return ::symlink(target.constData(), pathOf(path).c_str()) == 0;
}

bool renameOver(const QString &from, const QString &to)
{
    return ::rename(pathOf(from).c_str(), pathOf(to).c_str()) == 0;
}

} // namespace slipway
