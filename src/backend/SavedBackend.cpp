#include "backend/SavedBackend.h"

#include "backend/SnapshotFile.h"
#include "core/Files.h"
#include "core/Tr.h"
#include "schedulers/gridengine/Saved.h"
#include "schedulers/pbs/Saved.h"
#include "schedulers/slurm/Listing.h"
#include "schedulers/slurm/Scontrol.h"
#include "schedulers/slurm/SlurmConf.h"

#include <QDir>
#include <QSet>

namespace slipway {
namespace {

constexpr qint64 mostSavedBytes = 256 << 20;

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

/// Gathers the output of PBS and Grid Engine.
class OtherSchedulers
{
public:
    /// False if the text is neither's.
    Result<bool> take(const QString &text)
    {
        return gridengine::addSaved(text, m_saved).and_then([&](bool isGridEngine) -> Result<bool> {
            if (isGridEngine)
                return true;
            return pbs::readAnyForm(text).map([this](const QList<pbs::Record> &records) {
                m_records += records;
                return !records.isEmpty();
            });
        });
    }

    /// Returns the jobs that have run.
    QList<PastJob> addTo(Snapshot &snapshot)
    {
        if (!m_records.isEmpty())
            pbs::addSaved(m_records, m_saved);
        const Snapshot &read = m_saved.snapshot;
        if (read.scheduler == SchedulerKind::Slurm)
            return {};
        snapshot.scheduler = read.scheduler;
        snapshot.layout = read.layout;
        snapshot.jobs += read.jobs;
        snapshot.warnings += read.warnings;
        return m_saved.pastJobs;
    }

private:
    SavedOutput m_saved;
    QList<pbs::Record> m_records;
};

} // namespace

Result<std::unique_ptr<ClusterBackend>> SavedBackend::open(const QString &path)
{
    const QFileInfoList files =
        QFileInfo(path).isDir() ? QDir(path).entryInfoList(QDir::Files, QDir::Time) : QFileInfoList{QFileInfo(path)};
    Snapshot snapshot;
    QString confPath;
    QStringList unrecognised;
    Snapshot tables; // They say less than scontrol, so they come after it.
    std::optional<Instant> listedAt;
    OtherSchedulers others;
    for (const QFileInfo &file : files) {
        const Result<QString> text = readTextFile(file.filePath(), mostSavedBytes);
        if (!text)
            return fail(text.error());
        if (isSnapshotJson(*text) && files.size() == 1) {
            return readSnapshotJson(text->toUtf8()).map([](Snapshot saved) -> std::unique_ptr<ClusterBackend> {
                return std::make_unique<SavedBackend>(std::move(saved));
            });
        }
        tables.time = snapshot.time = std::max(snapshot.time, fromEpoch(file.lastModified().toSecsSinceEpoch()));
        const Result<bool> isOthers = others.take(*text);
        if (!isOthers)
            return fail(ErrorKind::BadInput, file.fileName() + ": " + isOthers.error().message,
                        isOthers.error().advice);
        if (*isOthers)
            continue;
        if (slurm::isScontrolOutput(*text)) {
            slurm::readScontrol(*text, snapshot);
            listedAt = std::max(listedAt, slurm::momentOfListing(*text));
        } else if (slurm::isSlurmConf(*text)) {
            confPath = confPath.isEmpty() || file.fileName() == "slurm.conf" ? file.filePath() : confPath;
        } else if (!slurm::readListing(*text, tables) && file.suffix() != "conf") {
            unrecognised.append(file.fileName());
        }
    }
    // Saved times name no zone, so only a moment by the same clock gives the right elapsed times.
    snapshot.time = listedAt.value_or(snapshot.time);
    snapshot.jobs += tables.jobs;
    snapshot.layout.nodes += tables.layout.nodes;
    snapshot.layout.partitions += tables.layout.partitions;
    snapshot.warnings += tables.warnings;
    const QList<PastJob> pastJobs = others.addTo(snapshot);

    ClusterLayout &layout = snapshot.layout;
    if (!confPath.isEmpty()) {
        const Result<ClusterLayout> configured = slurm::readSlurmConf(confPath);
        if (!configured)
            return fail(configured.error());
        layout.nodes += configured->nodes;
        layout.partitions += configured->partitions;
        layout.settings = layout.settings.isEmpty() ? configured->settings : layout.settings;
    }
    if (layout == ClusterLayout() && snapshot.jobs.isEmpty() && snapshot.scheduler == SchedulerKind::Slurm) {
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
    return std::make_unique<SavedBackend>(std::move(snapshot), pastJobs);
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
