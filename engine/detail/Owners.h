#pragma once

#include "engine/detail/Shape.h"

namespace slipway::engine::detail {

/// Users in accounts, and their places in the tree of shares.
class Owners
{
public:
    struct Owner
    {
        std::string userName;
        std::string accountName;
        std::size_t user = 0;
        std::vector<std::size_t> lineage; ///< Positions among the shares, from the topmost account down to itself.
    };

    explicit Owners(const Cluster &cluster);

    OwnerId findOrAdd(std::string_view user, std::string_view account);
    [[nodiscard]] std::span<const Owner> all() const { return m_owners; }
    [[nodiscard]] std::span<const int> shares() const { return m_shares; }
    [[nodiscard]] bool mayUse(OwnerId owner, const Partition &partition) const;

private:
    const Cluster *m_cluster;
    std::vector<Owner> m_owners;
    std::vector<int> m_shares;
    std::map<std::string, std::size_t> m_userByName;
    std::map<std::string, std::size_t> m_shareholderByPath;
    std::map<std::pair<std::string, std::string>, OwnerId> m_ownerByNames;
};

} // namespace slipway::engine::detail
