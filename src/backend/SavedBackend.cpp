#include "backend/SavedBackend.h"

#include "backend/Paste.h"
#include "backend/SnapshotFile.h"
#include "core/LineReader.h"
#include "core/Tr.h"
#include "schedulers/Registry.h"

#include <QDir>

#include <deque>
#include <unordered_set>

namespace slipway {
namespace {

/// A folder may hold the same listing twice. The one that was read first stays.
template <typename T>
void dropRepeats(QList<T> &items, QString T::*key)
{
    std::unordered_set<QString> seen;
    items.removeIf([&](const T &item) { return !seen.insert(item.*key).second; });
}

/// Offers the output of each command in each file to every scheduler's reader, until one takes it.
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

    Result<> read(const QFileInfo &file, const QString &text)
    {
        saved.snapshot.time = std::max(saved.snapshot.time, fromEpoch(file.lastModified().toSecsSinceEpoch()));
        const QList<PastedOutput> outputs = outputsIn(text);
        for (const auto &[output, linesAbove] : outputs) {
            saved.linesAbove = linesAbove;
            if (isSnapshotJson(output) && snapshotJson.isEmpty()) {
                snapshotJson = output.toUtf8();
                snapshotName = file.fileName();
                continue;
            }
            const Result<bool> isTaken = take(file.absoluteFilePath(), output);
            if (!isTaken)
                return fail(ErrorKind::BadInput, file.fileName() + ": " + isTaken.error().message,
                            isTaken.error().advice);
            if (!*isTaken)
                skip(outputs.size() == 1 ? file.fileName()
                                         : Tr::tr("the part of %1 that starts with \"%2\"")
                                               .arg(file.fileName(), output.left(200).simplified().left(40)));
        }
        return {};
    }

    Result<> finish()
    {
        Result<> done;
        for (const auto &[reader, isUsed] : m_readers)
            done = done && isUsed ? reader->finish(saved) : done;
        return done;
    }

    void skip(const QString &what) { skipped.append(Tr::tr("Skipped %1: its content is not recognised").arg(what)); }

    SavedOutput saved{{.scheduler = {}}};
    QByteArray snapshotJson; ///< The first of Slipway's own snapshots.
    QString snapshotName;
    QStringList skipped;

private:
    Result<bool> take(const QString &path, const QString &text)
    {
        for (auto &[reader, isUsed] : m_readers) {
            if (Result<bool> taken = reader->take(path, text, saved); taken != false) {
                isUsed = true;
                return taken;
            }
        }
        return false;
    }

    std::deque<std::pair<std::unique_ptr<SavedOutputReader>, bool>> m_readers;
};

} // namespace

Result<std::unique_ptr<ClusterBackend>> SavedBackend::open(const QString &path)
{
    const QFileInfoList files =
        QFileInfo(path).isDir() ? QDir(path).entryInfoList(QDir::Files, QDir::Time) : QFileInfoList{QFileInfo(path)};
    Readers readers;
    for (const QFileInfo &file : files) {
        const Result<QString> text = LineReader(file.filePath(), maxSavedBytes).readAll();
        if (!text && files.size() > 1 && file.size() <= maxSavedBytes)
            readers.skipped.append(text.error().message);
        else if (const Result<> read = text.and_then(std::bind_front(&Readers::read, &readers, file)); !read)
            return fail(read.error());
    }
    if (const Result<> finished = readers.finish(); !finished)
        return fail(finished.error());

    Snapshot &snapshot = readers.saved.snapshot;
    if (snapshot.scheduler.isEmpty() && !readers.snapshotJson.isEmpty()) {
        return readSnapshotJson(readers.snapshotJson)
            .map([&readers](Snapshot saved) -> std::unique_ptr<ClusterBackend> {
                saved.warnings += readers.skipped;
                return std::make_unique<SavedBackend>(std::move(saved));
            });
    }
    if (snapshot.scheduler.isEmpty()) {
        return fail(ErrorKind::BadInput, Tr::tr("%1 holds nothing that Slipway can read.").arg(path),
                    snapshot.warnings.value(0, Tr::tr("It reads a snapshot, slurm.conf, the output of scontrol show, "
                                                      "that of sinfo, squeue and sacct with its header line, and that "
                                                      "of qstat, pbsnodes, qhost and qacct.")));
    }
    if (!readers.snapshotJson.isEmpty())
        readers.skipped.append(Tr::tr("Skipped %1: a snapshot can only be opened alone").arg(readers.snapshotName));
    snapshot.warnings += readers.skipped;
    ClusterLayout &layout = snapshot.layout;
    dropRepeats(layout.nodes, &Node::name);
    dropRepeats(layout.partitions, &Partition::name);
    dropRepeats(snapshot.jobs, &Job::id);
    if (!layout.partitions.isEmpty())
        layout.linkNodesToPartitions();
    schedulerOf(snapshot.scheduler).interpret(snapshot.jobs);
    return std::make_unique<SavedBackend>(std::move(snapshot), readers.saved.pastJobs);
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
