#include "engine/detail/Tries.h"

namespace slipway::engine::detail {
namespace {

constexpr Time firstSpan = 30;
constexpr Time dawn = std::numeric_limits<Time>::min();

bool isOn(const NodeSet &nodes, const State &state, const EndOrder::Entry &job)
{
    const auto isMember = [&nodes](const Share &share) { return nodes.contains(share.node); };
    return nodes.contains(job.firstNode) ||
           (job.shareCount > 1 && nodes.mayMeet(job.firstNode, job.lastNode) &&
            std::ranges::any_of(std::span(state.shares).subspan(job.firstShare, job.shareCount), isMember));
}

/// On any node at all if there are no `nodes`.
Time firstEndAfter(Time time, const State &state, const NodeSet *nodes)
{
    // A short walk usually finds it. If not the nodes are few, and asking each is quicker than walking on.
    constexpr int shortWalk = 48;
    Time end = never;
    int steps = 0;
    state.running().forEachAfter(time, [&](const EndOrder::Entry &job) {
        end = !nodes || isOn(*nodes, state, job) ? job.end : never;
        ++steps;
        return end == never && (steps != shortWalk || nodes->count(4 * shortWalk) == 4 * shortWalk);
    });
    if (end == never && steps == shortWalk)
        nodes->forEach([&](NodeId node) { end = std::min(end, state.releases.firstAfter(node, time)); });
    return end;
}

/// Spans count from the first end on the nodes, rounded up.
Time originFor(Time firstEnd)
{
    return roundDown(firstEnd, firstSpan) + firstSpan;
}

} // namespace

Tries::Tries(const State &state, const NodeSet &nodes, Stride stride)
    : m_state(state)
    , m_nodes(nodes)
    , m_stride(stride)
{}

Time Tries::next(Time earliest)
{
    if (m_stride == Stride::EachEnd)
        return m_last = earliest > m_last ? earliest : firstEndAfter(m_last, m_state, &m_nodes);
    do
        m_last = m_span == 0 ? firstOfSpans(earliest) : nextOfSpans();
    while (m_last < earliest);
    return m_last;
}

/// Skips the spans whose tries must all come before `earliest`.
Time Tries::firstOfSpans(Time earliest)
{
    const Time firstEnd = firstEndAfter(dawn, m_state, &m_nodes);
    if (firstEnd == never)
        return never;
    m_origin = originFor(firstEnd);
    m_span = firstSpan;
    while (m_origin + m_span < earliest)
        m_span *= 2;
    if (m_span > firstSpan && firstEndAfter(m_origin + m_span / 2, m_state, &m_nodes) >= earliest)
        m_span = firstSpan;
    return endOfSpan();
}

Time Tries::nextOfSpans()
{
    const Time following = firstEndAfter(m_last, m_state, nullptr);
    if (following == never)
        return never;
    while (m_origin + m_span < following)
        m_span *= 2;
    return endOfSpan();
}

/// Slurm tries only right after a job on these nodes, and only if the next job to end, on any node at all, is beyond
/// the span. So where another node's job is the last within the span, one more of ours is taken in.
Time Tries::endOfSpan() const
{
    const EndOrder::Entry &lastWithin = *m_state.running().lastBy(m_origin + m_span);
    if (isOn(m_nodes, m_state, lastWithin))
        return lastWithin.end;
    Time end = firstEndAfter(m_origin + m_span, m_state, &m_nodes);
    if (end == never) {
        m_state.running().forEachAfter(m_last, [&](const EndOrder::Entry &job) {
            end = isOn(m_nodes, m_state, job) ? job.end : end;
            return true;
        });
    }
    return end;
}

TryBound::TryBound(const State &state, const NodeSet &least, const NodeSet &most)
    : m_state(state)
    , m_least(least)
{
    if (const Time firstEnd = least.empty() ? never : firstEndAfter(dawn, state, &least); firstEnd != never) {
        m_soonestOrigin = originFor(firstEndAfter(dawn, state, &most));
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
    const bool skippedTooMany =
        m_span >= firstSpan && firstEndAfter(m_latestOrigin + m_span, m_state, &m_least) >= time;
    while (!skippedTooMany && m_latest < time)
        m_latest = firstEndAfter(m_latestOrigin + (m_span *= 2), m_state, &m_least);
    if (skippedTooMany)
        m_latest = never;
    m_soonest = m_latest == never ? dawn : m_state.running().lastBy(m_soonestOrigin + m_span)->end;
}

} // namespace slipway::engine::detail
