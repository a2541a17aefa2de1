#include "backend/SavedBackend.h"

#include "backend/SnapshotFile.h"
#include "core/Files.h"
#include "core/Tr.h"
#include "schedulers/slurm/Listing.h"
#include "schedulers/slurm/Scontrol.h"
#include "schedulers/slurm/SlurmConf.h"
#include "schedulers/slurm/SlurmScheduler.h"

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

    ClusterLayout &layout = snapshot.layout;
    if (!confPath.isEmpty()) {
        const Result<ClusterLayout> configured = slurm::readSlurmConf(confPath);
        if (!configured)
            return fail(configured.error());
        layout.nodes += configured->nodes;
        layout.partitions += configured->partitions;
        layout.settings = layout.settings.isEmpty() ? configured->settings : layout.settings;
    }
    if (layout == ClusterLayout() && snapshot.jobs.isEmpty()) {
        return fail(ErrorKind::BadInput, Tr::tr("%1 holds nothing that Slipway can read.").arg(path),
                    snapshot.warnings.value(0, Tr::tr("It reads a snapshot, slurm.conf, the output of scontrol show, "
                                                      "and that of sinfo, squeue and sacct with its header line.")));
    }
    for (const QString &name : std::as_const(unrecognised))
        snapshot.warnings.append(Tr::tr("Skipped %1: its content is not recognised").arg(name));
    dropRepeats(layout.nodes, &Node::name);
    dropRepeats(layout.partitions, &Partition::name);
    dropRepeats(snapshot.jobs, &Job::id);
    if (!layout.partitions.isEmpty())
        layout.linkNodesToPartitions();
    return std::make_unique<SavedBackend>(std::move(snapshot));
}

Capabilities SavedBackend::capabilities() const
{
    static const slurm::SlurmScheduler scheduler;
    return {.scheduler = scheduler.name(), .dialect = &scheduler.dialect()};
}

SavedBackend::SavedBackend(Snapshot snapshot)
    : m_snapshot(share(std::move(snapshot)))
{}

} // namespace slipway
