#include "core/Tr.h"
#include "core/Units.h"
#include "monitor/Explanation.h"
#include "policy/Demand.h"
#include "policy/LimitText.h"
#include "schedulers/Registry.h"

namespace slipway {
namespace {

using Measure = ResourceLimit::Measure;

/// Those that the scheduler's reason can mean.
QList<AppliedLimit> suspectsOf(const Job &job, const Snapshot &snapshot)
{
    const ClusterLayout &layout = snapshot.layout;
    QList<AppliedLimit> limits;
    if (job.waitReason == WaitReason::Licences) {
        std::ranges::transform(layout.policy.licences.value_or(QList<Licence>()), std::back_inserter(limits), limitOf);
        return limits;
    }
    for (const QString &partition : job.partition.split(','))
        limits += limitsOn({job.user, job.account, job.qos, partition}, layout);
    limits.removeIf([&](const AppliedLimit &limit) {
        // Another user may have limits of their own.
        return limit.resource == resource::submittedJobs ||
               (limit.owner == AppliedLimit::Owner::Quota && job.user != snapshot.user) ||
               !schedulerOf(snapshot.scheduler).blames(job.reason, limit, limit.owner == AppliedLimit::Owner::Qos);
    });
    return limits;
}

QString whenThereIsRoom(const LimitUsage &usage, qint64 needed, Instant now)
{
    if (usage.limit.measure == Measure::Minutes)
        return Tr::tr("Ask for less time, or ask whoever manages the account.");
    qint64 excess = usage.used.value_or(usage.limit.value) + needed - usage.limit.value;
    for (const Job *holder : usage.limit.measure == Measure::Amount ? usage.holders : QList<const Job *>()) {
        excess -= demandOf(*holder).towards(usage.limit).value_or(0);
        if (const std::optional<Instant> end = latestEnd(*holder); excess <= 0 && end && usage.used) {
            return (usage.holders.size() == 1 ? Tr::tr("It can start when that ends, in at most %1.")
                                              : Tr::tr("It can start when enough of those end, in at most %1."))
                .arg(displayDuration(std::chrono::ceil<std::chrono::minutes>(std::max(*end - now, Seconds(1)))));
        }
    }
    return Tr::tr("It can start when there is room under the limit.");
}

Explanation explainExcess(const AppliedLimit &limit, qint64 needed)
{
    const QString value = displayAmount(limit, limit.value);
    return {Tr::tr("%1: the limit is %2, and this job has %3.")
                .arg(describeLimit(limit), value, displayAmount(limit, needed)),
            limit.span == ResourceLimit::Span::JobMinimum
                ? Tr::tr("Cancel it, and submit it again with at least %1, or in another partition.").arg(value)
                : Tr::tr("Cancel it, and submit it again with at most %1, or under another QOS or account.").arg(value),
            true};
}

} // namespace

std::optional<Explanation> explainLimit(const Job &job, const Snapshot &snapshot)
{
    const Demand demand = demandOf(job);
    const QList<AppliedLimit> suspects = suspectsOf(job, snapshot);
    for (const AppliedLimit &limit : suspects) {
        const std::optional<qint64> needed = demand.towards(limit);
        const bool isBeyond =
            limit.span == ResourceLimit::Span::JobMinimum ? needed < limit.value : needed > limit.value;
        if (needed && isBeyond && (!limit.isShared() || limit.measure != Measure::Minutes))
            return explainExcess(limit, *needed);
    }
    std::optional<Explanation> unproved;
    for (const AppliedLimit &limit : suspects) {
        const LimitUsage usage = usageOf(limit, snapshot);
        const std::optional<qint64> needed = demand.towards(limit);
        if (!limit.isShared() || (!needed && isCountable(limit.resource)))
            continue;
        Explanation explanation{describeUsage(usage), whenThereIsRoom(usage, needed.value_or(0), snapshot.time)};
        if (needed > 1)
            explanation.cause += ' ' + Tr::tr("This job needs %1.").arg(displayAmount(limit, *needed));
        if (usage.used && needed && *usage.used + *needed > limit.value)
            return explanation;
        // By the figures there is room, but they may be old or partial, and the scheduler knows better.
        if (!unproved &&
            (!usage.used || !needed || limit.measure != Measure::Amount || snapshot.layout.config.hidesJobs))
            unproved = {explanation.cause, Tr::tr("The scheduler finds too little room under this limit.")};
    }
    return unproved;
}

} // namespace slipway
