#include "files/CopyPlan.h"

#include "core/FileEntry.h"
#include "core/Log.h"
#include "core/Tr.h"
#include "files/LocalTree.h"
#include "files/Misfits.h"
#include "files/RemoteTree.h"

#include <QDir>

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

class SourcesPlanner final : public CopyPlanner
{
public:
    SourcesPlanner(Direction direction, QStringList sources, QString folder)
        : m_direction(direction)
        , m_sources(std::move(sources))
        , m_folder(std::move(folder))
    {}

    Result<CopyPlan> plan(RemoteFiles &remote) override
    {
        LocalTree here;
        RemoteTree there(remote);
        return m_direction == Direction::Up ? plan(here, there) : plan(there, here);
    }

private:
    Result<CopyPlan> plan(FileTree &from, FileTree &to) const
    {
        Result<QList<CopyPlan::Item>> items = walkAll(from, m_sources);
        if (!items)
            return fail(items.error());
        QList<FileStatus> sources;
        for (const CopyPlan::Item &item : std::as_const(*items))
            sources.append(item.status);
        CopyPlan made;
        const QSet<QString> misfits = made.leaveOutMisfits(sources, to);
        items->removeIf([&misfits](const CopyPlan::Item &item) { return misfits.contains(item.status.name); });
        QStringList names;
        for (const CopyPlan::Item &item : std::as_const(*items))
            names.append(item.status.name);
        return to.statusOf(m_folder, names).map([&](const QHash<QString, FileStatus> &present) {
            for (CopyPlan::Item &item : *items) {
                item.needsConsent = present.contains(item.status.name);
                if (item.needsConsent)
                    item.replaced = present[item.status.name];
            }
            made.take(*items);
            return made;
        });
    }

    Direction m_direction;
    QStringList m_sources;
    QString m_folder;
};

} // namespace

void CopyPlan::leaveOut(const QString &name, const QString &reason)
{
    leftOut.append(Tr::tr("%1: %2").arg(name, reason));
    // The message at the end has room for only a few.
    qCInfo(transportLog).noquote() << "Not copied:" << leftOut.last();
}

QSet<QString> CopyPlan::leaveOutMisfits(const QList<FileStatus> &sources, const FileTree &target)
{
    const QMap<QString, QString> misfits = misfitsAmong(sources, target.rules());
    for (const auto &[name, reason] : misfits.asKeyValueRange()) {
        if (!reason.isEmpty())
            leaveOut(name, reason);
    }
    return {misfits.keyBegin(), misfits.keyEnd()};
}

void CopyPlan::take(const QList<Item> &candidates)
{
    QSet<QString> realFolders{QString()};
    for (const Item &item : candidates) {
        const QString &name = item.status.name;
        // The names may be a server's. One whose folder is not in the plan could lead anywhere.
        if (!realFolders.contains(name.left(std::max<qsizetype>(name.lastIndexOf('/'), 0))))
            continue;
        const bool leadsOut = QStringList{"", ".", ".."}.contains(name.section('/', -1)) || name.startsWith('/');
        const QString obstacle = obstacleTo(leadsOut ? FileStatus() : item.status, item.replaced);
        const bool isSameLink =
            item.replaced && item.status.kind == Link && item.replaced->linkTarget == item.status.linkTarget;
        if (!obstacle.isEmpty()) {
            leaveOut(name, obstacle);
        } else if (item.status.kind == Folder) {
            realFolders.insert(name);
            if (!item.replaced)
                newFolders.append(item.status);
        } else if (!isSameLink) {
            items.append(item);
        }
    }
}

std::unique_ptr<CopyPlanner> planCopy(Direction direction, const QStringList &sources, const QString &folder)
{
    return std::make_unique<SourcesPlanner>(direction, sources, folder);
}

} // namespace slipway
