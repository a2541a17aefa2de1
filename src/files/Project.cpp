#include "files/Project.h"

#include "core/Log.h"
#include "core/ShellQuote.h"
#include "core/Tr.h"
#include "files/IgnoreRules.h"
#include "files/SyncRecord.h"

#include <QCryptographicHash>
#include <QDir>
#include <QLockFile>
#include <QSet>

namespace slipway {
namespace {

using enum FileStatus::Kind;
using Item = CopyPlan::Item;
using Stamp = SyncRecord::Stamp;

/// Modes are copied as they are, except that nothing becomes writable by everyone, as all is on a Windows disk.
constexpr int projectUmask = 0002;

class ProjectPlanner final : public CopyPlanner
{
public:
    ProjectPlanner(ProjectSync project, Direction direction, std::optional<Instant> resultsSince,
                   std::function<Result<QStringList>()> waitingJobs)
        : m_project(std::move(project))
        , m_isPush(direction == Direction::Up)
        , m_resultsSince(resultsSince)
        , m_waitingJobs(std::move(waitingJobs))
    {}

    Result<CopyPlan> plan(RemoteFiles &remote) override
    {
        LocalTree here;
        RemoteTree there(remote);
        FileTree &from = m_isPush ? static_cast<FileTree &>(here) : there;
        FileTree &to = m_isPush ? static_cast<FileTree &>(there) : here;
        CopyPlan made{.umask = projectUmask, .resumes = true};
        return open()
            .and_then([&] { return m_isPush ? walkHere() : walkThere(there); })
            .and_then([&](QList<FileStatus> &&sources) { return compare(std::move(sources), to, made); })
            .and_then([&](QList<Item> &&items) { return settleDoubts(std::move(items), from, to, made); })
            .and_then([&](const QList<Item> &items) { return complete(items, made); })
            .map([&made] { return std::move(made); });
    }

    void notePlaced(const Item &item) override
    {
        const Stamp given = Stamp::of(item.status);
        note(item.status.name, {given.bytes, given.modifiedNs, m_sourceModes.value(item.status.name, given.mode)},
             given, !m_isPush);
    }

    void finish() override
    {
        // Without the record, the next transfer finds the same by comparing.
        if (const Result<> saved = m_record ? m_record->save() : Result<>(); !saved)
            qCWarning(transportLog).noquote() << saved.error().message;
        m_lock.reset();
    }

private:
    [[nodiscard]] const QString &source() const { return m_isPush ? m_project.local : m_project.remote; }
    [[nodiscard]] const QString &target() const { return m_isPush ? m_project.remote : m_project.local; }

    Result<> open()
    {
        if (m_resultsSince && !QFileInfo(m_project.local).isDir())
            return fileFault(m_project.local, Tr::tr("The project's folder is no longer there."));
        const QString pair =
            QDir::cleanPath(QDir(m_project.local).absolutePath()) + '\n' + QDir::cleanPath(m_project.remote);
        const QString path = m_project.kept.pathFor(
            QString::fromLatin1(QCryptographicHash::hash(pair.toUtf8(), QCryptographicHash::Sha256).toHex()) +
            ".project");
        m_record.emplace(path);
        if (path.isEmpty())
            return {};
        m_lock.emplace(path + (m_isPush ? ".push" : ".pull"));
        m_lock->setStaleLockTime(0);
        if (!m_lock->tryLock() && m_lock->error() == QLockFile::LockFailedError)
            return fail(ErrorKind::Refused, Tr::tr("Another transfer of this project is in progress."));
        return {};
    }

    [[nodiscard]] Result<QList<FileStatus>> walkHere() const
    {
        IgnoreRules rules(m_project.local);
        return LocalTree::walk(m_project.local, [&rules](const FileStatus &status) {
            const QStringView name = QStringView(status.name).sliced(status.name.lastIndexOf('/') + 1);
            return name == u".git" || name.startsWith(QLatin1String(partialPrefix)) ||
                   rules.ignores(status.name, status.kind == Folder);
        });
    }

    [[nodiscard]] Result<QList<FileStatus>> walkThere(RemoteTree &there) const
    {
        QStringList pruned{".git", partialPrefix + QString('*')};
        QByteArray recent;
        if (m_resultsSince) {
            pruned += {".venv", "venv", ".conda", "__pycache__", "node_modules", ".ipynb_checkpoints", ".nfs*"};
            recent = R"( \( -type d -o -newerct @)" + QByteArray::number(toEpoch(*m_resultsSince)) + R"( \))";
        }
        QByteArrayList names;
        for (const QString &name : std::as_const(pruned))
            names.append("-name " + shellQuote(name));
        return there.walk(m_project.remote, R"( \( )" + names.join(" -o ") + R"( \) -prune -o)" + recent);
    }

    /// The source's stamp, and the target's.
    [[nodiscard]] std::optional<std::pair<Stamp, Stamp>> recorded(const QString &name) const
    {
        const std::optional<SyncRecord::Pair> pair = m_record->find(name);
        if (!pair)
            return {};
        return m_isPush ? std::pair(pair->local, pair->remote) : std::pair(pair->remote, pair->local);
    }

    [[nodiscard]] bool wasPulled(const QString &name) const
    {
        return m_record->find(name).value_or(SyncRecord::Pair()).wasPulled;
    }

    void note(const QString &name, const Stamp &ofSource, const Stamp &ofTarget, std::optional<bool> isPulled = {})
    {
        m_record->set(
            name, {m_isPush ? ofSource : ofTarget, m_isPush ? ofTarget : ofSource, isPulled.value_or(wasPulled(name))});
    }

    /// Gives the folders, and the files that may have to be copied.
    Result<QList<Item>> compare(QList<FileStatus> sources, FileTree &to, CopyPlan &made)
    {
        if (sources.isEmpty() || sources.first().kind != Folder)
            return fileFault(source(), Tr::tr("It is not a folder."));
        made.folderMode = FileTree::modeFor(sources.takeFirst(), {}) | FileTree::ownerBits;
        const QSet<QString> misfits = made.leaveOutMisfits(sources, to);
        sources.removeIf([&misfits](const FileStatus &status) { return misfits.contains(status.name); });
        QStringList names{"."};
        for (const FileStatus &status : std::as_const(sources))
            names.append(status.name);
        return to.statusOf(target(), names).map([&](const QHash<QString, FileStatus> &present) {
            made.hasFolder = present.contains(".");
            QList<Item> items;
            for (const FileStatus &status : std::as_const(sources)) {
                const auto found = present.constFind(status.name);
                Item item{{}, status, found == present.cend() ? std::nullopt : std::optional(*found)};
                if (isCandidate(item)) {
                    item.source = joinPath(source(), status.name);
                    items.append(std::move(item));
                }
            }
            return items;
        });
    }

    /// Where the target is not known to be as it was left, the item is marked as needing consent.
    bool isCandidate(Item &item)
    {
        const QString &name = item.status.name;
        const auto last = recorded(name);
        const Stamp ours = Stamp::of(item.status);
        const bool staysDeleted =
            (m_isPush ? !m_project.restoresResults : m_resultsSince.has_value()) && wasPulled(name);
        if (!item.replaced)
            return !(staysDeleted && last && ours.isCopyOf(last->first));
        if (item.status.kind == Folder || item.replaced->kind == Folder || item.replaced->kind == Other)
            return true;

        const Stamp theirs = Stamp::of(*item.replaced);
        const bool isTargetAsLeft = last && theirs.isCopyOf(last->second);
        const bool isSame = ours.hasContentOf(theirs) || (isTargetAsLeft && ours.isCopyOf(last->first));
        const bool hasNewMode = last && (ours.mode & ~projectUmask) != (last->first.mode & ~projectUmask) &&
                                (ours.mode & ~projectUmask) != theirs.mode;
        if (isSame && !hasNewMode) {
            note(name, ours, theirs);
            return false;
        }
        item.needsConsent = !isSame && (!isTargetAsLeft || (m_resultsSince && !wasPulled(name)));
        if (!item.needsConsent) {
            // A chmod at the other end stays, until the mode changes at this one.
            m_sourceModes.insert(name, ours.mode);
            item.status.mode = hasNewMode || item.replaced->kind == Link ? ours.mode : theirs.mode;
            item.replaced->mode = FileTree::allBits;
            item.replaced->isWritable = true;
        }
        return true;
    }

    /// Files of one size may be the same although their times differ, as after a checkout or a copy by other means.
    Result<QList<Item>> settleDoubts(QList<Item> items, FileTree &from, FileTree &to, CopyPlan &made)
    {
        QStringList names;
        for (const Item &item : std::as_const(items)) {
            if (item.needsConsent && item.status.kind == File && item.replaced->kind == File &&
                item.status.version.bytes == item.replaced->version.bytes)
                names.append(item.status.name);
        }
        const Result<QByteArrayList> ours = names.isEmpty() ? QByteArrayList() : from.checksums(source(), names);
        const Result<QByteArrayList> theirs = names.isEmpty() || !ours ? ours : to.checksums(target(), names);
        if (!theirs)
            return fail(theirs.error());
        QSet<QString> same;
        for (qsizetype index = 0; index < names.size(); ++index) {
            if (!ours->at(index).isEmpty() && ours->at(index) == theirs->at(index))
                same.insert(names[index]);
        }

        items.removeIf([&](const Item &item) {
            const QString &name = item.status.name;
            if (same.contains(name)) {
                note(name, Stamp::of(item.status), Stamp::of(*item.replaced));
                return true;
            }
            const auto last = recorded(name);
            const bool isKept =
                item.needsConsent && !m_project.overwrites && last && Stamp::of(item.status).isCopyOf(last->first);
            if (isKept)
                made.keptFiles.append(name);
            return isKept;
        });
        return items;
    }

    Result<> complete(const QList<Item> &items, CopyPlan &made) const
    {
        made.take(items);
        if (m_resultsSince) {
            QSet<QString> needed;
            for (const Item &item : std::as_const(made.items)) {
                for (QString folder = item.status.name; folder.contains('/');)
                    needed.insert(folder = folder.section('/', 0, -2));
            }
            made.newFolders.removeIf([&needed](const FileStatus &folder) { return !needed.contains(folder.name); });
        }
        if (!m_waitingJobs ||
            std::ranges::none_of(made.items, [](const Item &item) { return item.replaced.has_value(); }))
            return {};
        return m_waitingJobs().map([&made](const QStringList &ids) { made.waitingJobs = ids; });
    }

    ProjectSync m_project;
    bool m_isPush;
    std::optional<Instant> m_resultsSince;
    std::function<Result<QStringList>()> m_waitingJobs;
    std::optional<SyncRecord> m_record;
    std::optional<QLockFile> m_lock;
    QHash<QString, int> m_sourceModes; ///< Of the files that are given another.
};

} // namespace

std::shared_ptr<Copier> ProjectSync::push(std::function<Result<QStringList>()> waitingJobs) const
{
    return Copier::makeUpload(
        std::make_unique<ProjectPlanner>(*this, Direction::Up, std::nullopt, std::move(waitingJobs)), remote);
}

std::shared_ptr<Copier> ProjectSync::pull() const
{
    return Copier::makeDownload(std::make_unique<ProjectPlanner>(*this, Direction::Down, std::nullopt, nullptr), local);
}

std::shared_ptr<Copier> ProjectSync::pullResults(Instant since) const
{
    constexpr std::chrono::minutes clockSkew{2}; // Between the scheduler and the file server.
    return Copier::makeDownload(std::make_unique<ProjectPlanner>(*this, Direction::Down, since - clockSkew, nullptr),
                                local);
}

} // namespace slipway
