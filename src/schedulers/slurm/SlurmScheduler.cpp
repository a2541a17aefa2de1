#include "schedulers/slurm/SlurmScheduler.h"

#include "core/Tr.h"
#include "schedulers/slurm/Clusters.h"
#include "schedulers/slurm/JobQueries.h"
#include "schedulers/slurm/LogPath.h"
#include "schedulers/slurm/Poll.h"
#include "schedulers/slurm/Submission.h"
#include "schedulers/slurm/UsageQueries.h"

#include <QRegularExpression>

namespace slipway::slurm {

Query<bool> SlurmScheduler::detect() const
{
    // scontrol reads the configuration even for this, so it fails where Slurm is installed but not set up.
    return {"unset SLURM_CLUSTERS; command -v sbatch && command -v squeue && scontrol show hostnames node",
            [](const CommandOutput &output) { return output.status == 0; }};
}

Query<Snapshot> SlurmScheduler::poll(const PollExtras &extras) const
{
    return pollQuery(extras);
}

Query<QString> SlurmScheduler::submit(const JobScript &script, const QString &tag) const
{
    return submitQuery(script, tag);
}

Query<std::optional<QString>> SlurmScheduler::findByTag(const QString &tag, Seconds age) const
{
    return findByTagQuery(tag, age);
}

Query<void> SlurmScheduler::control(JobAction action, const QStringList &jobIds) const
{
    return controlQuery(action, jobIds);
}

Query<QString> SlurmScheduler::locateLog(const QString &jobId, LogStream stream) const
{
    return onClusterOf(jobId, [stream](const QString &id) { return locateLogQuery(asArguments(id).first(), stream); });
}

Query<std::optional<QByteArray>> SlurmScheduler::fetchScript(const QString &jobId) const
{
    return onClusterOf(jobId, scriptQuery);
}

Query<JobRecord> SlurmScheduler::fetchRecord(const QString &jobId) const
{
    return onClusterOf(jobId, recordQuery);
}

Query<QList<Job>> SlurmScheduler::finishedJobs(const QStringList &jobIds) const
{
    return finishedJobsQuery(jobIds);
}

Query<QList<PastJob>> SlurmScheduler::pastJobs(TimeWindow window) const
{
    return pastJobsQuery(window);
}

Query<QHash<QString, MemoryUse>> SlurmScheduler::memoryInUse() const
{
    return memoryInUseQuery();
}

Query<QList<GpuReading>> SlurmScheduler::measureGpus(const QString &jobId) const
{
    if (JobId(jobId).cluster().isEmpty())
        return gpuReadingsQuery(jobId);
    return {":", [](const CommandOutput &) -> Result<QList<GpuReading>> {
                return fail(ErrorKind::Refused,
                            Tr::tr("GPUs can be measured only on the cluster that you are connected to."));
            }};
}

bool SlurmScheduler::isJobId(const QString &text) const
{
    static const QRegularExpression syntax(R"(\A(\w[\w.-]*/)?[1-9]\d*(\+\d+|_\d+|_\[[\d,:%-]+\])?\z)");
    return syntax.match(text).hasMatch();
}

} // namespace slipway::slurm
