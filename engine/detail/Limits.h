#pragma once

#include "engine/detail/Owners.h"

namespace slipway::engine::detail {

/// Stands for the limits on one owner's jobs of one shape, and what such a job counts towards them.
using ClaimId = std::uint32_t;

/// What running jobs have taken of each limit.
class Limits
{
public:
    static constexpr ClaimId none = 0;

    explicit Limits(const Topology &topology);

    ClaimId claimOf(const Owners &owners, OwnerId owner, ShapeId id, const Shape &shape)
    {
        return exist() ? findOrAdd(owners, owner, id, shape) : none;
    }
    [[nodiscard]] bool exist() const { return m_exist; }
    [[nodiscard]] const Terms &termsOf(ClaimId claim) const { return *m_claims[claim].terms; }

    /// The one that another such job would break, or null. Without shares, by the least that it can be given.
    [[nodiscard]] const Limit *inTheWay(ClaimId claim, Time timeLimit, std::span<const Share> shares = {}) const;
    /// Slurm tests the numbers of jobs and the time before it looks for nodes, and the rest after.
    [[nodiscard]] bool holdBeforeSelection(ClaimId claim, Time timeLimit) const;
    [[nodiscard]] bool refuse(ClaimId claim, Time timeLimit) const;
    /// `direction` is 1 for a job that starts and -1 for one that ends.
    void count(ClaimId claim, std::span<const Share> shares, int direction, Time timeLeft);
    /// Only towards the limits that count it. It is negative to take it off again.
    void countTimeLeft(ClaimId claim, std::span<const Share> shares, Time timeLeft);
    [[nodiscard]] bool anyCountsTimeLeft() const { return m_anyCountsTimeLeft; }

private:
    struct Charge
    {
        const Limit *limit = nullptr;
        std::int64_t least = 0;
        std::size_t pool = 0; ///< The first is always empty, for limits on one job.
        GpuModelId gpuModel = anyGpuModel;

        auto operator<=>(const Charge &) const = default;
    };

    struct Claim
    {
        const Terms *terms = nullptr;
        std::uint32_t firstCharge = 0;
        std::uint32_t chargeCount = 0;
    };

    [[nodiscard]] std::span<const Charge> chargesOf(ClaimId claim) const
    {
        return std::span(m_charges).subspan(m_claims[claim].firstCharge, m_claims[claim].chargeCount);
    }
    ClaimId findOrAdd(const Owners &owners, OwnerId owner, ShapeId id, const Shape &shape);
    std::vector<Charge> chargesFor(const Terms &terms, const Shape &shape);
    [[nodiscard]] Terms termsOf(const Owners::Owner &owner, const Shape &shape) const;
    [[nodiscard]] std::int64_t amountOf(const Charge &charge, std::span<const Share> shares) const;
    /// Whether a job with that amount does, beside what the pool has used.
    static bool breaks(const Charge &charge, std::int64_t amount, Time timeLimit, std::int64_t used = 0);

    const Topology *m_topology;
    bool m_exist;
    bool m_anyCountsTimeLeft = false;
    std::vector<std::int64_t> m_used{0}; ///< For each pool. Time left is in seconds.
    std::vector<Claim> m_claims;
    std::vector<Charge> m_charges;
    std::vector<std::vector<std::pair<ShapeId, ClaimId>>> m_claimsByOwner; ///< Sorted.
    /// Most shapes differ in what no limit counts. With one claim for them all, the claims stay in the cache.
    std::map<std::pair<const Terms *, std::vector<Charge>>, ClaimId> m_distinctClaims;
    std::map<std::tuple<OwnerId, std::size_t, std::string>, std::shared_ptr<const Terms>> m_terms;
    std::map<std::string, std::size_t> m_poolByName;
};

} // namespace slipway::engine::detail
