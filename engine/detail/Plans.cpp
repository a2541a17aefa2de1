#include "engine/detail/Plans.h"

namespace slipway::engine::detail {

void Plans::restart(const Topology &topology, Time now)
{
    m_byNode.resize(topology.nodeCount());
    for (const Window &window : m_all)
        m_byNode[window.node].clear();
    m_all.clear();
    m_touched = NodeSet(topology.nodeCount());
    for (const NodeSet &nodes : topology.maintenanceNodes)
        m_touched |= nodes;
    m_openings.resize(topology.partitionNodes.size());
    for (std::size_t partition = 0; partition < m_openings.size(); ++partition) {
        m_openings[partition].assign(1, now);
        for (const Maintenance &maintenance : topology.cluster.maintenance)
            addOpening(partition, maintenance.end);
    }
}

void Plans::add(const Topology &topology, Time start, Time end, const Placement &placement)
{
    for (const Share &share : placement) {
        m_touched.insert(share.node);
        std::vector<Window> &windows = m_byNode[share.node];
        windows.insert(std::ranges::upper_bound(windows, start, {}, &Window::start),
                       m_all.emplace_back(Window{start, end, share.node}));
    }
    for (std::size_t partition = 0; partition < m_openings.size(); ++partition) {
        const auto isMember = [&](const Share &share) {
            return topology.partitionNodes[partition].contains(share.node);
        };
        if (std::ranges::any_of(placement, isMember))
            addOpening(partition, end);
    }
}

void Plans::addOpening(std::size_t partition, Time time)
{
    std::vector<Time> &times = m_openings[partition];
    if (const auto place = std::ranges::lower_bound(times, time);
        place != times.begin() && (place == times.end() || *place != time))
        times.insert(place, time);
}

void Plans::exclude(Time start, Time timeLimit, NodeSet &nodes)
{
    m_affected = nodes;
    m_affected &= m_touched;
    m_affected.forEach([&](NodeId node) {
        const std::vector<Window> &windows = m_byNode[node];
        const auto next = std::ranges::find_if(windows, [start](const Window &window) { return window.end > start; });
        if (next != windows.end() && next->start <= start + timeLimit)
            nodes.erase(node);
    });
}

bool Plans::overlap(Time start, Time end, const Placement &placement) const
{
    return std::ranges::any_of(placement, [&](const Share &share) {
        return std::ranges::any_of(m_byNode[share.node],
                                   [&](const Window &window) { return window.end > start && window.start < end; });
    });
}

} // namespace slipway::engine::detail
