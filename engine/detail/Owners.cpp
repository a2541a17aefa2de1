#include "engine/detail/Owners.h"

namespace slipway::engine::detail {

Owners::Owners(const Cluster &cluster)
    : m_cluster(&cluster)
{}

OwnerId Owners::findOrAdd(std::string_view user, std::string_view account)
{
    const Owner owner{findOrAdd(UsageLimit::Holder::User, user, m_users),
                      findOrAdd(UsageLimit::Holder::Account, account, m_accounts)};
    const auto [entry, isNew] = m_ownerByHolders.emplace(std::pair(owner.user, owner.account), m_owners.size());
    if (isNew)
        m_owners.push_back(owner);
    return entry->second;
}

std::size_t Owners::findOrAdd(UsageLimit::Holder kind, std::string_view name, std::vector<Holder> &holders)
{
    const auto [entry, isNew] = m_holderByName.emplace(std::pair(kind, std::string(name)), holders.size());
    if (isNew) {
        Holder &holder = holders.emplace_back(Holder{std::string(name), {}});
        for (const UsageLimit &limit : m_cluster->limits) {
            if (limit.holder == kind && (limit.name == name || (limit.name.empty() && holder.limit.name.empty())))
                holder.limit = limit;
        }
    }
    return entry->second;
}

bool Owners::mayUse(OwnerId owner, const Partition &partition) const
{
    const std::vector<std::string> &allowed = partition.allowedAccounts;
    return allowed.empty() || std::ranges::find(allowed, m_accounts[m_owners[owner].account].name) != allowed.end();
}

Reason Owners::limitInTheWay(OwnerId owner, const Shape &shape) const
{
    const auto check = [&shape](const Holder &holder, Reason forJobs, Reason forCpus, Reason forGpus) {
        if (holder.jobs >= holder.limit.maxJobs)
            return forJobs;
        if (holder.cpus + shape.cpus > holder.limit.maxCpus)
            return forCpus;
        return holder.gpus + shape.gpus > holder.limit.maxGpus ? forGpus : Reason::None;
    };
    using enum Reason;
    const Reason reason = check(m_users[m_owners[owner].user], UserJobLimit, UserCpuLimit, UserGpuLimit);
    return reason != None
               ? reason
               : check(m_accounts[m_owners[owner].account], AccountJobLimit, AccountCpuLimit, AccountGpuLimit);
}

void Owners::count(OwnerId owner, const Shape &shape, int direction)
{
    for (Holder *holder : {&m_users[m_owners[owner].user], &m_accounts[m_owners[owner].account]}) {
        holder->jobs += direction;
        holder->cpus += std::int64_t{direction} * shape.cpus;
        holder->gpus += std::int64_t{direction} * shape.gpus;
    }
}

} // namespace slipway::engine::detail
