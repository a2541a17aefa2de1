#include "platform/FileSystem.h"

#include "platform/windows/Win32.h"

#include <QDir>
#include <QScopeGuard>

namespace slipway {
namespace {

/// Windows counts tenths of microseconds from 1601.
using Ticks = std::chrono::duration<qint64, std::ratio<1, 10'000'000>>;
constexpr Ticks unixEpoch = std::chrono::seconds(11'644'473'600);

constexpr int readBits = 0444;
constexpr int writeBits = 0200;
constexpr int runBits = 0111;

/// In the form that may be longer than 260 characters.
std::wstring pathOf(const QString &path)
{
    const QString whole = QDir::toNativeSeparators(QFileInfo(path).absoluteFilePath());
    return (whole.startsWith(R"(\\)") ? R"(\\?\UNC)" + whole.sliced(1) : R"(\\?\)" + whole).toStdWString();
}

/// It stands in the way of no other program.
OwnedHandle open(const QString &path, DWORD access, Links links)
{
    HANDLE file = ::CreateFileW(
        pathOf(path).c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, OPEN_EXISTING,
        FILE_FLAG_BACKUP_SEMANTICS | (links == Links::Followed ? 0 : FILE_FLAG_OPEN_REPARSE_POINT), nullptr);
    return OwnedHandle(file == INVALID_HANDLE_VALUE ? nullptr : file);
}

/// OneDrive's files are reparse points too, but stand for no other name.
bool isLink(HANDLE file, DWORD attributes)
{
    FILE_ATTRIBUTE_TAG_INFO tag{};
    return (attributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
           ::GetFileInformationByHandleEx(file, FileAttributeTagInfo, &tag, sizeof tag) &&
           IsReparseTagNameSurrogate(tag.ReparseTag);
}

/// Only likely names are opened, since that wakes the virus scanner, and fetches a file that is in the cloud.
bool isProgram(const QString &path)
{
    static const QStringList suffixes{"",   "sh", "bash", "csh", "tcsh", "zsh",    "py",    "pl", "r",
                                      "jl", "rb", "awk",  "x",   "job",  "sbatch", "slurm", "pbs"};
    QFile file(path);
    if (!suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive) || !file.open(QIODevice::ReadOnly))
        return false;
    const QByteArray start = file.read(4);
    return start.startsWith("#!") || start == "\177ELF";
}

quint64 joined(DWORD high, DWORD low)
{
    return quint64{high} << 32 | low;
}

} // namespace

DiskRules localDiskRules()
{
    // Making a link needs a privilege that ordinary accounts lack.
    return {.hasWindowsNames = true, .ignoresCase = true, .hasLinks = false};
}

std::optional<FileStatus> statusAt(const QString &path, Links links)
{
    using enum FileStatus::Kind;
    const OwnedHandle file = open(path, FILE_READ_ATTRIBUTES, links);
    BY_HANDLE_FILE_INFORMATION facts{};
    if (!file || !::GetFileInformationByHandle(file.get(), &facts))
        return {};
    const bool isFolder = (facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
    // On a folder the flag only says that Explorer shows it in a special way.
    const bool isWritable = isFolder || (facts.dwFileAttributes & FILE_ATTRIBUTE_READONLY) == 0;
    constexpr Ticks farthest = std::chrono::floor<Ticks>(std::chrono::nanoseconds::max());
    const Ticks written(joined(facts.ftLastWriteTime.dwHighDateTime, facts.ftLastWriteTime.dwLowDateTime));
    const std::chrono::nanoseconds modified = std::clamp(written - unixEpoch, -farthest, farthest);
    return FileStatus{.kind = isLink(file.get(), facts.dwFileAttributes) ? Other
                              : isFolder                                 ? Folder
                                                                         : File,
                      .version = {joined(facts.nFileIndexHigh, facts.nFileIndexLow),
                                  static_cast<qint64>(joined(facts.nFileSizeHigh, facts.nFileSizeLow)),
                                  modified.count()},
                      .mode = readBits | (isWritable ? writeBits : 0) | (isFolder || isProgram(path) ? runBits : 0),
                      .isWritable = isWritable};
}

bool forEachEntry(const QString &folder, const std::function<bool(FileStatus)> &take)
{
    WIN32_FIND_DATAW entry{};
    const std::wstring native = pathOf(folder);
    HANDLE search = ::FindFirstFileW((native + (native.ends_with(L'\\') ? L"*" : L"\\*")).c_str(), &entry);
    // The root of an empty disk has not even "." in it.
    if (search == INVALID_HANDLE_VALUE)
        return ::GetLastError() == ERROR_FILE_NOT_FOUND;
    const auto close = qScopeGuard([search] { ::FindClose(search); });
    do {
        const QString name = QString::fromWCharArray(entry.cFileName);
        if (name == "." || name == "..")
            continue;
        FileStatus status =
            name.isValidUtf16() ? statusAt(folder + '/' + name, Links::Described).value_or(FileStatus()) : FileStatus();
        status.name = name;
        if (!take(std::move(status)))
            return true;
    } while (::FindNextFileW(search, &entry));
    return ::GetLastError() == ERROR_NO_MORE_FILES;
}

/// It is as private as the folder that it is in.
bool makeFolder(const QString &path, int /*mode*/)
{
    return ::CreateDirectoryW(pathOf(path).c_str(), nullptr);
}

bool setModeAndTime(const QString &path, int mode, std::chrono::nanoseconds modified, std::optional<int> /*umask*/)
{
    const OwnedHandle file = open(path, FILE_READ_ATTRIBUTES | FILE_WRITE_ATTRIBUTES, Links::Followed);
    FILE_BASIC_INFO facts{};
    if (!file || !::GetFileInformationByHandleEx(file.get(), FileBasicInfo, &facts, sizeof facts))
        return false;
    facts.LastWriteTime.QuadPart = (std::chrono::floor<Ticks>(modified) + unixEpoch).count();
    if ((mode & writeBits) == 0 && (facts.FileAttributes & FILE_ATTRIBUTE_DIRECTORY) == 0)
        facts.FileAttributes = (facts.FileAttributes & ~DWORD{FILE_ATTRIBUTE_NORMAL}) | FILE_ATTRIBUTE_READONLY;
    return ::SetFileInformationByHandle(file.get(), FileBasicInfo, &facts, sizeof facts);
}

bool makeSymbolicLink(const QString & /*path*/, const QByteArray & /*target*/)
{
    ::SetLastError(ERROR_NOT_SUPPORTED);
    return false;
}

bool renameOver(const QString &from, const QString &to)
{
    // A virus scanner holds a new file open for a moment, and then it cannot be renamed.
    constexpr int maxTries = 6;
    for (int tries = 1; !::MoveFileExW(pathOf(from).c_str(), pathOf(to).c_str(), MOVEFILE_REPLACE_EXISTING); ++tries) {
        const DWORD cause = ::GetLastError();
        if ((cause != ERROR_SHARING_VIOLATION && cause != ERROR_ACCESS_DENIED) || tries == maxTries)
            return false;
        ::Sleep(10UL << tries);
    }
    return true;
}

} // namespace slipway
