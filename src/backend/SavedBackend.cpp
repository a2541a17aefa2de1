#include "backend/SavedBackend.h"

#include "backend/SnapshotFile.h"
#include "core/Files.h"
#include "core/Tr.h"
#include "schedulers/Registry.h"

#include <QDir>
#include <QSet>

#include <deque>

namespace slipway {
namespace {

constexpr qint64 maxSavedBytes = 256 << 20;

/// A folder may hold the same listing twice. The one that was read first stays.
template <typename T>
void dropRepeats(QList<T> &items, QString T::*key)
{
    QSet<QString> seen;
    QList<T> kept;
    for (const T &item : std::as_const(items)) {
        if (!seen.contains(item.*key))
            kept.append(item);
        seen.insert(item.*key);
    }
    items = std::move(kept);
}

/// Offers each file to every scheduler's reader, until one takes it.
class Readers
{
public:
    /// Last to first, since the scheduler that imitates others' commands is the least particular about their output.
    Readers()
    {
        for (const Scheduler *scheduler : allSchedulers()) {
            if (std::unique_ptr<SavedOutputReader> reader = scheduler->savedOutputReader())
                m_readers.emplace_front(std::move(reader), false);
        }
    }

    Result<bool> take(const QString &path, const QString &text, SavedOutput &saved)
    {
        for (auto &[reader, isUsed] : m_readers) {
            if (Result<bool> taken = reader->take(path, text, saved); taken != false) {
                isUsed = true;
                return taken;
            }
        }
        return false;
    }

    Result<> finish(SavedOutput &saved)
    {
        Result<> done;
        for (const auto &[reader, isUsed] : m_readers)
            done = done && isUsed ? reader->finish(saved) : done;
        return done;
    }

private:
    std::deque<std::pair<std::unique_ptr<SavedOutputReader>, bool>> m_readers;
};

} // namespace

Result<std::unique_ptr<ClusterBackend>> SavedBackend::open(const QString &path)
{
    const QFileInfoList files =
        QFileInfo(path).isDir() ? QDir(path).entryInfoList(QDir::Files, QDir::Time) : QFileInfoList{QFileInfo(path)};
    SavedOutput output{{.scheduler = {}}};
    Snapshot &snapshot = output.snapshot;
    QStringList unrecognised;
    Readers readers;
    for (const QFileInfo &file : files) {
        const Result<QString> text = readTextFile(file.filePath(), maxSavedBytes);
        if (!text)
            return fail(text.error());
        if (isSnapshotJson(*text) && files.size() == 1) {
            return readSnapshotJson(text->toUtf8()).map([](Snapshot saved) -> std::unique_ptr<ClusterBackend> {
                return std::make_unique<SavedBackend>(std::move(saved));
            });
        }
        snapshot.time = std::max(snapshot.time, fromEpoch(file.lastModified().toSecsSinceEpoch()));
        const Result<bool> isTaken = readers.take(file.absoluteFilePath(), *text, output);
        if (!isTaken)
            return fail(ErrorKind::BadInput, file.fileName() + ": " + isTaken.error().message, isTaken.error().advice);
        if (!*isTaken)
            unrecognised.append(file.fileName());
    }
    if (const Result<> finished = readers.finish(output); !finished)
        return fail(finished.error());

    ClusterLayout &layout = snapshot.layout;
    if (snapshot.scheduler.isEmpty()) {
        return fail(ErrorKind::BadInput, Tr::tr("%1 holds nothing that Slipway can read.").arg(path),
                    snapshot.warnings.value(0, Tr::tr("It reads a snapshot, slurm.conf, the output of scontrol show, "
                                                      "that of sinfo, squeue and sacct with its header line, and that "
                                                      "of qstat, pbsnodes, qhost and qacct.")));
    }
    for (const QString &name : std::as_const(unrecognised))
        snapshot.warnings.append(Tr::tr("Skipped %1: its content is not recognised").arg(name));
    dropRepeats(layout.nodes, &Node::name);
    dropRepeats(layout.partitions, &Partition::name);
    dropRepeats(snapshot.jobs, &Job::id);
    if (!layout.partitions.isEmpty())
        layout.linkNodesToPartitions();
    schedulerOf(snapshot.scheduler).interpret(snapshot.jobs);
    return std::make_unique<SavedBackend>(std::move(snapshot), output.pastJobs);
}

Capabilities SavedBackend::capabilities() const
{
    const Scheduler &scheduler = schedulerOf(m_snapshot->scheduler);
    return {.scheduler = scheduler.name(), .dialect = &scheduler.dialect()};
}

SavedBackend::SavedBackend(Snapshot snapshot, QList<PastJob> pastJobs)
    : m_snapshot(share(std::move(snapshot)))
    , m_pastJobs(std::move(pastJobs))
{}

Result<QList<PastJob>> SavedBackend::pastJobs(TimeWindow window)
{
    return m_pastJobs.isEmpty() ? ClusterBackend::pastJobs(window) : m_pastJobs;
}

} // namespace slipway
