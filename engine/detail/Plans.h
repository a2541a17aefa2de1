#pragma once

#include "engine/detail/Arithmetic.h"
#include "engine/detail/Topology.h"

namespace slipway::engine::detail {

/// The nodes that one backfill pass has promised to waiting jobs. A plan holds whole nodes.
class Plans
{
public:
    /// Forgets every plan.
    void restart(const Topology &topology, Time now);
    void add(const Topology &topology, Time start, Time end, const Placement &placement);

    /// Drops the nodes that a job could not have from `start` for its whole limit.
    void exclude(Time start, Time timeLimit, NodeSet &nodes);
    /// The first moment from `start` on at which it could have that node.
    [[nodiscard]] Time firstGap(NodeId node, Time start, Time timeLimit) const
    {
        for (const Window &window : m_byNode[node]) {
            if (window.start > start + timeLimit)
                break;
            start = std::max(start, window.end);
        }
        return start;
    }
    /// The nodes that have a plan, or maintenance, at any time.
    [[nodiscard]] const NodeSet &touched() const { return m_touched; }
    [[nodiscard]] bool overlap(Time start, Time end, const Placement &placement) const;

    /// Ascending: now, then each end of maintenance or of a plan on the partition's nodes.
    [[nodiscard]] std::span<const Time> openings(std::size_t partition) const { return m_openings[partition]; }

private:
    struct Window
    {
        Time start = 0;
        Time end = 0;
        NodeId node = 0;
    };

    void addOpening(std::size_t partition, Time time);

    NodeSet m_touched;
    NodeSet m_affected; ///< Kept only to spare exclude() an allocation.
    std::vector<Window> m_all;
    std::vector<std::vector<Window>> m_byNode; ///< By start.
    std::vector<std::vector<Time>> m_openings;
};

} // namespace slipway::engine::detail
