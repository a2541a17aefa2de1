#include "engine/detail/Lookahead.h"

namespace slipway::engine::detail {

ReadyOrder &Lookahead::readyOrder(State &state, ShapeId id)
{
    const auto index = static_cast<std::size_t>(std::ranges::find(m_shapes, id) - m_shapes.begin());
    if (index == m_shapes.size()) {
        m_shapes.push_back(id);
        m_orders.resize(std::max(m_orders.size(), m_shapes.size()));
        m_orders[index].restart(state, state.shapes[id]);
    }
    return m_orders[index];
}

Time Lookahead::find(State &state, ShapeId id, const NodeSet &nodes, SearchStep searchStep, Time latest,
                     Placement &placement)
{
    // Nothing can work before enough nodes each have room on their own.
    const Shape &shape = state.shapes[id];
    Time earliest = never;
    int missing = shape.minNodes;
    readyOrder(state, id).forEach(state, shape, [&](const ReadyOrder::Entry &entry) {
        if (nodes.contains(entry.node) && --missing == 0)
            earliest = entry.time;
        return missing > 0 && entry.time <= latest;
    });

    if (earliest == ReadyOrder::already && fitsAt(state, id, nodes, earliest, placement))
        return state.now;
    if (earliest != never && earliest <= latest) {
        BackfillCandidates tries(state, shape, nodes, searchStep);
        for (Time time = tries.next(earliest); time != never && time <= latest; time = tries.next(earliest)) {
            if (fitsAt(state, id, nodes, time, placement))
                return std::max(time, state.now + 1);
        }
    }
    placement.clear();
    return never;
}

Time Lookahead::findOnOnlyNode(const State &state, const Shape &shape, Placement &placement)
{
    const NodeId node = *shape.onlyNode;
    // The copy lets the sum stay in registers until it has enough CPUs.
    const auto suffices = [&](Resources free) {
        return free.cpus >= shape.cpus && state.selector.selectOnlyNode(shape, Resources(free), placement);
    };
    const auto [time, free] = state.releases.firstThat(node, state.pool.free()[node], suffices);
    m_free.resize(state.topology->nodeCount());
    m_free[node] = free;
    return std::max(time, state.now + 1);
}

bool Lookahead::fitsAt(State &state, ShapeId id, const NodeSet &nodes, Time time, Placement &placement)
{
    const Shape &shape = state.shapes[id];
    m_free.resize(state.topology->nodeCount());
    m_roomy.reset(state.topology->nodeCount());
    readyOrder(state, id).forEach(state, shape, [&](const ReadyOrder::Entry &entry) {
        if (entry.time <= time && nodes.contains(entry.node)) {
            m_free[entry.node] = state.releases.freeAt(entry.node, state.pool.free()[entry.node], time);
            m_roomy.set(entry.node, shape.offer(state.topology->classOf(entry.node), m_free[entry.node]).cpus > 0);
        }
        return entry.time <= time;
    });
    return state.selector.select(shape, m_roomy, m_free, placement);
}

} // namespace slipway::engine::detail
