#pragma once

#include "engine/detail/Shape.h"

namespace slipway::engine::detail {

/// Users in accounts, and what each has running against its limits.
class Owners
{
public:
    struct Owner
    {
        std::size_t user = 0;
        std::size_t account = 0;
    };

    explicit Owners(const Cluster &cluster);

    OwnerId findOrAdd(std::string_view user, std::string_view account);
    [[nodiscard]] std::span<const Owner> all() const { return m_owners; }
    [[nodiscard]] std::size_t accountCount() const { return m_accounts.size(); }
    [[nodiscard]] bool mayUse(OwnerId owner, const Partition &partition) const;

    /// The limit that another job of this shape would break.
    [[nodiscard]] Reason limitInTheWay(OwnerId owner, const Shape &shape) const;
    /// `direction` is 1 for a job that starts and -1 for one that ends.
    void count(OwnerId owner, const Shape &shape, int direction);

private:
    struct Holder
    {
        std::string name;
        UsageLimit limit;
        std::int64_t jobs = 0;
        std::int64_t cpus = 0;
        std::int64_t gpus = 0;
    };

    std::size_t findOrAdd(UsageLimit::Holder kind, std::string_view name, std::vector<Holder> &holders);

    const Cluster *m_cluster;
    std::vector<Owner> m_owners;
    std::vector<Holder> m_users;
    std::vector<Holder> m_accounts;
    std::map<std::pair<UsageLimit::Holder, std::string>, std::size_t> m_holderByName;
    std::map<std::pair<std::size_t, std::size_t>, OwnerId> m_ownerByHolders;
};

} // namespace slipway::engine::detail
