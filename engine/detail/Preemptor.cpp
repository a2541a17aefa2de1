#include "engine/detail/Preemptor.h"

namespace slipway::engine::detail {

bool Preemptor::place(State &state, const Shape &shape, NodeSet &nodes, Placement &placement)
{
    m_victims.clear();
    if (state.preemptible.empty())
        return state.place(shape, nodes, placement);
    m_roomy = nodes;
    return state.place(shape, m_roomy, placement) || placeWithVictims(state, shape, nodes, placement);
}

/// The lowest tier and the fewest nodes go first. Like Slurm it then tries again, starting with the job that made the
/// difference, which spares most of those that did not.
bool Preemptor::placeWithVictims(State &state, const Shape &shape, const NodeSet &nodes, Placement &placement)
{
    const std::vector<Partition> &partitions = state.topology->cluster.partitions;
    const auto rank = [&](JobId id) {
        return std::pair(partitions[state.shapes[state.jobs[id].placed].partition].priorityTier,
                         state.jobs[id].shareCount);
    };
    const auto holds = [&state](JobId id, const auto &isWanted) {
        return std::ranges::any_of(state.sharesOf(state.jobs[id]), isWanted, &Share::node);
    };
    for (const JobId id : state.preemptible) {
        if (rank(id).first < partitions[shape.partition].priorityTier &&
            holds(id, [&nodes](NodeId node) { return nodes.contains(node); }))
            m_victims.push_back(id);
    }
    std::ranges::stable_sort(m_victims, {}, rank);
    if (m_victims.empty() || !keepFewest(state, shape, nodes, placement))
        return false;
    const auto isElsewhere = [&](JobId id) {
        return !holds(id, [&placement](NodeId node) {
            return std::ranges::find(placement, node, &Share::node) != placement.end();
        });
    };
    std::rotate(m_victims.begin(), m_victims.end() - 1, m_victims.end());
    std::erase_if(m_victims, isElsewhere);
    const bool fits = keepFewest(state, shape, nodes, placement);
    std::erase_if(m_victims, isElsewhere);
    return fits;
}

bool Preemptor::keepFewest(State &state, const Shape &shape, const NodeSet &nodes, Placement &placement)
{
    const auto fitsWithout = [&](std::size_t count) {
        m_free.assign(state.pool.free().begin(), state.pool.free().end());
        for (const JobId id : std::span(m_victims).first(count)) {
            for (const Share &share : state.sharesOf(state.jobs[id]))
                m_free[share.node] += share.resources;
        }
        m_roomy = nodes;
        nodes.forEach(
            [&](NodeId node) { m_roomy.set(node, shape.offer(state.topology->classOf(node), m_free[node]).cpus > 0); });
        return state.selector.select(shape, m_roomy, m_free, placement);
    };
    std::size_t enough = m_victims.size();
    if (!fitsWithout(enough))
        return false;
    for (std::size_t tooFew = 0; enough - tooFew > 1;) {
        const std::size_t middle = (tooFew + enough) / 2;
        (fitsWithout(middle) ? enough : tooFew) = middle;
    }
    m_victims.resize(enough);
    return fitsWithout(enough);
}

bool Preemptor::makeRoom(State &state)
{
    for (const JobId id : m_victims)
        state.preempt(id);
    return !std::exchange(m_victims, {}).empty();
}

} // namespace slipway::engine::detail
