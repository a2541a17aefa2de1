#include "engine/detail/ConservativePolicy.h"

namespace slipway::engine::detail {

ConservativePolicy::ConservativePolicy(const Topology &topology)
    : m_timelines(topology.capacities.begin(), topology.capacities.end())
    , m_freeThroughout(topology.nodeCount())
{}

void ConservativePolicy::jobEnded(State &state, JobId id)
{
    const Job &job = state.jobs[id];
    for (const Share &share : state.sharesOf(job)) {
        m_timelines[share.node].forgetBefore(state.now);
        m_timelines[share.node].give(state.now, job.started + job.timeLimit, share.resources);
    }
    planAll(state);
}

/// Draws the timelines anew, and keeps each slot that is still possible.
void ConservativePolicy::disturbed(State &state)
{
    const Topology &topology = *state.topology;
    m_timelines = std::vector<Timeline>(topology.capacities.begin(), topology.capacities.end());
    state.running().forEach([&](const EndOrder::Entry &job) {
        for (const Share &share : state.sharesOf(state.jobs[job.job]))
            m_timelines[share.node].take(state.now, job.end, share.resources);
    });

    std::unordered_map<JobId, Slot> earlier = std::exchange(m_slots, {});
    for (const QueueEntry &entry : state.queue.entries()) {
        const Slot &slot = earlier[entry.job];
        const auto isFree = [&](const Share &share) {
            const Resources free = m_timelines[share.node].least(slot.start, slot.start + entry.timeLimit);
            return state.conditions[share.node] == NodeCondition::Up &&
                   lesser(free, share.resources) == share.resources;
        };
        if (slot.start != never && std::ranges::all_of(slot.placement, isFree))
            book(m_slots[entry.job] = slot, entry.timeLimit);
    }
    planAll(state);
}

void ConservativePolicy::eventDue(State &state, const Event &event)
{
    const auto found = m_slots.find(event.job());
    if (found == m_slots.end() || found->second.start != state.now)
        return;
    const Slot slot = std::move(m_slots.extract(found).mapped());
    QueueEntry &entry = *std::ranges::find(state.queue.entries(), event.job(), &QueueEntry::job);
    if (state.limitInTheWay(state.jobs[entry.job]) != Reason::None) {
        unbook(slot, entry.timeLimit);
        planAll(state);
        return;
    }
    state.start(entry, slot.placement);
    if (!entry.hasLeft())
        plan(state, entry);
    state.queue.sweep();
}

void ConservativePolicy::planAll(State &state)
{
    for (const QueueEntry &entry : state.queue.entries())
        plan(state, entry);
}

void ConservativePolicy::plan(State &state, const QueueEntry &entry)
{
    Slot &slot = m_slots[entry.job];
    if (slot.start == state.now || (slot.start == never && state.limitInTheWay(state.jobs[entry.job]) != Reason::None))
        return;
    unbook(slot, entry.timeLimit);
    if (const Time start = earliestStart(state, entry, slot.start); start != never) {
        slot = {start, m_placement};
        state.events.add(start, EventKind::PlannedStart, entry.job);
    }
    book(slot, entry.timeLimit);
}

Time ConservativePolicy::earliestStart(State &state, const QueueEntry &entry, Time bound)
{
    const Shape &shape = state.shapes[entry.shape];
    for (Time start = state.now; start < bound;) {
        m_readyAt.clear();
        shape.eligible->forEach([&](NodeId node) {
            const NodeClass &traits = state.topology->classOf(node);
            const auto suffices = [&](const Resources &free) { return shape.offer(traits, free).cpus > 0; };
            if (state.conditions[node] == NodeCondition::Up)
                m_readyAt.emplace_back(m_timelines[node].earliest(start, entry.timeLimit, suffices), node);
        });
        if (std::ssize(m_readyAt) < shape.minNodes)
            break;

        // Nothing can work before enough nodes are each ready on their own.
        std::ranges::nth_element(m_readyAt, m_readyAt.begin() + shape.minNodes - 1);
        start = m_readyAt[shape.minNodes - 1].first;
        if (start >= bound)
            break;
        state.usableNodes(shape, start, entry.timeLimit, m_nodes);
        for (const auto &[readyAt, node] : m_readyAt) {
            if (readyAt <= start)
                m_freeThroughout[node] = m_timelines[node].least(start, start + entry.timeLimit);
            else
                m_nodes.erase(node);
        }
        if (state.selector.select(shape, m_nodes, m_freeThroughout, m_placement))
            return start;
        start = nextChangeAfter(state, shape, start);
    }
    return never;
}

Time ConservativePolicy::nextChangeAfter(const State &state, const Shape &shape, Time time) const
{
    Time next = never;
    shape.eligible->forEach([&](NodeId node) { next = std::min(next, m_timelines[node].nextChangeAfter(time)); });
    for (const Maintenance &maintenance : state.topology->cluster.maintenance) {
        if (maintenance.end > time)
            next = std::min(next, maintenance.end);
    }
    return next;
}

void ConservativePolicy::book(const Slot &slot, Time duration)
{
    for (const Share &share : slot.placement)
        m_timelines[share.node].take(slot.start, slot.start + duration, share.resources);
}

void ConservativePolicy::unbook(const Slot &slot, Time duration)
{
    for (const Share &share : slot.placement)
        m_timelines[share.node].give(slot.start, slot.start + duration, share.resources);
}

} // namespace slipway::engine::detail
