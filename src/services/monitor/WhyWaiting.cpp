#include "core/Tr.h"
#include "core/Units.h"
#include "services/monitor/Explanation.h"

#include <QRegularExpression>

namespace slipway {
namespace {

Explanation explainReason(const Job &job)
{
    const QString sooner = Tr::tr("Asking for less time, memory or cores lets a job slip into a gap sooner.");
    const QString again = Tr::tr("Cancel it, and submit it again with a request that fits.");
    const QList<std::pair<const char *, Explanation>> known{
        {"Resources", {Tr::tr("It is next in line, and waits for running jobs to free enough room."), sooner}},
        {"Insufficient amount|Not enough free|No available resources|cannot run .*offers only|cannot run in PE|.*is "
         "full",
         {Tr::tr("It waits for running jobs to free enough room: %1.").arg(job.reason), sooner}},
        {"Can Never Run", {Tr::tr("It asks for something that the cluster does not have."), again, true}},
        {"Error",
         {Tr::tr("It failed to start, and has been put on hold. %1").arg(job.reason.section(": ", 1)),
          Tr::tr("Mend the cause, and release it to try again.")}},
        {".*(has reached|would exceed|exceeds limit)",
         {Tr::tr("You or your group already use as much as is allowed at once: %1.").arg(job.reason),
          Tr::tr("It can start when other jobs of yours or your group's end.")}},
        {"Priority|Job would conflict", {Tr::tr("Other jobs are ahead of it in the queue."), sooner}},
        {"DependencyNever",
         {Tr::tr("A job that it waits for did not end as required (%1).").arg(job.dependency),
          Tr::tr("Cancel it, and submit it again without that dependency."), true}},
        {"Dependency",
         {Tr::tr("It waits for other jobs: %1.").arg(job.dependency),
          Tr::tr("It joins the queue when they get there.")}},
        {"BeginTime", {Tr::tr("It was told not to start before a certain time.")}},
        {"JobHeldUser", {Tr::tr("It is on hold."), Tr::tr("Release it to let it start.")}},
        {"JobHeldAdmin", {Tr::tr("The cluster's staff have put it on hold."), Tr::tr("Only they can release it.")}},
        {".*held|JobHoldMax",
         {Tr::tr("It failed to start, and has been put on hold."), Tr::tr("Release it to try again.")}},
        {"JobArrayTaskLimit",
         {Tr::tr("The array already runs as many tasks at once as it allows itself."),
          Tr::tr("The next one starts when one of those ends.")}},
        {"PartitionTimeLimit", {Tr::tr("It asks for more time than the partition allows."), again, true}},
        {"PartitionNodeLimit",
         {Tr::tr("It asks for a number of nodes that the partition does not allow."), again, true}},
        {"PartitionConfig|BadConstraints|MaxMemPerLimit",
         {Tr::tr("It asks for something that the partition does not have."), again, true}},
        {"Partition(Down|Inactive)",
         {Tr::tr("The partition is closed at present."), Tr::tr("Wait for it to open, or use another one.")}},
        {"Invalid(Account|QOS)|(Account|QOS)NotAllowed",
         {Tr::tr("Its account or QOS may not be used here."), again, true}},
        {".*Reserved.for.maint",
         {Tr::tr("It would still be running when maintenance begins."),
          Tr::tr("With a time limit that ends before then, it could start sooner.")}},
        {"Reservation", {Tr::tr("It waits for its reservation to begin.")}},
        {"Nodes.required",
         {Tr::tr("The nodes that it needs are out of service, or are kept for another partition's jobs.")}},
        {"ReqNodeNotAvail|NodeDown",
         {Tr::tr("Nodes that it needs are drained, down or reserved."),
          Tr::tr("Wait for them, or ask for other nodes.")}},
        {"Licenses", {Tr::tr("All the licences that it needs are in use.")}},
        {"(QOS|Assoc)(Max.*Per(Job|Node)|Min)",
         {Tr::tr("It is outside what one job of your account may ask for."), again, true}},
        {".*(Minutes|GrpWall)",
         {Tr::tr("Your account's allowance of computing time would be exceeded."),
          Tr::tr("Ask for less time, or ask whoever manages the account.")}},
        {"QOS|Assoc|Max",
         {Tr::tr("You or your account already use as much as is allowed at once."),
          Tr::tr("It can start when other jobs of yours or your group's end.")}}};
    if (job.reason.isEmpty())
        return {job.state == JobState::Held ? Tr::tr("It is on hold.")
                                            : Tr::tr("The scheduler has not looked at it yet.")};
    for (const auto &[pattern, explanation] : known) {
        if (job.reason.contains(QRegularExpression(QString(R"(\A(%1))").arg(pattern))))
            return explanation;
    }
    return {Tr::tr("The scheduler gives this reason: %1.").arg(job.reason)};
}

} // namespace

bool isContender(const Job &job)
{
    return job.state == JobState::Pending &&
           (job.reason.isEmpty() || job.reason == u"Priority" || job.reason == u"Resources" ||
            job.reason.startsWith(u"Nodes required") || job.reason.startsWith(u"Insufficient") ||
            job.reason.startsWith(u"cannot run") || job.reason.startsWith(u"Not enough free") ||
            job.reason.startsWith(u"No available resources") || job.reason.endsWith(u"is full"));
}

Explanation explainWait(const Job &job, const Snapshot &snapshot, const std::optional<QStringList> &obstacles)
{
    Explanation explanation = explainReason(job);
    const Partition *partition = job.isElsewhere() ? nullptr : snapshot.layout.findPartition(job.partition);
    if (partition && partition->maxTime && job.timeLimit > partition->maxTime &&
        job.reason.startsWith("PartitionTime")) {
        explanation.cause =
            Tr::tr("It asks for %1, and %2 allows at most %3.")
                .arg(displayDuration(*job.timeLimit), partition->name, displayDuration(*partition->maxTime));
    } else if (obstacles && !obstacles->isEmpty()) {
        explanation = {obstacles->join(' '), Tr::tr("Cancel it, and submit it again with a request that fits."), true};
    }
    if (explanation.isHopeless)
        explanation.cause.prepend(Tr::tr("It will never start.") + ' ');
    else if (obstacles)
        explanation.advice = (Tr::tr("The cluster can run it.") + ' ' + explanation.advice).trimmed();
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
