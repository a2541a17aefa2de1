#include "engine/detail/ReadyOrder.h"

namespace slipway::engine::detail {

void ReadyOrder::restart(State &state, const Shape &shape)
{
    m_listed.clear();
    m_seen.clear();
    m_walkedUntil = already;
    m_unseen = *shape.eligible;
    state.pool.narrow(shape, m_unseen);
    m_unseen.forEach([this](NodeId node) { m_listed.push_back({already, node}); });
    m_unseen ^= *shape.eligible;
    m_unseenCount = shape.eligibleCount - static_cast<int>(m_listed.size());
}

bool ReadyOrder::grow(const State &state, const Shape &shape)
{
    const auto see = [&](NodeId node) {
        if (!m_unseen.contains(node))
            return;
        m_unseen.erase(node);
        --m_unseenCount;
        const NodeClass &traits = state.topology->classOf(node);
        const auto suffices = [&](const Resources &free) { return shape.offer(traits, free).cpus > 0; };
        m_seen.push_back({state.releases.firstThat(node, state.pool.free()[node], suffices).first, node});
        std::ranges::push_heap(m_seen, std::greater());
    };
    const auto isFirstKnown = [this] {
        return m_unseenCount == 0 || (!m_seen.empty() && m_seen.front().time <= m_walkedUntil);
    };

    // Looking at a few nodes is quicker than walking past the other nodes' jobs to find them.
    constexpr int fewNodes = 32;
    if (m_unseenCount <= fewNodes && !isFirstKnown())
        m_unseen.forEach(see);
    if (!isFirstKnown()) {
        state.running().around(shape.partition).forEachAfter(m_walkedUntil, [&](const EndOrder::Entry &job) {
            if (job.end != m_walkedUntil && isFirstKnown())
                return false;
            m_walkedUntil = job.end;
            see(job.firstNode);
            for (std::size_t share = 0; job.shareCount > 1 && share < job.shareCount; ++share)
                see(state.shares[job.firstShare + share].node);
            return m_unseenCount > 0;
        });
    }
    if (m_seen.empty())
        return false;
    std::ranges::pop_heap(m_seen, std::greater());
    m_listed.push_back(m_seen.back());
    m_seen.pop_back();
    return true;
}

} // namespace slipway::engine::detail
