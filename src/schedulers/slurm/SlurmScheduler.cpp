#include "schedulers/slurm/SlurmScheduler.h"

#include "core/ArrayIndices.h"
#include "core/ShellQuote.h"
#include "core/Tr.h"
#include "schedulers/slurm/Accounting.h"
#include "schedulers/slurm/Clusters.h"
#include "schedulers/slurm/JobQueries.h"
#include "schedulers/slurm/LimitNames.h"
#include "schedulers/slurm/LogPath.h"
#include "schedulers/slurm/Poll.h"
#include "schedulers/slurm/Scontrol.h"
#include "schedulers/slurm/Submission.h"
#include "schedulers/slurm/UsageQueries.h"

#include <QRegularExpression>

#include <set>

namespace slipway::slurm {

QByteArray SlurmScheduler::detect() const
{
    // scontrol reads the configuration even for this, so it fails where Slurm is installed but not set up.
    return "unset SLURM_CLUSTERS; command -v sbatch && command -v squeue && scontrol show hostnames node";
}

Query<Snapshot> SlurmScheduler::poll(const PollRequest &request) const
{
    return pollQuery(request);
}

Query<Accounting> SlurmScheduler::accounting(Seconds finishedWithin, bool wantsPolicy) const
{
    return accountingQuery(finishedWithin, wantsPolicy);
}

Query<QList<GpuHolding>> SlurmScheduler::gpusOf(const QStringList &jobIds) const
{
    return {plainOutputPreamble + ("for job in " + shellJoin(jobIds)) + "; do scontrol -d -o show job \"$job\"; done",
            [](const CommandOutput &output) { return readGpuHoldings(QString::fromUtf8(output.out)); }};
}

/// Once an array's waiting tasks are cancelled, Slurm may list them under the array's bare id, as if that were a job.
/// Such a row gets the tasks that `previous` knew and that are now listed nowhere, or is dropped if there are none.
void SlurmScheduler::reconcile(Snapshot &snapshot, const Snapshot &previous) const
{
    const auto tasksIn = [&snapshot](const Snapshot &listing) {
        QMultiHash<QString, const Job *> tasks;
        for (const Job &job : listing.jobs) {
            if (job.user == snapshot.user && !job.arrayId().isEmpty())
                tasks.insert(job.arrayId().toString(), &job);
        }
        return tasks;
    };
    const QMultiHash<QString, const Job *> before = tasksIn(previous);
    const QMultiHash<QString, const Job *> now = tasksIn(snapshot);
    QList<Job> named;
    const auto isBare = [&](const Job &job) {
        return job.state == JobState::Cancelled && (before.contains(job.id) || now.contains(job.id));
    };
    for (const Job &job : std::as_const(snapshot.jobs)) {
        if (!isBare(job))
            continue;
        std::set<int> indices;
        for (const Job *task : before.values(job.id))
            std::ranges::copy(task->taskIndices(), std::inserter(indices, indices.end()));
        for (const Job *task : now.values(job.id)) {
            for (const int index : task->taskIndices())
                indices.erase(index);
        }
        if (!indices.empty())
            named.emplaceBack(job).id += "_[" + arrayLiteral(arrayOf({indices.begin(), indices.end()})) + ']';
    }
    snapshot.jobs.removeIf(isBare);
    snapshot.jobs += named;
}

Scheduler::ReasonTable SlurmScheduler::waitReasons() const
{
    using enum WaitReason;
    return {{"Resources", NextInLine},
            {"Priority", Priority},
            {"DependencyNever", DependencyNeverSatisfied},
            {"Dependency", Dependency},
            {"BeginTime", BeginTime},
            {"Completing", Completing},
            {"JobHeldUser", HeldByUser},
            {"JobHeldAdmin", HeldByAdmin},
            {".*held|JobHoldMax", LaunchFailed},
            {"JobArrayTaskLimit", ArrayThrottle},
            {"PartitionTimeLimit", PartitionTimeLimit},
            {"PartitionNodeLimit", PartitionNodeLimit},
            {"PartitionConfig|BadConstraints|MaxMemPerLimit", PartitionResources},
            {"Partition(Down|Inactive)", PartitionDown},
            {"Invalid(Account|QOS)|(Account|QOS)NotAllowed", AccountNotAllowed},
            {".*Reserved.for.maint", Maintenance},
            {"ReservationDeleted", Other},
            {"Reservation", Reservation},
            {"Nodes.required", NodesKeptForOthers},
            {"ReqNodeNotAvail|NodeDown", NodesUnavailable},
            {"Licenses", Licences},
            {"(QOS|Assoc)(Max.*Per(Job|Node)|Min)", JobLimit},
            {".*RunMin", UsageLimit},
            {".*(Minutes|GrpWall)", TimeBudget},
            {"QOS|Assoc|Max", UsageLimit}};
}

Query<QString> SlurmScheduler::submit(const JobScript &script, const QString &tag) const
{
    return submitQuery(script, tag);
}

Query<DryRun> SlurmScheduler::dryRun(const JobScript &script) const
{
    return dryRunQuery(script);
}

bool SlurmScheduler::blames(const QString &reason, const ResourceLimit &limit, bool isOfQos) const
{
    return reasonNames(reason, limit, isOfQos);
}

Query<std::optional<QString>> SlurmScheduler::findByTag(const QString &tag, Seconds age) const
{
    return findByTagQuery(tag, age);
}

Query<void> SlurmScheduler::control(JobAction action, const QStringList &jobIds) const
{
    return controlQuery(action, jobIds);
}

Query<void> SlurmScheduler::update(const QString &jobId, const JobChange &change) const
{
    return onClusterOf(jobId, [&change](const QString &id) { return updateQuery(id, change); });
}

Query<QList<TaskLog>> SlurmScheduler::locateLogs(const QString &jobId, LogStream stream,
                                                 const std::optional<KeptLogs> &kept) const
{
    return locateLogsQuery(jobId, stream, kept);
}

Query<QString> SlurmScheduler::logWithin(const QString &path, const QString &jobId, LogStream stream) const
{
    return path.contains("%S")
               ? onClusterOf(jobId, [stream](const QString &id) { return expandedLogQuery(id, stream); })
               : Query<QString>();
}

Query<JobSource> SlurmScheduler::fetchSource(const QString &jobId) const
{
    return onClusterOf(jobId, sourceQuery);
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

Query<QList<Job>> SlurmScheduler::everyonesRuns(TimeWindow window) const
{
    return everyonesRunsQuery(window);
}

Query<QHash<QString, MemoryUse>> SlurmScheduler::memoryInUse(const QList<Job> &running) const
{
    return memoryInUseQuery(running);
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
