#include "files/Misfits.h"

#include "core/Tr.h"

#include <QHash>
#include <QRegularExpression>

namespace slipway {
namespace {

/// Windows would take a backslash for a folder, a colon for a hidden stream, and CON or aux.txt for a device. It drops
/// a dot or a space at the end.
bool isForbiddenOnWindows(const QString &name)
{
    static const QRegularExpression forbidden(
        R"([<>:"\\|?*\x00-\x1f]|[. ]\z|\A(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[0-9\xb9\xb2\xb3]) *(\.|\z))",
        QRegularExpression::CaseInsensitiveOption);
    return name.contains(forbidden);
}

} // namespace

QMap<QString, QString> misfitsAmong(const QList<FileStatus> &entries, DiskRules rules)
{
    QHash<QString, int> spellings;
    for (const FileStatus &entry : rules.ignoresCase ? entries : QList<FileStatus>())
        ++spellings[entry.name.toCaseFolded()];

    QMap<QString, QString> misfits;
    for (const FileStatus &entry : entries) {
        const QString &name = entry.name;
        if (!misfits.isEmpty() && misfits.contains(name.section('/', 0, -2)))
            misfits.insert(name, {});
        else if (rules.hasWindowsNames && isForbiddenOnWindows(name.section('/', -1)))
            misfits.insert(name, Tr::tr("Windows does not allow that name."));
        // All of them, since the first that is listed could be another one the next time.
        else if (rules.ignoresCase && spellings[name.toCaseFolded()] > 1)
            misfits.insert(
                name,
                Tr::tr("Another name differs from it only in case, and this computer would take the two for one."));
        else if (!rules.hasLinks && entry.kind == FileStatus::Kind::Link)
            misfits.insert(name, Tr::tr("It is a symbolic link, which Slipway does not make on Windows."));
    }
    return misfits;
}

} // namespace slipway
