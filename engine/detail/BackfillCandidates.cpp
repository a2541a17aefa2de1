#include "engine/detail/BackfillCandidates.h"

namespace slipway::engine::detail {
namespace {

constexpr Time firstSpan = 30;
constexpr Time dawn = std::numeric_limits<Time>::min();

/// Spans count from the first end on the nodes, rounded up.
Time originFor(Time firstEnd)
{
    return roundDown(firstEnd, firstSpan) + firstSpan;
}

} // namespace

JobsOnNodes::JobsOnNodes(const State &state, const Shape &shape, const NodeSet &nodes)
    : m_state(state)
    , m_partition(shape.partition)
    , m_nodes(nodes)
{}

bool JobsOnNodes::contains(const EndOrder::Entry &job) const
{
    const auto isMember = [this](const Share &share) { return m_nodes.contains(share.node); };
    return m_nodes.contains(job.firstNode) ||
           (job.shareCount > 1 && m_nodes.mayMeet(job.firstNode, job.lastNode) &&
            std::ranges::any_of(std::span(m_state.shares).subspan(job.firstShare, job.shareCount), isMember));
}

Time JobsOnNodes::firstEndAfter(Time time) const
{
    // A short walk usually finds it. If not the nodes are few, and asking each is quicker than walking on.
    constexpr int shortWalk = 48;
    Time end = never;
    int steps = 0;
    candidates().forEachAfter(time, [&](const EndOrder::Entry &job) {
        end = contains(job) ? job.end : never;
        ++steps;
        return end == never && (steps != shortWalk || m_nodes.count(shortWalk) == shortWalk);
    });
    if (end == never && steps == shortWalk)
        m_nodes.forEach([&](NodeId node) { end = std::min(end, m_state.releases.firstAfter(node, time)); });
    return end;
}

Time JobsOnNodes::lastEndAfter(Time time) const
{
    Time end = never;
    candidates().forEachAfter(time, [&](const EndOrder::Entry &job) {
        end = contains(job) ? job.end : end;
        return true;
    });
    return end;
}

BackfillCandidates::BackfillCandidates(const State &state, const Shape &shape, const NodeSet &nodes,
                                       SearchStep searchStep)
    : m_state(state)
    , m_ours(state, shape, nodes)
    , m_searchStep(searchStep)
{}

Time BackfillCandidates::next(Time earliest)
{
    if (m_searchStep == SearchStep::EachEnd)
        return m_last = earliest > m_last ? earliest : m_ours.firstEndAfter(m_last);
    do
        m_last = m_span == 0 ? firstOfSpans(earliest) : nextOfSpans();
    while (m_last < earliest);
    return m_last;
}

/// Skips the spans whose tries must all come before `earliest`.
Time BackfillCandidates::firstOfSpans(Time earliest)
{
    const Time firstEnd = m_ours.firstEndAfter(dawn);
    if (firstEnd == never)
        return never;
    m_origin = originFor(firstEnd);
    m_span = firstSpan;
    while (m_origin + m_span < earliest)
        m_span *= 2;
    if (m_span > firstSpan && m_ours.firstEndAfter(m_origin + m_span / 2) >= earliest)
        m_span = firstSpan;
    return endOfSpan();
}

Time BackfillCandidates::nextOfSpans()
{
    const Time following = m_state.running().firstEndAfter(m_last);
    if (following == never)
        return never;
    while (m_origin + m_span < following)
        m_span *= 2;
    return endOfSpan();
}

/// Slurm tries only right after a job on these nodes, and only if the next job to end, on any node at all, is beyond
/// the span. So where another node's job is the last within the span, one more of ours is taken in.
Time BackfillCandidates::endOfSpan() const
{
    const EndOrder::Entry &lastWithin = *m_state.running().lastBy(m_origin + m_span);
    if (m_ours.contains(lastWithin))
        return lastWithin.end;
    const Time end = m_ours.firstEndAfter(m_origin + m_span);
    return end == never ? m_ours.lastEndAfter(m_last) : end;
}

TryBound::TryBound(const State &state, const Shape &shape, const NodeSet &least)
    : m_state(state)
    , m_least(state, shape, least)
{
    if (const Time firstEnd = least.empty() ? never : m_least.firstEndAfter(dawn); firstEnd != never) {
        m_soonestOrigin = originFor(JobsOnNodes(state, shape, *shape.eligible).firstEndAfter(dawn));
        m_latestOrigin = originFor(firstEnd);
        m_span = firstSpan / 2;
        m_latest = dawn;
    }
}

void TryBound::findSpan(Time time)
{
    while (m_latestOrigin + 4 * m_span < time)
        m_span *= 2;
    // Of the spans just skipped, the last one's try could still reach that far.
    const bool skippedTooMany = m_span >= firstSpan && m_least.firstEndAfter(m_latestOrigin + m_span) >= time;
    while (!skippedTooMany && m_latest < time)
        m_latest = m_least.firstEndAfter(m_latestOrigin + (m_span *= 2));
    if (skippedTooMany)
        m_latest = never;
    m_soonest = m_latest == never ? dawn : m_state.running().lastBy(m_soonestOrigin + m_span)->end;
}

} // namespace slipway::engine::detail
