#pragma once

#include "engine/detail/EndOrder.h"
#include "engine/detail/Topology.h"

namespace slipway::engine::detail {

/// An EndOrder for each island, so that a search among a few GPU nodes does not walk past every CPU job.
class RunningJobs
{
public:
    explicit RunningJobs(const Topology &topology)
        : m_topology(&topology)
        , m_byIsland(topology.islandCount)
    {}

    void insert(JobId job, Time end, std::uint32_t firstShare, std::span<const Share> shares)
    {
        const auto [first, last] = std::ranges::minmax(shares, {}, &Share::node);
        const EndOrder::Entry entry{end,        job,        static_cast<std::uint32_t>(shares.size()),
                                    firstShare, first.node, last.node};
        forEachIsland(shares, [&entry](EndOrder &order) { order.insert(entry); });
    }

    void erase(JobId job, Time end, std::span<const Share> shares)
    {
        forEachIsland(shares, [&](EndOrder &order) { order.erase({end, job}); });
    }

    /// Every job that has one of the partition's nodes is among these.
    [[nodiscard]] const EndOrder &around(std::size_t partition) const
    {
        return m_byIsland[m_topology->islandOfPartition[partition]];
    }

    /// Each job once, island by island.
    template <typename Visitor>
    void forEach(Visitor visit) const
    {
        for (std::size_t island = 0; island < m_byIsland.size(); ++island) {
            m_byIsland[island].forEach([&](const EndOrder::Entry &job) {
                if (m_topology->islandOfNode[job.firstNode] == island)
                    visit(job);
            });
        }
    }

    /// The last job of all to end by `time`, or null.
    [[nodiscard]] const EndOrder::Entry *lastBy(Time time) const
    {
        const EndOrder::Entry *last = nullptr;
        for (const EndOrder &order : m_byIsland) {
            if (const EndOrder::Entry *job = order.lastBy(time); job && (!last || *last < *job))
                last = job;
        }
        return last;
    }

    [[nodiscard]] Time firstEndAfter(Time time) const
    {
        Time first = never;
        for (const EndOrder &order : m_byIsland) {
            order.forEachAfter(time, [&first](const EndOrder::Entry &job) {
                first = std::min(first, job.end);
                return false;
            });
        }
        return first;
    }

private:
    /// Only a restored job can lie on more than one.
    template <typename Visitor>
    void forEachIsland(std::span<const Share> shares, Visitor visit)
    {
        const auto islandOf = [this](const Share &share) { return m_topology->islandOfNode[share.node]; };
        for (auto share = shares.begin(); share != shares.end(); ++share) {
            if (std::ranges::find(shares.begin(), share, islandOf(*share), islandOf) == share)
                visit(m_byIsland[islandOf(*share)]);
        }
    }

    const Topology *m_topology;
    std::vector<EndOrder> m_byIsland;
};

} // namespace slipway::engine::detail
