#include "engine/detail/InOrderPolicy.h"

namespace slipway::engine::detail {

void InOrderPolicy::jobQueued(State &state, QueueEntry &entry)
{
    if (m_blockedHead && entry < *m_blockedHead)
        m_blockedHead.reset();
    if (entry.cpus > state.pool.freeCpus())
        return;
    // If nothing has happened since the last pass, it would turn the same jobs down again, and reserve the same.
    const bool isOnlyNews = m_blockedHead && m_transitionsSeen == state.transitions &&
                            &entry == &state.queue.entries().back() && state.topology->maintenanceNodes.empty();
    if (isOnlyNews)
        passHead(state, {&entry, 1});
    else if (state.queue.entries().size() == 1 || state.place(entry, m_placement))
        pass(state);
}

void InOrderPolicy::pass(State &state)
{
    m_blockedHead.reset();
    m_shadow.reset();
    std::span<QueueEntry> rest = state.queue.entries();
    while (!rest.empty() && !m_blockedHead) {
        QueueEntry &entry = rest.front();
        if (!entry.hasLeft() && state.isContender(entry)) {
            if (state.place(entry, m_placement)) {
                state.start(entry, m_placement);
                continue;
            }
            m_blockedHead = entry;
        }
        rest = rest.subspan(1);
    }
    passHead(state, rest);
}

void InOrderPolicy::passHead(State &state, std::span<QueueEntry> entries)
{
    for (auto entry = m_backfills ? entries.begin() : entries.end(); entry != entries.end();) {
        // Totals turn most jobs down, and often all of them before a reservation is needed.
        const std::int64_t freeCpus = state.pool.freeCpus();
        const std::int64_t lateCpus = m_shadow ? m_spareCpus : freeCpus;
        const Time timeLeft = m_shadow.value_or(never) == never ? never : *m_shadow - state.now;
        entry = std::find_if(entry, entries.end(), [=](const QueueEntry &job) {
            return job.cpus <= (job.timeLimit <= timeLeft ? freeCpus : lateCpus);
        });
        if (entry == entries.end())
            break;
        if (!m_shadow) {
            reserveFor(state, *m_blockedHead);
        } else if (!entry->hasLeft() && state.isContender(*entry) &&
                   (entry->timeLimit <= timeLeft ? state.place(*entry, m_placement)
                                                 : placeBesideReservation(state, *entry))) {
            state.start(*entry, m_placement);
            countSpareCpus(state);
        } else {
            ++entry;
        }
    }
    state.queue.sweep();
    m_transitionsSeen = state.transitions;
}

void InOrderPolicy::countSpareCpus(const State &state)
{
    m_spareCpus = state.pool.freeCpus();
    for (const auto &[node, spare] : m_spare)
        m_spareCpus -= std::max(state.pool.free()[node].cpus - spare.cpus, 0);
}

void InOrderPolicy::reserveFor(State &state, const QueueEntry &head)
{
    if (const Shape &shape = state.shapes[head.shape]; shape.onlyNode && state.hasAllNodes()) {
        m_shadow = m_lookahead.findOnOnlyNode(state, shape, m_spare);
    } else {
        state.usableNodes(shape, state.now, head.timeLimit, m_nodes);
        m_lookahead.reset();
        m_shadow = m_lookahead.find(state, head.shape, m_nodes, SearchStep::EachEnd, never, m_spare);
    }
    for (Share &share : m_spare)
        share.resources = m_lookahead.freeThen(share.node) - share.resources;
    countSpareCpus(state);
}

/// A job that will still run when the head starts may have, of the head's nodes, only what is spare then.
bool InOrderPolicy::placeBesideReservation(State &state, const QueueEntry &entry)
{
    const std::span<const Resources> free = state.pool.free();
    m_withheld.clear();
    for (const auto &[node, spare] : m_spare)
        state.pool.take(m_withheld.emplace_back(Share{node, free[node] - lesser(free[node], spare)}));
    const bool fits = state.place(entry, m_placement);
    for (const Share &share : m_withheld)
        state.pool.give(share);
    if (!fits)
        return false;

    for (const Share &share : m_placement) {
        if (const auto same = std::ranges::find(m_spare, share.node, &Share::node); same != m_spare.end())
            same->resources -= share.resources;
    }
    return true;
}

} // namespace slipway::engine::detail
