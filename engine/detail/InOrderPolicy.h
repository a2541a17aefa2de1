#pragma once

#include "engine/detail/Lookahead.h"

namespace slipway::engine::detail {

/// FCFS and EASY. Both start jobs from the head of the queue; EASY then lets later jobs pass the blocked head where
/// that does not touch what is reserved for it.
///
/// Every policy has the same four functions, which the simulator calls after it has changed the state.
class InOrderPolicy
{
public:
    explicit InOrderPolicy(bool backfills)
        : m_backfills(backfills)
    {}

    void jobQueued(State &state, QueueEntry &entry);
    void jobEnded(State &state, JobId /*id*/) { pass(state); }
    /// For everything rare: a cancellation, a hold, a node's new condition, a new order of the queue.
    void disturbed(State &state) { pass(state); }
    void eventDue(State & /*state*/, const Event & /*event*/) {}

private:
    void pass(State &state);
    void passHead(State &state, std::span<QueueEntry> entries);
    void countSpareCpus(const State &state);
    void reserveFor(State &state, const QueueEntry &head);
    bool placeBesideReservation(State &state, const QueueEntry &entry);

    bool m_backfills;
    Lookahead m_lookahead;
    std::optional<QueueEntry> m_blockedHead;
    std::uint64_t m_transitionsSeen = 0;
    std::optional<Time> m_shadow; ///< When the head can start.
    Placement m_spare;            ///< What is free then, beside the head, on each of its nodes.
    std::int64_t m_spareCpus = 0; ///< Of those free now, the most that a job running past the shadow could have.
    NodeSet m_nodes;
    Placement m_placement;
    Placement m_withheld;
};

} // namespace slipway::engine::detail
