#include "schedulers/slurm/SlurmScheduler.h"

#include "core/ArrayIndices.h"
#include "core/ShellQuote.h"
#include "schedulers/slurm/Poll.h"
#include "schedulers/slurm/Scontrol.h"

#include <QRegularExpression>

#include <set>

namespace slipway::slurm {

QByteArray SlurmScheduler::detect() const
{
    // scontrol reads the configuration even for this, so it fails where Slurm is installed but not set up.
    return "unset SLURM_CLUSTERS; command -v sbatch && command -v squeue && scontrol show hostnames node";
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
    return {{".*held|JobHoldMax", LaunchFailed},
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

bool SlurmScheduler::isJobId(const QString &text) const
{
    static const QRegularExpression syntax(R"(\A(\w[\w.-]*/)?[1-9]\d*(\+\d+|_\d+|_\[[\d,:%-]+\])?\z)");
    return syntax.match(text).hasMatch();
}

} // namespace slipway::slurm
