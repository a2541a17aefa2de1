#pragma once

#include "engine/detail/Backfill.h"

namespace slipway::engine::detail {

/// Slurm's two schedulers, each on its own timer. The main one starts jobs strictly in order within a partition, and
/// knows nothing of what Backfill has planned. A pass that could not differ from the last one is not run.
class SlurmPolicy
{
public:
    void jobQueued(State &state, QueueEntry & /*entry*/) { disturbed(state); }
    void jobEnded(State &state, JobId /*id*/) { disturbed(state); }
    void disturbed(State &state);
    void eventDue(State &state, const Event &event);

private:
    void askForMainPass(State &state, Time time);
    void askForBackfill(State &state);
    /// Gives whether it saw all of the queue that matters.
    bool mainPass(State &state, std::size_t depth);

    Time m_nextMain = never;
    Time m_lastMain = -unlimited;
    Time m_nextFullMain = -unlimited;
    Time m_nextBackfill = never;
    Backfill m_backfill;
    Preemptor m_preemptor;
    std::vector<bool> m_isBlocked; ///< For each partition, and then for each reservation.
    NodeSet m_closed;
    NodeSet m_nodes;
    Placement m_placement;
};

} // namespace slipway::engine::detail
