#include "engine/detail/Owners.h"

namespace slipway::engine::detail {

Owners::Owners(const Cluster &cluster)
    : m_cluster(&cluster)
{}

OwnerId Owners::findOrAdd(std::string_view user, std::string_view account)
{
    const Accounting *accounting = m_cluster->accounting.get();
    Owner owner{std::string(user),
                account.empty() && accounting ? accounting->defaultAccount(user) : std::string(account)};
    const auto [entry, isNew] = m_ownerByNames.emplace(std::pair(owner.userName, owner.accountName), m_owners.size());
    if (!isNew)
        return entry->second;

    owner.user = m_userByName.emplace(user, m_userByName.size()).first->second;
    std::vector<Accounting::Shareholder> lineage{{owner.accountName}, {owner.userName}};
    if (m_cluster->slurm.multifactor && !m_cluster->slurm.multifactor->ranksByAccount)
        lineage = {{std::to_string(entry->second)}};
    else if (accounting)
        lineage = accounting->lineage(user, owner.accountName);
    for (std::string path; const auto &[name, shares] : lineage) {
        const auto [holder, isNewHolder] = m_shareholderByPath.emplace(path += name + '\n', m_shares.size());
        if (isNewHolder)
            m_shares.push_back(shares);
        owner.lineage.push_back(holder->second);
    }
    m_owners.push_back(std::move(owner));
    return entry->second;
}

bool Owners::mayUse(OwnerId owner, const Partition &partition) const
{
    const std::vector<std::string> &allowed = partition.allowedAccounts;
    return allowed.empty() || std::ranges::find(allowed, m_owners[owner].accountName) != allowed.end();
}

} // namespace slipway::engine::detail
