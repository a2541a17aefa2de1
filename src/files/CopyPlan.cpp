#include "files/CopyPlan.h"

#include "core/FileEntry.h"
#include "core/Tr.h"

#include <QDir>
#include <QSet>

namespace slipway {
namespace {

using enum FileStatus::Kind;

/// Empty if nothing is in the way.
QString obstacleTo(const FileStatus &source, const std::optional<FileStatus> &present)
{
    constexpr int writeBits = 0222;
    if (source.kind == Other)
        return Tr::tr("It is not a regular file, or its name is not UTF-8.");
    if (!present || (source.kind == present->kind && source.kind != File))
        return {};
    if (present->kind == Link)
        return Tr::tr("A link of that name is there, and Slipway does not write through links.");
    if (present->kind != File || source.kind == Folder)
        return Tr::tr("Something of another kind has that name there.");
    if (!present->isWritable || (present->mode & writeBits) == 0)
        return Tr::tr("The file there is write-protected.");
    return {};
}

Result<QList<CopyPlan::Item>> walkAll(FileTree &from, const QStringList &sources)
{
    QList<CopyPlan::Item> items;
    QSet<QString> topNames;
    for (const QString &source : sources) {
        const QString path = QDir::cleanPath(source);
        const QString topName = path.section('/', -1);
        if (topNames.contains(topName))
            return fail(ErrorKind::Refused,
                        Tr::tr("Two of them are named %1, and one would replace the other.").arg(topName));
        topNames.insert(topName);
        const Result<QList<FileStatus>> found = from.walk(path);
        if (!found)
            return fail(found.error());
        for (const FileStatus &status : *found) {
            CopyPlan::Item &item = items.emplaceBack(CopyPlan::Item{path, status});
            item.status.name = topName;
            if (!status.name.isEmpty()) {
                item.source = joinPath(path, status.name);
                item.status.name = joinPath(topName, status.name);
            }
        }
    }
    return items;
}

} // namespace

void CopyPlan::leaveOut(const QString &name, const QString &reason)
{
    leftOut.append(Tr::tr("%1: %2").arg(name, reason));
}

Result<CopyPlan> planCopy(FileTree &from, const QStringList &sources, FileTree &to, const QString &folder)
{
    const Result<QList<CopyPlan::Item>> items = walkAll(from, sources);
    if (!items)
        return fail(items.error());
    QStringList names;
    for (const CopyPlan::Item &item : *items)
        names.append(item.status.name);
    return to.statusOf(folder, names).map([&items](const QHash<QString, FileStatus> &present) {
        CopyPlan plan;
        QSet<QString> realFolders{QString()};
        for (CopyPlan::Item item : *items) {
            const QString &name = item.status.name;
            // The names may be a server's. One whose folder is not in the plan could lead anywhere.
            if (!realFolders.contains(name.left(std::max<qsizetype>(name.lastIndexOf('/'), 0))))
                continue;
            if (present.contains(name))
                item.replaced = present[name];
            const bool leadsOut = QStringList{"", ".", ".."}.contains(name.section('/', -1));
            const QString obstacle = obstacleTo(leadsOut ? FileStatus() : item.status, item.replaced);
            const bool isSameLink =
                item.replaced && item.status.kind == Link && item.replaced->linkTarget == item.status.linkTarget;
            if (!obstacle.isEmpty()) {
                plan.leaveOut(name, obstacle);
            } else if (item.status.kind == Folder) {
                realFolders.insert(name);
                if (!item.replaced)
                    plan.newFolders.append(item.status);
            } else if (!isSameLink) {
                plan.items.append(item);
            }
        }
        return plan;
    });
}

} // namespace slipway
