#include "backend/RemoteFiles.h"

#include "backend/RemotePartial.h"
#include "core/Shell.h"
#include "core/ShellQuote.h"
#include "core/Tr.h"

#include <QRegularExpression>

namespace slipway {
namespace {

constexpr auto entryFormat = R"( -printf '%y%Y %s %T@ %m %P\0')";

constexpr std::chrono::minutes timeout{10};

Result<QByteArray> outputOrComplaint(CommandOutput &&output)
{
    static const QRegularExpression speaker(R"((?m)^(/bin/sh: (line )?\d+: )?(eval: )?(\w+: )?)");
    if (output.status != 0)
        return fail(ErrorKind::Refused, QString::fromUtf8(output.err).trimmed().remove(speaker));
    return std::move(output.out);
}

/// The path, then the entries, each closed by a NUL.
Result<FolderListing> readListing(const QByteArray &output)
{
    QByteArrayList records = output.split('\0');
    records.removeLast();
    if (records.size() > RemoteFiles::maxEntries + 1)
        return fail(ErrorKind::Refused,
                    Tr::tr("There are more than %L1 files there, which is the limit.").arg(RemoteFiles::maxEntries));
    FolderListing listing{QString::fromUtf8(records.value(0))};
    for (const QByteArray &record : records.mid(1)) {
        const QByteArrayList fields = record.split(' ');
        const QByteArray name = fields.mid(4).join(' ');
        if (!name.isValidUtf8()) {
            listing.unreadableNames.append(QString::fromUtf8(name));
            continue;
        }
        constexpr int octal = 8;
        listing.entries.append(
            {QString::fromUtf8(name), fields[0].endsWith('d'), record.startsWith('l'), fields.value(1).toLongLong(),
             fromEpoch(static_cast<qint64>(fields.value(2).toDouble())), fields.value(3).toInt(nullptr, octal)});
    }
    return listing;
}

QByteArray limited(const QByteArray &find)
{
    return find + " | " + RemoteFiles::firstRecords(RemoteFiles::maxEntries + 1);
}

/// It goes on after a failure.
QByteArray forAll(const QByteArray &command, const QStringList &paths)
{
    return "status=0\n" + RemoteFiles::inTurns(command, paths, " || status=1") + "exit $status";
}

} // namespace

QByteArray RemoteFiles::firstRecords(qsizetype count)
{
    const QByteArray swap = R"(tr '\0\n' '\n\0')";
    return swap + " | head -n " + QByteArray::number(count) + " | " + swap;
}

QByteArray RemoteFiles::inTurns(const QByteArray &before, const QStringList &paths, const QByteArray &after)
{
    constexpr qsizetype maxBytesPerCommand = 32 << 10;
    QByteArray script;
    QByteArray words;
    for (const QString &path : paths) {
        words += ' ' + word(path);
        if (words.size() > maxBytesPerCommand || &path == &paths.last())
            script += before + std::exchange(words, {}) + after + '\n';
    }
    return script;
}

QByteArray RemoteFiles::word(const QString &path)
{
    if (path == "~" || path.startsWith("~/"))
        return "\"$HOME\"" + shellQuote(path.mid(1));
    return shellQuote(path.startsWith('/') ? path : "./" + path);
}

Result<QByteArray> RemoteFiles::run(const QByteArray &script, const Streams &streams)
{
    return m_transport.run(script, timeout, streams).and_then(outputOrComplaint);
}

Result<QByteArray> RemoteFiles::query(const QByteArray &script)
{
    return m_transport.query({script, timeout}).and_then(outputOrComplaint);
}

Result<FolderListing> RemoteFiles::list(const QString &folder)
{
    // With -L a link has its target's size, and only -xtype still tells it apart. ls says why a folder is closed.
    return query(RemotePartial::sweepCommand() + "ls -d " + word(folder) + "/. >/dev/null && cd " + word(folder) +
                 " || exit\n" + R"([ -r . ] || ls "$PWD" || exit; printf '%s\0' "$PWD"; )" +
                 limited(R"(find -L . -mindepth 1 -maxdepth 1 \( -xtype l -printf l -o -true \))" +
                         QByteArray(entryFormat)))
        .and_then(readListing);
}

Result<DiskSpace> RemoteFiles::space(const QString &folder)
{
    // Both quota commands print the file system, then used, soft and hard limits in KiB.
    return query("cd " + word(folder) + R"sh( || exit
set -- $(df -Pk . | tail -n 1); echo "$4"
{ timeout 10 quota -w -f "$6" || [ $? = 1 ]; timeout 10 lfs quota -q -u "$(id -un)" "$6"; } 2>/dev/null; true)sh")
        .map([](const QByteArray &output) {
            static const QRegularExpression disk(R"(\A(\d+)\n)");
            static const QRegularExpression quota(R"(^\s*\S*/\S*\s+(\d+)\*?\s+(\d+)\s+(\d+)\s)",
                                                  QRegularExpression::MultilineOption);
            const QString text = QString::fromUtf8(output);
            const auto bytes = [](const QRegularExpressionMatch &match, int group) {
                return match.captured(group).toLongLong() << 10;
            };
            DiskSpace space;
            if (const QRegularExpressionMatch match = disk.match(text); match.hasMatch())
                space.freeBytes = bytes(match, 1);
            if (const QRegularExpressionMatch match = quota.match(text); bytes(match, 2) + bytes(match, 3) > 0) {
                space.quotaBytes = bytes(match, bytes(match, 2) > 0 ? 2 : 3);
                space.quotaUsedBytes = bytes(match, 1);
            }
            return space;
        });
}

Result<QString> RemoteFiles::scratchFolder(const QString &usual)
{
    return query(
               "USER=$(id -un); for folder in " + quotePathFor(Shell::Bash, usual).toUtf8() +
               R"( "$SCRATCH" "/scratch/$USER" ~/scratch; do [ -d "$folder" ] && printf %s "$folder" && break; done; true)")
        .and_then([&usual](const QByteArray &folder) -> Result<QString> {
            if (folder.isEmpty())
                return fail(ErrorKind::Refused, Tr::tr("You have no scratch folder in any of the usual places."),
                            usual.isEmpty() ? Tr::tr("Type its path above.")
                                            : Tr::tr("This site's is %1, which you may have to make.").arg(usual));
            return QString::fromUtf8(folder);
        });
}

Result<> RemoteFiles::makeFile(const QString &path)
{
    return run("set -C; : >" + word(path)).map([](const QByteArray &) {});
}

Result<QByteArray> RemoteFiles::read(const QString &path, qint64 offset, qint64 bytes)
{
    return query(readCommand(path, offset, bytes));
}

QByteArray RemoteFiles::readCommand(const QString &path, qint64 offset, qint64 bytes)
{
    return "dd status=none bs=128K iflag=skip_bytes,count_bytes,nonblock skip=" + QByteArray::number(offset) +
           " count=" + QByteArray::number(bytes) + " if=" + word(path);
}

Result<> RemoteFiles::makeFolders(const QStringList &paths)
{
    return run(forAll("mkdir -p", paths)).map([](const QByteArray &) {});
}

Result<> RemoteFiles::rename(const QString &from, const QString &to)
{
    return run("to=" + word(to) + R"(; if [ -e "$to" ] || [ -L "$to" ]; then echo taken; else mv -nT )" + word(from) +
               R"( "$to"; fi)")
        .and_then([&to](const QByteArray &answer) -> Result<> {
            if (!answer.isEmpty())
                return fail(ErrorKind::Refused, Tr::tr("%1 exists already.").arg(to));
            return {};
        });
}

Result<> RemoteFiles::remove(const QStringList &paths)
{
    if (std::ranges::any_of(paths,
                            [](const QString &path) { return path.isEmpty() || path == "~" || path.endsWith('/'); }))
        return fail(ErrorKind::BadInput, Tr::tr("Name the file or folder to delete."));
    return run(forAll("rm -rf", paths)).map([](const QByteArray &) {});
}

} // namespace slipway
