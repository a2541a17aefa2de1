#pragma once

#include "engine/detail/Lookahead.h"
#include "engine/detail/Plans.h"
#include "engine/detail/Preemptor.h"

namespace slipway::engine::detail {

/// Slurm's backfill pass. In queue order each job starts now or is planned for later, and no later job may touch a
/// plan. Plans are forgotten after the pass.
///
/// They matter only to jobs that could start now, so each is made only when such a job turns up behind it.
class Backfill
{
public:
    void pass(State &state);

private:
    /// In that pass, jobs of the shape and the QOS cannot start with this limit or more.
    struct Misfit
    {
        std::uint64_t pass = 0;
        int qos = 0;
        Time timeLimit = never;
    };

    /// Counts the job towards the caps on how many of a kind a pass tests, unless one is reached.
    bool isUnderTheCaps(const State &state, const QueueEntry &entry);
    bool fitsNow(State &state, const QueueEntry &entry);
    bool start(State &state, QueueEntry &entry);
    void planAll(State &state, std::vector<const QueueEntry *> &entries);
    bool plan(State &state, const QueueEntry &entry);
    Time firstPromisingOpening(State &state, const QueueEntry &entry, TryBound bound, Time from);

    Plans m_plans;
    std::vector<std::vector<const QueueEntry *>>
        m_unplanned;            ///< For each island, since islands cannot affect each other.
    std::vector<int> m_waiting; ///< For each island, the jobs that could not start in this pass.
    std::uint64_t m_pass = 0;
    std::vector<Misfit> m_misfits; ///< For each shape.
    Lookahead m_lookahead;
    Preemptor m_preemptor;
    std::array<std::unordered_map<std::uint64_t, int>, 4> m_tested; ///< For each of the caps.
    std::vector<Time> m_soonest;
    NodeSet m_nodes;
    NodeSet m_alwaysUsable;
    Placement m_placement;
};

} // namespace slipway::engine::detail
