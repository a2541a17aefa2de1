#pragma once

#include "engine/detail/State.h"
#include "engine/detail/Timeline.h"

namespace slipway::engine::detail {

/// Each job reserves its earliest slot when it is queued. Whenever a job ends, each waiting job in turn moves to its
/// earliest slot, which is never later than the one it had. An array has one slot at a time, for its next task.
class ConservativePolicy
{
public:
    explicit ConservativePolicy(const Topology &topology);

    void jobQueued(State &state, QueueEntry &entry) { plan(state, entry); }
    void jobEnded(State &state, JobId id);
    void disturbed(State &state);
    void eventDue(State &state, const Event &event);

private:
    struct Slot
    {
        Time start = never;
        Placement placement;
    };

    void plan(State &state, const QueueEntry &entry);
    void planAll(State &state);
    /// Gives `never` if there is none before `bound`; else the nodes are in m_placement.
    Time earliestStart(State &state, const QueueEntry &entry, Time bound);
    [[nodiscard]] Time nextChangeAfter(const State &state, const Shape &shape, Time time) const;
    void book(const Slot &slot, Time duration);
    void unbook(const Slot &slot, Time duration);

    std::vector<Timeline> m_timelines;
    std::unordered_map<JobId, Slot> m_slots;
    std::vector<Resources> m_freeThroughout;
    std::vector<std::pair<Time, NodeId>> m_readyAt;
    NodeSet m_nodes;
    Placement m_placement;
};

} // namespace slipway::engine::detail
