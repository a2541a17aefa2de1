#pragma once

#include "engine/detail/State.h"

namespace slipway::engine::detail {

enum class SearchStep {
    EachEnd,  ///< After each moment at which jobs end.
    Doubling, ///< After ever longer spans of ends, as Slurm does to save time. It may so answer too late.
};

/// The running jobs that hold any of some of a shape's nodes.
class JobsOnNodes
{
public:
    JobsOnNodes(const State &state, const Shape &shape, const NodeSet &nodes);

    [[nodiscard]] bool contains(const EndOrder::Entry &job) const;
    // Both give `never` if none ends after that time.
    [[nodiscard]] Time firstEndAfter(Time time) const;
    [[nodiscard]] Time lastEndAfter(Time time) const;

private:
    [[nodiscard]] const EndOrder &candidates() const { return m_state.running().around(m_partition); }

    const State &m_state;
    std::size_t m_partition;
    const NodeSet &m_nodes;
};

/// The moments at which a search on some nodes tries whether a job fits.
class BackfillCandidates
{
public:
    BackfillCandidates(const State &state, const Shape &shape, const NodeSet &nodes, SearchStep searchStep);

    /// The next one that is not before `earliest`, itself the end of a job on the nodes. Gives `never` after the last.
    Time next(Time earliest);

private:
    Time firstOfSpans(Time earliest);
    Time nextOfSpans();
    [[nodiscard]] Time endOfSpan() const;

    const State &m_state;
    JobsOnNodes m_ours;
    SearchStep m_searchStep;
    Time m_last = std::numeric_limits<Time>::min();
    Time m_origin = 0;
    Time m_span = 0;
};

/// How soon a doubling search can try, whichever nodes it is on, so long as they are the shape's and include `least`.
class TryBound
{
public:
    TryBound(const State &state, const Shape &shape, const NodeSet &least);

    /// No try lies from `time` until the answer. The times asked about must not go down.
    Time from(Time time)
    {
        if (time > m_latest)
            findSpan(time);
        return std::max(time, m_soonest);
    }

private:
    void findSpan(Time time);

    const State &m_state;
    JobsOnNodes m_least;
    Time m_soonestOrigin = 0;
    Time m_latestOrigin = 0;
    Time m_span = 0;
    // Between these lies the current span's try.
    Time m_soonest = std::numeric_limits<Time>::min();
    Time m_latest = never;
};

} // namespace slipway::engine::detail
