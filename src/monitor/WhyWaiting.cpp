#include "core/Tr.h"
#include "core/Units.h"
#include "monitor/Explanation.h"
#include "policy/Access.h"

namespace slipway {
namespace {

Explanation explainReason(const Job &job)
{
    const QString sooner = Tr::tr("A smaller request for time, memory or cores can let backfill start it sooner.");
    const QString again = Tr::tr("Cancel it, and submit it again with a request that fits.");
    using enum WaitReason;
    switch (job.waitReason) {
    case None:
        return {job.state == JobState::Held ? Tr::tr("It is on hold.")
                                            : Tr::tr("The scheduler has not looked at it yet.")};
    case NextInLine: return {Tr::tr("It is next in the queue, and waits for resources to become free."), sooner};
    case Resources: return {Tr::tr("It waits for resources to become free: %1.").arg(job.reason), sooner};
    case Priority: return {Tr::tr("Other jobs are ahead of it in the queue."), sooner};
    case NodesKeptForOthers:
        return {Tr::tr("The nodes that it needs are out of service, or are kept for another partition's jobs.")};
    case NodesUnavailable:
        return {Tr::tr("Nodes that it needs are drained, down or reserved."),
                Tr::tr("Wait for them, or ask for other nodes.")};
    case Maintenance:
        return {Tr::tr("It would still be running when maintenance begins."),
                Tr::tr("With a time limit that ends before then, it could start sooner.")};
    case Reservation: return {Tr::tr("It waits for its reservation to begin.")};
    case Licences: return {Tr::tr("All the licences that it needs are in use.")};
    case Dependency:
        return {Tr::tr("It waits for its dependencies: %1.").arg(job.extras->dependency),
                Tr::tr("It can start once these dependencies are met.")};
    case DependencyNeverSatisfied:
        return {Tr::tr("A job that it waits for did not end as required (%1).").arg(job.extras->dependency),
                Tr::tr("Fix the job that it depends on, and submit both again."), true};
    case BeginTime:
        return {job.restarts > 0 ? Tr::tr("It was put back in the queue, and rests a moment before it may start again.")
                                 : Tr::tr("Its begin time has not been reached.")};
    case HeldByUser: return {Tr::tr("It is on hold."), Tr::tr("Release it to let it start.")};
    case HeldByAdmin: return {Tr::tr("The cluster's staff have put it on hold."), Tr::tr("Only they can release it.")};
    case LaunchFailed:
        return {Tr::tr("It failed to start, and has been put on hold."), Tr::tr("Release it to try again.")};
    case LaunchError:
        return {Tr::tr("It failed to start, and has been put on hold. %1").arg(job.reason.section(": ", 1)),
                Tr::tr("Fix the cause, and release it to try again.")};
    case ArrayThrottle:
        return {Tr::tr("The array is at its limit of concurrent tasks."),
                Tr::tr("The next one starts when one of those ends.")};
    case PartitionTimeLimit: return {Tr::tr("It asks for more time than the partition allows."), again, true};
    case PartitionNodeLimit:
        return {Tr::tr("It asks for more nodes than the partition allows or has in service, or for too few."), again};
    case PartitionResources: return {Tr::tr("It asks for something that the partition does not have."), again, true};
    case PartitionDown:
        return {Tr::tr("The partition is closed at present."), Tr::tr("Wait for it to open, or use another one.")};
    case ClusterResources: return {Tr::tr("It asks for something that the cluster does not have."), again, true};
    case AccountNotAllowed: return {Tr::tr("Its account or QOS may not be used here."), again, true};
    case JobLimit: return {Tr::tr("It breaks a per-job minimum or maximum of its QOS or account."), again, true};
    case UsageLimit:
        return {Tr::tr("You or your group have reached a usage limit: %1.").arg(job.reason),
                Tr::tr("It can start when other jobs of yours or your group's end.")};
    case TimeBudget:
        return {Tr::tr("Your account's allowance of computing time would be exceeded."),
                Tr::tr("Ask for less time, or ask whoever manages the account.")};
    case Completing:
    case Other: break;
    }
    return {Tr::tr("The scheduler gives this reason: %1.").arg(job.reason)};
}

std::optional<Explanation> explainInDetail(const Job &job, const Snapshot &snapshot)
{
    if (job.waitsForALimit())
        return explainLimit(job, snapshot);
    Explanation explanation = explainReason(job);
    const Partition *partition = snapshot.layout.findPartition(job.partition);
    const Reservation *own = snapshot.layout.findReservation(job.extras->reservation);
    const Reservation *maintenance = nextMaintenance(snapshot);
    if (job.waitReason == WaitReason::PartitionTimeLimit && partition && partition->maxTime &&
        job.timeLimit > partition->maxTime) {
        explanation.cause =
            Tr::tr("It asks for %1, and %2 allows at most %3.")
                .arg(displayDuration(*job.timeLimit), partition->name, displayDuration(*partition->maxTime));
    } else if (job.waitReason == WaitReason::Reservation && own && own->start > snapshot.time) {
        explanation.cause = Tr::tr("It waits for the reservation %1, which begins in %2.")
                                .arg(own->name, displayDuration(own->start - snapshot.time));
    } else if (job.waitReason == WaitReason::Maintenance && maintenance) {
        explanation.cause += ' ' + describeMaintenance(*maintenance, snapshot.time);
    } else {
        return {};
    }
    return explanation;
}

} // namespace

bool isContender(const Job &job)
{
    using enum WaitReason;
    return job.state == JobState::Pending &&
           std::ranges::count(std::array{None, NextInLine, Resources, Priority, NodesKeptForOthers}, job.waitReason) >
               0;
}

Explanation explainWait(const Job &job, const Snapshot &snapshot, const QStringList &obstacles)
{
    const std::optional<Explanation> detailed = job.isElsewhere() ? std::nullopt : explainInDetail(job, snapshot);
    Explanation explanation = detailed.value_or(explainReason(job));
    // Slurm says that a job waits for room only if it could run. The others say so of any job.
    const bool leavesItOpen =
        explanation.isHopeless || job.waitsForALimit() ||
        std::ranges::count(std::array{WaitReason::None, WaitReason::Resources, WaitReason::PartitionNodeLimit},
                           job.waitReason) > 0;
    if (!detailed && !obstacles.isEmpty() && leavesItOpen && !job.extras->expectedStart)
        explanation = {obstacles.join(' '), Tr::tr("Cancel it, and submit it again with a request that fits."), true};
    if (explanation.isHopeless)
        explanation.cause.prepend(Tr::tr("It will never start.") + ' ');
    return explanation;
}

QList<const Job *> jobsAhead(const Job &job, const Snapshot &snapshot)
{
    const QStringList partitions = job.partition.split(',');
    const auto rank = [](const Job *ranked) {
        return std::tuple(-ranked->priority.value_or(0), ranked->submitted, ranked->id.size(), QStringView(ranked->id));
    };
    const auto competes = [&](const Job &other) {
        if (!other.partition.contains(',') && partitions.size() == 1)
            return other.partition == job.partition;
        return std::ranges::any_of(QStringView(other.partition).tokenize(u','),
                                   [&partitions](QStringView name) { return partitions.contains(name); });
    };
    if (!isContender(job) || job.isElsewhere())
        return {};
    // The ranks are copied out, since sorting would otherwise wait on memory.
    const auto own = rank(&job);
    std::vector<std::pair<decltype(rank(&job)), const Job *>> ranked;
    for (const Job &other : snapshot.jobs) {
        if (other.state == JobState::Pending && competes(other) && rank(&other) < own && isContender(other) &&
            !other.isElsewhere())
            ranked.emplace_back(rank(&other), &other);
    }
    std::ranges::sort(ranked);
    QList<const Job *> ahead;
    for (const auto &entry : ranked)
        ahead.append(entry.second);
    return ahead;
}

} // namespace slipway
