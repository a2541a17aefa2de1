#include "policy/AppliedLimit.h"

#include "core/Tr.h"

namespace slipway {
namespace {

using Span = ResourceLimit::Span;
using Owner = AppliedLimit::Owner;

/// The one that outranks the other comes first.
QList<const Qos *> qosOf(const JobTerms &terms, const ClusterLayout &layout)
{
    const Partition *partition = layout.findPartition(terms.partition);
    const Qos *own = layout.policy.findQos(terms.qos);
    QList<const Qos *> both{partition ? layout.policy.findQos(partition->qos) : nullptr};
    both.insert(own && own->has("OverPartQOS") ? 0 : 1, own);
    both.removeAll(nullptr);
    return both;
}

bool isOutranked(const ResourceLimit &limit, const QList<AppliedLimit> &higher)
{
    // A QOS's count of jobs for each account also replaces an association's for the user.
    const bool countsJobs = limit.resource == resource::jobs || limit.resource == resource::submittedJobs;
    return std::ranges::any_of(higher, [&](const ResourceLimit &other) {
        return other.isSameKind(limit) || (countsJobs && limit.span == Span::User &&
                                           other.isSameKind({Span::Account, limit.measure, limit.resource}));
    });
}

QList<AppliedLimit> associationLimits(const JobTerms &terms, const SitePolicy &policy)
{
    const Association *own = associationOf(terms, policy);
    QList<AppliedLimit> limits = own && !own->user.isEmpty() ? limitsOf(*own) : QList<AppliedLimit>();
    for (const QString &account : policy.lineage(terms.account)) {
        const Association *above = policy.findAssociation(account);
        for (AppliedLimit &limit : above ? limitsOf(*above) : QList<AppliedLimit>()) {
            limit.subject = terms.user;
            // Slurm lists a user's association with what it inherits, and a profile need not.
            if (limit.span == Span::Group || !isOutranked(limit, limits))
                limits.append(limit);
        }
    }
    return limits;
}

} // namespace

JobTerms termsOf(const JobRequest &request, const QString &partition, const Snapshot &snapshot)
{
    JobTerms terms{snapshot.user, request.account.isEmpty() ? snapshot.accounts.value(0) : request.account.toLower(),
                   request.qos.toLower(), partition};
    if (const Association *own = associationOf(terms, snapshot.layout.policy); own && terms.qos.isEmpty()) {
        terms.qos = own->defaultQos;
        if (terms.qos.isEmpty() && !own->qos.isEmpty())
            terms.qos = own->qos.size() == 1 ? own->qos.first() : "normal";
    }
    return terms;
}

const Association *associationOf(const JobTerms &terms, const SitePolicy &policy)
{
    const Association *own = policy.findAssociation(terms.account, terms.user, terms.partition);
    own = own ? own : policy.findAssociation(terms.account, terms.user);
    // A profile's account stands for whoever uses it.
    return own || !policy.associationsOf(terms.account, terms.user).isEmpty() ? own
                                                                              : policy.findAssociation(terms.account);
}

QList<AppliedLimit> limitsOf(const Qos &qos, const JobTerms &terms, const ClusterLayout &layout)
{
    QStringList partitions;
    for (const Partition &partition : layout.partitions) {
        if (partition.qos == qos.name)
            partitions.append(partition.name);
    }
    QList<AppliedLimit> limits;
    for (const ResourceLimit &limit : qos.limits)
        limits.append(
            {limit, Owner::Qos, qos.name, limit.span == Span::Account ? terms.account : terms.user, partitions});
    return limits;
}

QList<AppliedLimit> limitsOf(const Association &association)
{
    QList<AppliedLimit> limits;
    for (const ResourceLimit &limit : association.limits)
        limits.append(
            {limit, association.user.isEmpty() ? Owner::Account : Owner::User, association.account, association.user});
    return limits;
}

QList<AppliedLimit> limitsOf(const Quota &quota, const QString &user)
{
    QList<AppliedLimit> limits;
    for (const ResourceLimit &limit : quota.limits)
        limits.append({limit, Owner::Quota, quota.name, user, quota.partitions, quota.refuses});
    return limits;
}

QList<AppliedLimit> limitsOn(const JobTerms &terms, const ClusterLayout &layout)
{
    QList<AppliedLimit> limits;
    if (layout.config.enforcesLimits == false)
        return limits;
    const QList<const Qos *> both = qosOf(terms, layout);
    for (const Qos *qos : both) {
        // Their values are shares of the cluster or the partition.
        for (const AppliedLimit &limit : qos->has("Relative") ? QList<AppliedLimit>() : limitsOf(*qos, terms, layout)) {
            if (std::ranges::none_of(limits, [&limit](const ResourceLimit &other) { return other.isSameKind(limit); }))
                limits.append(limit);
        }
    }
    const QList<AppliedLimit> ofQos = limits;
    const auto scaling = std::ranges::find_if(both, [](const Qos *qos) { return qos->limitFactor.has_value(); });
    for (AppliedLimit &limit : associationLimits(terms, layout.policy)) {
        if (scaling != both.end() && limit.resource != resource::jobs && limit.resource != resource::submittedJobs)
            limit.value = qRound64(std::min(static_cast<double>(limit.value) * *(*scaling)->limitFactor, 1e15));
        if (!isOutranked(limit, ofQos))
            limits.append(limit);
    }
    const bool denies = std::ranges::any_of(both, [](const Qos *qos) { return qos->has("DenyOnLimit"); });
    for (AppliedLimit &limit : limits)
        limit.refuses = denies || limit.resource == resource::submittedJobs;
    for (const Quota &quota : layout.policy.quotas) {
        if (quota.partitions.isEmpty() || quota.partitions.contains(terms.partition))
            limits += limitsOf(quota, terms.user);
    }
    return limits;
}

QList<AppliedLimit> limitsChargedFor(const JobTerms &terms, const ClusterLayout &layout)
{
    QList<AppliedLimit> limits = associationLimits(terms, layout.policy);
    for (const Qos *qos : qosOf(terms, layout))
        limits += limitsOf(*qos, terms, layout);
    limits.removeIf([](const AppliedLimit &limit) { return !limit.isShared(); });
    return limits;
}

bool areLimitsInDoubt(const JobTerms &terms, const ClusterLayout &layout)
{
    const bool hasSlurmLimits = !layout.policy.qos.isEmpty() || !layout.policy.associations.isEmpty();
    const bool knowsOwnQos = layout.policy.findQos(terms.qos) || !layout.config.enforcesLimits.has_value();
    return hasSlurmLimits && (!knowsOwnQos || std::ranges::any_of(qosOf(terms, layout), [](const Qos *qos) {
               return !qos->isWhole || qos->has("Relative");
           }));
}

QStringList hiddenRules(const Snapshot &snapshot)
{
    const SitePolicy &policy = snapshot.layout.policy;
    QStringList hidden;
    if (snapshot.layout.config.enforcesLimits != true || snapshot.simulationSpeed)
        return hidden;
    if (policy.qos.isEmpty())
        hidden.append(Tr::tr("the limits of each QOS"));
    else if (!std::ranges::all_of(policy.qos, &Qos::isWhole))
        hidden.append(Tr::tr("the flags of each QOS and its limits per user"));
    QStringList accounts;
    for (const QString &own : snapshot.accounts)
        accounts += policy.lineage(own);
    accounts.removeDuplicates();
    accounts.removeIf([&policy](const QString &name) {
        const Association *account = policy.findAssociation(name);
        return (account && account->isWhole) || name == "root";
    });
    if (policy.associations.isEmpty())
        hidden.append(Tr::tr("the limits of your accounts"));
    else if (!accounts.isEmpty())
        hidden.append(Tr::tr("the shared limits of %1").arg(accounts.join(", ")));
    return hidden;
}

} // namespace slipway
