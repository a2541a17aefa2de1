#include "check/Checks.h"
#include "core/Tr.h"
#include "policy/Demand.h"
#include "policy/LimitText.h"

namespace slipway {
namespace {

using Span = ResourceLimit::Span;
using Measure = ResourceLimit::Measure;

RequestField fieldOf(const ResourceLimit &limit, const Check &check)
{
    if (limit.measure != Measure::Amount)
        return RequestField::Time;
    if (limit.resource.startsWith(resource::gpu))
        return check.request().gpus ? RequestField::Gpus : RequestField::Partition;
    if (limit.resource.startsWith(resource::licencePrefix))
        return RequestField::Licences;
    if (limit.resource == resource::cpu)
        return check.request().cpusPerTask > 1 ? RequestField::Cpus : RequestField::Tasks;
    static const QHash<QString, RequestField> fields{{resource::memory, RequestField::Memory},
                                                     {resource::node, RequestField::Nodes},
                                                     {resource::submittedJobs, RequestField::Array}};
    return fields.value(limit.resource, RequestField::Qos);
}

std::optional<Breach> shortfallOf(const AppliedLimit &limit, const Demand &demand)
{
    const std::optional<qint64> amount = demand.towards(limit, limit.refuses);
    // PBS compares only what a job asks for, and gives it defaults that are not known here.
    const bool isSure =
        limit.owner == AppliedLimit::Owner::Quota ? amount > 1 : limit.refuses || !demand.mayGrow || amount == 0;
    return amount && *amount < limit.value && isSure ? std::optional(Breach{{limit}, *amount, true}) : std::nullopt;
}

std::optional<Breach> excessOf(const AppliedLimit &limit, const Demand &demand, double usageFactor,
                               const ClusterView &cluster)
{
    std::optional<qint64> needed = demand.towards(limit);
    // Spreading over more nodes would meet a limit on each.
    if (!needed || (limit.span == Span::Node && demand.mayGrow))
        return {};
    if (limit.measure != Measure::Amount && limit.resource != resource::jobs && usageFactor < 1)
        needed = static_cast<qint64>(static_cast<double>(*needed) * usageFactor);
    const bool isAllocation = limit.isShared() && limit.measure == Measure::Minutes;
    const bool looksAhead = !isAllocation || limit.refuses || cluster.snapshot.layout.config.guardsAllocations;
    const bool countsTasks = limit.resource != resource::submittedJobs || limit.owner != AppliedLimit::Owner::Quota;
    if (*needed > limit.value && looksAhead && countsTasks)
        return Breach{{limit}, *needed, true};
    if (!limit.isShared() || *needed == 0)
        return {};
    const LimitUsage usage = cluster.usage.of(limit, cluster.snapshot);
    if (!usage.used || *usage.used + (looksAhead && countsTasks ? *needed : 1) <= limit.value)
        return {};
    return Breach{usage, *needed, limit.resource == resource::submittedJobs && countsTasks};
}

} // namespace

QList<Breach> breachesOf(const JobRequest &request, const Partition &partition, const ClusterView &cluster)
{
    const ClusterLayout &layout = cluster.snapshot.layout;
    const JobTerms terms = termsOf(request, partition.name, cluster.snapshot);
    const QList<AppliedLimit> limits = limitsOn(terms, layout);
    QList<Breach> breaches;
    if (limits.isEmpty())
        return breaches;
    const Demand demand = demandOf(request, partition, layout, [&] { return cluster.matcher.match(request).matching; });
    const Qos *qos = layout.policy.findQos(terms.qos);
    for (const AppliedLimit &limit : limits) {
        if (const std::optional<Breach> breach = limit.span == Span::JobMinimum
                                                     ? shortfallOf(limit, demand)
                                                     : excessOf(limit, demand, qos ? qos->usageFactor : 1, cluster))
            breaches.append(*breach);
    }
    return breaches;
}

void reportBreach(Check &check, const Breach &breach, Severity severity, std::optional<Fix> fix)
{
    const AppliedLimit &limit = breach.usage.limit;
    const QString needed = displayAmount(limit, breach.needed);
    QStringList sentences;
    if (breach.usage.used) {
        sentences = {describeUsage(breach.usage), Tr::tr("This job needs %1.").arg(needed)};
    } else {
        sentences = {Tr::tr("%1: the limit is %2, and this job has %3.")
                         .arg(describeLimit(limit), displayAmount(limit, limit.value), needed)};
    }
    if (check.request().exclusive && limit.span != Span::JobMinimum &&
        (limit.resource == resource::cpu || limit.resource.startsWith(resource::gpu)))
        sentences.append(Tr::tr("An exclusive job counts for all that its nodes have."));
    if (!breach.isForGood)
        sentences.append(Tr::tr("It would wait until there is room under the limit."));
    else if (severity != Severity::Error)
        sentences.append(Tr::tr("Unless something that Slipway cannot see lifts the limit, it would never start."));
    else
        sentences.append(limit.refuses ? Tr::tr("It would be refused.") : Tr::tr("It would wait for ever."));
    check.report(severity, fieldOf(limit, check), sentences.join(' '), std::move(fix));
}

} // namespace slipway
