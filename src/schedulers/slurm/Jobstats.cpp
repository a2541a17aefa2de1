#include "schedulers/slurm/Jobstats.h"

#include "core/Gzip.h"
#include "schedulers/slurm/StepPeaks.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace slipway::slurm {
namespace {

constexpr QStringView prefix = u"JS1:";

std::optional<qint64> mibOf(const QJsonValue &bytes)
{
    constexpr double pebibyte = 1 << 30;
    const double mib = std::ldexp(bytes.toDouble(-1), -20);
    return mib >= 0 && mib < pebibyte ? std::optional(roundedUp(mib).value_or(0)) : std::nullopt;
}

void addGpus(QList<GpuUsage> &gpus, const QString &node, const QJsonValue &figures)
{
    for (const QString &index : figures[u"gpu_total_memory"].toObject().keys()) {
        // A MIG slice has none.
        const double percent = figures[u"gpu_utilization"][index].toDouble(-1);
        gpus.append({.name = node + ':' + index,
                     .meanPercent = percent >= 0 && percent <= 100 ? std::optional(qRound64(percent)) : std::nullopt,
                     .peakMiB = mibOf(figures[u"gpu_used_memory"][index]),
                     .memoryMiB = mibOf(figures[u"gpu_total_memory"][index])});
    }
}

/// jobstats leaves out the page cache, and sees what was started outside Slurm's steps.
void settlePeak(PastJob &job)
{
    qint64 sum = 0;
    for (const NodePeak &peak : std::as_const(job.nodePeaks))
        sum += peak.mib;
    if (sum == 0 || job.nodePeaks.size() != job.nodeCount || job.wasKilledForMemory)
        return;
    // What accounting measured beyond that was a spike between two of jobstats' samples.
    const bool isInDoubt = !job.peakMemoryMiB || job.peakDoubt != PeakDoubt::None;
    if (!isInDoubt || (job.peakDoubt != PeakDoubt::PageCache && job.peakMemoryMiB > sum))
        return;
    job.peakMemoryMiB = sum;
    job.peakField = "jobstats";
    job.peakDoubt = PeakDoubt::None;
    if (job.nodeCount > 1)
        job.nodePeakMiB = std::ranges::max(job.nodePeaks, {}, &NodePeak::mib).mib;
}

} // namespace

void addJobstats(PastJob &job, QStringView comment)
{
    constexpr qsizetype maxExpansion = 100;
    if (!comment.startsWith(prefix))
        return;
    const std::optional<QByteArray> json =
        gunzip(QByteArray::fromBase64(comment.sliced(prefix.size()).toLatin1()), maxExpansion * comment.size());
    const QJsonObject nodes = QJsonDocument::fromJson(json.value_or(QByteArray()))[u"nodes"].toObject();
    QList<GpuUsage> gpus;
    for (auto node = nodes.begin(); node != nodes.end(); ++node) {
        const QJsonValue figures = node.value();
        if (const std::optional<qint64> mib = mibOf(figures[u"used_memory"]))
            job.nodePeaks.append({node.key(), *mib});
        addGpus(gpus, node.key(), figures);
    }
    if (!gpus.isEmpty())
        job.gpuUsage = gpus;
    settlePeak(job);
}

} // namespace slipway::slurm
