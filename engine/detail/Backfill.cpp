#include "engine/detail/Backfill.h"

namespace slipway::engine::detail {
namespace {

std::array<int, 4> capsOf(const SlurmRules &rules)
{
    return {rules.backfillPerUser, rules.backfillPerOwner, rules.backfillPerPartition,
            rules.backfillPerUserAndPartition};
}

} // namespace

void Backfill::pass(State &state)
{
    const Topology &topology = *state.topology;
    m_plans.restart(topology, state.now);
    m_lookahead.reset();
    m_preemptor.beginPass();
    ++m_pass;
    m_misfits.resize(state.shapes.size());
    m_unplanned.resize(topology.islandCount);
    for (std::vector<const QueueEntry *> &entries : m_unplanned)
        entries.clear();

    m_waiting.assign(topology.islandCount, 0);
    int tested = 0;
    const bool hasCaps = std::ranges::min(capsOf(topology.cluster.slurm)) != noLimit;
    for (std::unordered_map<std::uint64_t, int> &counts : m_tested)
        counts.clear();
    for (QueueEntry &entry : state.queue.entries()) {
        if (tested >= topology.cluster.slurm.backfillDepth)
            break;
        const auto island = topology.islandOfPartition[state.shapes[entry.shape].partition];
        auto &unplanned = m_unplanned[island];
        if (entry.hasLeft() || !state.reachesSelection(entry) || (hasCaps && !isUnderTheCaps(state, entry)))
            continue;
        ++tested;
        while (!entry.hasLeft() && state.isWithinLimits(entry)) {
            if (!fitsNow(state, entry)) {
                if (m_waiting[island]++ < topology.cluster.slurm.backfillPlans)
                    unplanned.push_back(&entry);
                break;
            }
            if (!unplanned.empty()) {
                planAll(state, unplanned);
            } else if (!state.isWithinLimits(entry, m_placement) || !start(state, entry)) {
                break;
            }
        }
    }
    state.queue.sweep();
}

/// A job that must wait out a grace time keeps its nodes meanwhile.
bool Backfill::start(State &state, QueueEntry &entry)
{
    const std::uint64_t transitionsBefore = state.transitions;
    const bool hasRoom = m_preemptor.makeRoom(state, entry.job);
    if (state.transitions != transitionsBefore)
        m_lookahead.reset();
    if (hasRoom)
        state.start(entry, m_placement);
    else
        m_plans.add(*state.topology, state.now, state.now + entry.timeLimit, m_placement);
    return hasRoom;
}

bool Backfill::isUnderTheCaps(const State &state, const QueueEntry &entry)
{
    const std::array caps = capsOf(state.topology->cluster.slurm);
    const std::uint64_t owner = state.jobs[entry.job].owner;
    const std::uint64_t user = state.owners.all()[owner].user;
    const std::uint64_t partition = state.shapes[entry.shape].partition;
    const std::array keys{user, owner, partition, user << 32 | partition};
    for (std::size_t cap = 0; cap < caps.size(); ++cap) {
        if (caps[cap] != noLimit && m_tested[cap][keys[cap]] >= caps[cap])
            return false;
    }
    for (std::size_t cap = 0; cap < caps.size(); ++cap) {
        if (caps[cap] != noLimit)
            ++m_tested[cap][keys[cap]];
    }
    return true;
}

bool Backfill::fitsNow(State &state, const QueueEntry &entry)
{
    // Jobs of one shape may differ in their default QOS, and so in whom they preempt.
    const int qos = state.preemptible.empty() ? -1 : state.standingOf(entry).number;
    Misfit &misfit = m_misfits[entry.shape];
    if (misfit.pass == m_pass && misfit.qos == qos && entry.timeLimit >= misfit.timeLimit)
        return false;
    const Shape &shape = state.shapes[entry.shape];
    state.usableNodes(shape, state.now, entry.timeLimit, m_nodes);
    if (state.preemptible.empty())
        state.pool.narrow(shape, m_nodes); // On a busy cluster this leaves few nodes whose plans matter.
    m_plans.exclude(state.now, entry.timeLimit, m_nodes);
    if (m_preemptor.place(state, entry, m_nodes, m_placement))
        return true;
    if (!m_preemptor.isWaiting(entry.job))
        misfit = {m_pass, qos, entry.timeLimit};
    return false;
}

void Backfill::planAll(State &state, std::vector<const QueueEntry *> &entries)
{
    constexpr int maxPlansPerArray = 20; // bf_max_job_array_resv
    for (const QueueEntry *entry : entries) {
        if (entry->hasLeft())
            continue; // It has started in another of its partitions.
        std::ptrdiff_t tasks = 1;
        if (state.jobs.isArray(entry->job)) {
            const Array &array = state.jobs.array(entry->job);
            tasks = std::min<std::ptrdiff_t>(
                {std::ssize(array.waiting()), maxPlansPerArray, array.throttle - array.running});
        }
        while (tasks > 0 && plan(state, *entry))
            --tasks;
    }
    entries.clear();
}

/// At each opening the job looks ahead on the nodes that are unplanned then. It settles for the answer unless that
/// lies beyond the next opening, where more nodes might give a better one.
bool Backfill::plan(State &state, const QueueEntry &entry)
{
    const SlurmRules &rules = state.topology->cluster.slurm;
    const Shape &shape = state.shapes[entry.shape];
    const std::span<const Time> openings = m_plans.openings(shape.partition);
    const Time windowEnd = state.now + rules.backfillWindow;
    state.usableNodes(shape, state.now, entry.timeLimit, m_alwaysUsable);
    m_alwaysUsable -= m_plans.touched();
    const TryBound bound(state, shape, m_alwaysUsable);
    for (Time from = firstPromisingOpening(state, entry, bound, state.now); from <= windowEnd;) {
        const auto nextOpening = std::ranges::upper_bound(openings, from);
        const Time next = nextOpening == openings.end() ? never : *nextOpening;
        state.usableNodes(shape, from, entry.timeLimit, m_nodes);
        m_plans.exclude(from, entry.timeLimit, m_nodes);
        const Time fits =
            m_lookahead.find(state, entry.shape, m_nodes, SearchStep::Doubling, std::min(next, windowEnd), m_placement);
        if (fits == never) {
            from = next > windowEnd ? never : firstPromisingOpening(state, entry, bound, next);
            continue;
        }
        const Time start = roundDown(std::max(fits, from), rules.backfillResolution);
        const Time end = roundDown(std::max(fits, from) + entry.timeLimit, rules.backfillResolution);
        if (fits > from && m_plans.overlap(start, end, m_placement)) {
            from = fits;
            continue;
        }
        m_plans.add(*state.topology, start, end, m_placement);
        return true;
    }
    return false;
}

/// Passes over the openings at which too few nodes are both unplanned and ready by the next one.
Time Backfill::firstPromisingOpening(State &state, const QueueEntry &entry, TryBound bound, Time from)
{
    const Shape &shape = state.shapes[entry.shape];
    const std::span<const Time> openings = m_plans.openings(shape.partition);
    const Time windowEnd = state.now + state.topology->cluster.slurm.backfillWindow;
    const auto hasEnough = [&] { return std::ssize(m_soonest) == shape.minNodes; };

    // A heap of the soonest openings of as many nodes as the job needs.
    m_soonest.clear();
    auto opening = std::ranges::lower_bound(openings, from);
    m_lookahead.readyOrder(state, entry.shape).forEach(state, shape, [&](const ReadyOrder::Entry &ready) {
        const auto gapIfTriedAt = [&](Time tried) {
            while (opening + 1 != openings.end() && opening[1] < tried)
                ++opening;
            return m_plans.firstGap(ready.node, *opening, entry.timeLimit);
        };
        // A try comes at most about twice as late as the node is ready, so the bound is not worth asking beyond that.
        Time gap = gapIfTriedAt(ready.time);
        if (ready.time > state.now && ready.time <= windowEnd && gap - ready.time < ready.time - state.now)
            gap = gapIfTriedAt(bound.from(ready.time));
        if (ready.time > windowEnd || (hasEnough() && *opening >= m_soonest.front()))
            return false;
        if (state.conditions[ready.node] != NodeCondition::Up || (hasEnough() && gap >= m_soonest.front()))
            return true;
        if (hasEnough()) {
            std::ranges::pop_heap(m_soonest);
            m_soonest.pop_back();
        }
        m_soonest.push_back(gap);
        std::ranges::push_heap(m_soonest);
        return true;
    });
    return hasEnough() ? m_soonest.front() : never;
}

} // namespace slipway::engine::detail
