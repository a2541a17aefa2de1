#include "policy/Usage.h"

#include "core/HostList.h"
#include "core/Tr.h"
#include "policy/Demand.h"

#include <QSet>

namespace slipway {
namespace {

using Span = ResourceLimit::Span;
using Measure = ResourceLimit::Measure;
using Owner = AppliedLimit::Owner;

bool isOnlyTheUsers(const AppliedLimit &limit)
{
    return limit.span == Span::User || limit.owner == Owner::User;
}

QList<const Job *> jobsUnder(const AppliedLimit &limit, const Snapshot &snapshot)
{
    QHash<QString, bool> isBelow;
    const auto belongs = [&](const Job &job) {
        if (limit.owner == Owner::Qos)
            return job.qos == limit.name || limit.partitions.contains(job.partition);
        if (limit.owner == Owner::Quota)
            return limit.partitions.isEmpty() || limit.partitions.contains(job.partition);
        if (!isBelow.contains(job.account))
            isBelow.insert(job.account, snapshot.layout.policy.lineage(job.account).contains(limit.name));
        return isBelow.value(job.account);
    };
    const bool countsWaiting = limit.resource == resource::submittedJobs;
    QList<const Job *> jobs;
    for (const Job &job : snapshot.jobs) {
        if ((countsWaiting ? isActive(job.state) : holdsNodes(job.state)) &&
            (!isOnlyTheUsers(limit) || job.user == limit.subject) &&
            (limit.span != Span::Account || job.account == limit.subject) && belongs(job) && !job.isElsewhere())
            jobs.append(&job);
    }
    return jobs;
}

/// A simulated cluster's limits on the user, or on their account.
QList<AppliedLimit> simulatedLimits(UsageLimit::Holder holder, const QString &name, const ClusterLayout &layout)
{
    const UsageLimit *found = nullptr;
    for (const UsageLimit &each : layout.limits) {
        if (each.holder == holder && (each.name == name || (each.name.isEmpty() && !found)))
            found = &each;
    }
    QList<AppliedLimit> limits;
    if (!found)
        return limits;
    const Span span = holder == UsageLimit::Holder::User ? Span::User : Span::Account;
    for (const auto &[counted, value] : {std::pair(resource::jobs, found->maxJobs),
                                         {resource::cpu, found->maxCpus},
                                         {resource::gpu, found->maxGpus}}) {
        if (value)
            limits.append({{span, Measure::Amount, counted, *value}, Owner::Quota, {}, name});
    }
    return limits;
}

} // namespace

bool isCountable(const QString &name)
{
    return std::ranges::count(std::array{resource::cpu, resource::memory, resource::node, resource::gpu, resource::jobs,
                                         resource::submittedJobs},
                              name) > 0 ||
           name.startsWith(resource::gpuModelPrefix) || name.startsWith(resource::licencePrefix);
}

std::optional<Instant> latestEnd(const Job &job)
{
    return job.started && job.timeLimit ? std::optional(*job.started + *job.timeLimit) : std::nullopt;
}

LimitUsage usageOf(const AppliedLimit &limit, const Snapshot &snapshot)
{
    LimitUsage usage{limit, limit.used};
    if (!limit.isShared() || limit.measure == Measure::Minutes || !isCountable(limit.resource))
        return usage;
    qint64 seen = 0;
    QSet<QString> nodes; // One that several jobs share counts once.
    for (const Job *job : jobsUnder(limit, snapshot)) {
        Demand demand = demandOf(*job);
        demand.time = std::max(latestEnd(*job).value_or(snapshot.time) - snapshot.time, Seconds(0));
        if (const qint64 amount = demand.towards(limit).value_or(0); amount > 0) {
            seen += amount;
            usage.holders.append(job);
        }
        for (const QString &node :
             expandHostList(limit.resource == resource::node ? job->hostList : QString()).value_or(QStringList()))
            nodes.insert(node);
    }
    std::ranges::stable_sort(usage.holders, {},
                             [](const Job *job) { return latestEnd(*job).value_or(Instant::max()); });
    if (!nodes.isEmpty() && limit.measure == Measure::Amount)
        seen = nodes.size();
    // Saved output names no user, and its list of jobs may be anyone's or none.
    const bool seesAll = !snapshot.user.isEmpty() && (!snapshot.layout.config.hidesJobs ||
                                                      (isOnlyTheUsers(limit) && limit.subject == snapshot.user));
    if (seesAll || limit.used)
        usage.used = seesAll ? seen : std::max(seen, *limit.used);
    return usage;
}

AppliedLimit limitOf(const Licence &licence)
{
    return {
        {Span::Group, Measure::Amount, resource::licencePrefix + licence.name.toLower(), licence.total, licence.used},
        Owner::Quota,
        {},
        {},
        {},
        true};
}

QList<const Qos *> qosOfUser(const Snapshot &snapshot)
{
    QList<const Qos *> usable;
    for (const Qos &qos : snapshot.layout.policy.qos) {
        if (snapshot.qos.isEmpty() || snapshot.qos.contains(qos.name) ||
            std::ranges::count(snapshot.layout.partitions, qos.name, &Partition::qos) > 0)
            usable.append(&qos);
    }
    return usable;
}

QList<LimitUsage> limitsOfUser(const Snapshot &snapshot)
{
    const SitePolicy &policy = snapshot.layout.policy;
    QStringList accounts;
    for (const QString &own : snapshot.accounts)
        accounts += policy.lineage(own);
    QList<AppliedLimit> limits;
    for (const Association &association : policy.associations) {
        const bool isOwn =
            association.user.isEmpty() ? accounts.contains(association.account) : association.user == snapshot.user;
        for (AppliedLimit &limit : isOwn || snapshot.user.isEmpty() ? limitsOf(association) : QList<AppliedLimit>()) {
            // The user's own association repeats the rest.
            const bool isRepeated = limit.owner == Owner::Account && limit.span != Span::Group &&
                                    !snapshot.user.isEmpty() &&
                                    !policy.associationsOf(snapshot.accounts.value(0), snapshot.user).isEmpty();
            limit.subject = limit.subject.isEmpty() ? snapshot.user : limit.subject;
            if (!isRepeated)
                limits.append(limit);
        }
    }
    for (const Qos *qos : qosOfUser(snapshot))
        limits += limitsOf(*qos, {snapshot.user, snapshot.accounts.value(0)}, snapshot.layout);
    if (snapshot.layout.config.enforcesLimits == false)
        limits.clear();
    for (const Quota &quota : policy.quotas)
        limits += limitsOf(quota, snapshot.user);
    limits += simulatedLimits(UsageLimit::Holder::User, snapshot.user, snapshot.layout);
    limits += simulatedLimits(UsageLimit::Holder::Account, snapshot.accounts.value(0), snapshot.layout);
    QList<LimitUsage> usages;
    for (const AppliedLimit &limit : std::as_const(limits))
        usages.append(usageOf(limit, snapshot));
    return usages;
}

QStringList hiddenFromUser(const Snapshot &snapshot)
{
    QStringList hidden = hiddenRules(snapshot);
    if (snapshot.layout.config.hidesJobs && !snapshot.simulationSpeed)
        hidden.append(Tr::tr("other users' jobs"));
    return hidden;
}

std::optional<double> fairShareOfUser(const Snapshot &snapshot)
{
    const QList<const Association *> own =
        snapshot.layout.policy.associationsOf(snapshot.accounts.value(0), snapshot.user);
    return own.isEmpty() ? std::nullopt : own.first()->fairShare;
}

} // namespace slipway
