#include "engine/detail/Limits.h"

#include <cmath>

namespace slipway::engine::detail {
namespace {

using Resource = Limit::Resource;

void addUsageLimits(const Cluster &cluster, UsageLimit::Holder holder, const std::string &name, Terms &terms)
{
    UsageLimit found;
    for (const UsageLimit &limit : cluster.limits) {
        if (limit.holder == holder && (limit.name == name || (limit.name.empty() && found.name.empty())))
            found = limit;
    }
    const auto add = [&](Resource resource, int value, Reason ofUser, Reason ofAccount) {
        const Reason reason = holder == UsageLimit::Holder::User ? ofUser : ofAccount;
        const std::string reasonName(slurmName(reason));
        if (value != noLimit)
            terms.limits.push_back(
                {Limit::Span::Shared, resource, {}, value, reasonName + name, reasonName, reason, false, true});
    };
    add(Resource::Jobs, found.maxJobs, Reason::UserJobLimit, Reason::AccountJobLimit);
    add(Resource::Cpus, found.maxCpus, Reason::UserCpuLimit, Reason::AccountCpuLimit);
    add(Resource::Gpus, found.maxGpus, Reason::UserGpuLimit, Reason::AccountGpuLimit);
}

/// Empty where nothing can be said before the job has its nodes.
std::optional<std::int64_t> leastOf(const Limit &limit, GpuModelId model, const Shape &shape)
{
    switch (limit.resource) {
    case Resource::Jobs: return 1;
    case Resource::Cpus: return shape.cpus;
    case Resource::Nodes: return shape.minNodes;
    case Resource::MemoryMiB: return shape.leastMemoryMiB();
    case Resource::Gpus: return model == anyGpuModel || model == shape.gpuModel ? shape.gpus : 0;
    case Resource::Licences: return shape.licences.contains(limit.kind) ? shape.licences.at(limit.kind) : 0;
    case Resource::Seconds: break;
    }
    return 0;
}

/// Cut to what is far beyond any limit, and what sums cannot overflow with.
std::int64_t timesCapped(std::int64_t amount, double seconds)
{
    constexpr double most = 1e15;
    return std::llround(std::clamp(static_cast<double>(amount) * seconds, -most, most));
}

} // namespace

Limits::Limits(const Topology &topology)
    : m_topology(&topology)
    , m_exist(!topology.cluster.limits.empty() || topology.cluster.accounting)
{
    static const Terms noTerms;
    m_claims.push_back({&noTerms});
}

Terms Limits::termsOf(const Owners::Owner &owner, const Shape &shape) const
{
    const Cluster &cluster = m_topology->cluster;
    Terms terms = cluster.accounting ? cluster.accounting->termsOf(owner.userName, owner.accountName, shape.qos,
                                                                   cluster.partitions[shape.partition].name)
                                     : Terms();
    addUsageLimits(cluster, UsageLimit::Holder::User, owner.userName, terms);
    addUsageLimits(cluster, UsageLimit::Holder::Account, owner.accountName, terms);
    return terms;
}

ClaimId Limits::findOrAdd(const Owners &owners, OwnerId owner, ShapeId id, const Shape &shape)
{
    m_claimsByOwner.resize(owners.all().size());
    std::vector<std::pair<ShapeId, ClaimId>> &known = m_claimsByOwner[owner];
    const auto entry = std::ranges::lower_bound(known, id, {}, &std::pair<ShapeId, ClaimId>::first);
    if (entry != known.end() && entry->first == id)
        return entry->second;
    std::shared_ptr<const Terms> &terms = m_terms[{owner, shape.partition, shape.qos}];
    if (!terms)
        terms = std::make_shared<const Terms>(termsOf(owners.all()[owner], shape));
    const std::vector<Charge> charges = chargesFor(*terms, shape);
    const auto [same, isNew] = m_distinctClaims.try_emplace({terms.get(), charges}, m_claims.size());
    if (isNew) {
        m_claims.push_back(
            {terms.get(), static_cast<std::uint32_t>(m_charges.size()), static_cast<std::uint32_t>(charges.size())});
        m_charges.insert(m_charges.end(), charges.begin(), charges.end());
    }
    return known.emplace(entry, id, same->second)->second;
}

std::vector<Limits::Charge> Limits::chargesFor(const Terms &terms, const Shape &shape)
{
    std::vector<Charge> charges;
    for (const Limit &limit : terms.limits) {
        const auto model = m_topology->gpuModelByName.find(limit.kind);
        Charge charge{&limit};
        if (limit.resource == Resource::Gpus && !limit.kind.empty())
            charge.gpuModel =
                model == m_topology->gpuModelByName.end() ? std::numeric_limits<GpuModelId>::max() : model->second;
        const std::optional<std::int64_t> least = leastOf(limit, charge.gpuModel, shape);
        charge.least = least.value_or(0);
        m_anyCountsTimeLeft |= limit.countsTimeLeft;
        if (limit.span == Limit::Span::Shared)
            charge.pool = m_poolByName.try_emplace(limit.pool, m_poolByName.size() + 1).first->second;
        if (limit.span != Limit::Span::JobMinimum || (least && !shape.exclusive))
            charges.push_back(charge);
    }
    m_used.resize(m_poolByName.size() + 1);
    return charges;
}

std::int64_t Limits::amountOf(const Charge &charge, std::span<const Share> shares) const
{
    const Resource resource = charge.limit->resource;
    if (shares.empty() || charge.limit->countsRequest || resource == Resource::Jobs || resource >= Resource::Licences)
        return charge.least;
    std::int64_t amount = 0;
    for (const auto &[node, held] : shares) {
        if (resource == Resource::Gpus)
            amount += m_topology->classOf(node).gpusOfModel(held, charge.gpuModel);
        else if (resource == Resource::Nodes)
            ++amount;
        else
            amount += resource == Resource::Cpus ? held.cpus : held.memoryMiB;
    }
    return amount;
}

bool Limits::breaks(const Charge &charge, std::int64_t amount, Time timeLimit, std::int64_t used)
{
    const Limit &limit = *charge.limit;
    if (limit.resource == Resource::Seconds)
        return timeLimit > limit.value && timeLimit != unlimited;
    if (limit.span == Limit::Span::JobMinimum)
        return amount < limit.value;
    if (limit.countsTimeLeft)
        return amount > 0 && timeLimit != unlimited &&
               used / 60 + timesCapped(amount, static_cast<double>(timeLimit)) / 60 > limit.value;
    return amount > 0 && used + amount > limit.value;
}

const Limit *Limits::inTheWay(ClaimId claim, Time timeLimit, std::span<const Share> shares) const
{
    for (const Charge &charge : chargesOf(claim)) {
        if (breaks(charge, amountOf(charge, shares), timeLimit, m_used[charge.pool]))
            return charge.limit;
    }
    return nullptr;
}

bool Limits::holdBeforeSelection(ClaimId claim, Time timeLimit) const
{
    return std::ranges::any_of(chargesOf(claim), [&](const Charge &charge) {
        const Resource resource = charge.limit->resource;
        return (resource == Resource::Jobs || resource == Resource::Seconds) &&
               breaks(charge, charge.least, timeLimit, m_used[charge.pool]);
    });
}

bool Limits::refuse(ClaimId claim, Time timeLimit) const
{
    return std::ranges::any_of(chargesOf(claim), [timeLimit](const Charge &charge) {
        return charge.limit->refuses && breaks(charge, charge.least, timeLimit);
    });
}

void Limits::count(ClaimId claim, std::span<const Share> shares, int direction, Time timeLeft)
{
    for (const Charge &charge : chargesOf(claim)) {
        if (charge.pool > 0 && !charge.limit->countsTimeLeft)
            m_used[charge.pool] += direction * amountOf(charge, shares);
    }
    if (m_anyCountsTimeLeft)
        countTimeLeft(claim, shares, direction * timeLeft);
}

void Limits::countTimeLeft(ClaimId claim, std::span<const Share> shares, Time timeLeft)
{
    for (const Charge &charge : chargesOf(claim)) {
        if (charge.pool > 0 && charge.limit->countsTimeLeft)
            m_used[charge.pool] +=
                timesCapped(amountOf(charge, shares), static_cast<double>(timeLeft) * termsOf(claim).usageFactor);
    }
}

} // namespace slipway::engine::detail
