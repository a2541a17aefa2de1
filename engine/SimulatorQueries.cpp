#include "engine/Simulator.h"
#include "engine/detail/Core.h"
#include "engine/detail/JobOutcome.h"

namespace slipway::engine {

using namespace detail;

const Cluster &Simulator::cluster() const
{
    return m_core->state.topology->cluster;
}

Time Simulator::now() const
{
    return m_core->state.now;
}

Time Simulator::nextEventTime() const
{
    return m_core->state.events.nextTime();
}

std::uint64_t Simulator::transitions() const
{
    return m_core->state.transitions;
}

std::size_t Simulator::jobCount() const
{
    return m_core->state.jobs.size();
}

JobStatus Simulator::status(JobId job) const
{
    const State &state = m_core->state;
    const Job &record = state.jobs[job];
    JobStatus status{.state = record.state,
                     .submitted = record.submitted,
                     .timeLimit = record.timeLimit,
                     .isHeld = record.isHeld,
                     .shares = state.sharesOf(record),
                     .isArray = state.jobs.isArray(job),
                     .shape = record.placed,
                     .isPreemptible = state.preemptible.contains(job)};
    if (record.wasRequeued) {
        status.restarts = state.jobs.requeues(job).count;
        status.firstStarted = state.jobs.requeues(job).firstStart;
    }
    if (record.started != never)
        status.started = record.started;
    if (hasEnded(record.state))
        status.ended = record.ended;
    if (status.isArray) {
        status.waitingIndices = state.jobs.array(job).waiting();
        status.tasks = state.jobs.array(job).tasks;
    } else if (record.array != noJob) {
        status.taskIndex = record.taskIndex;
    }
    return status;
}

/// Worked out on request, so that passes need not write to every job that they turn down.
Reason Simulator::reason(JobId job) const
{
    State &state = m_core->state;
    const Job &record = state.jobs[job];
    if (!state.jobs.isWaiting(job))
        return Reason::None;
    if (record.isHeld)
        return Reason::Held;
    if (record.obstacle != Reason::None)
        return record.obstacle;
    if (record.unmetDependencies > 0)
        return Reason::Dependency;
    if (const Maintenance *own = state.shapes[record.shape].reservation; own && own->start > state.now)
        return Reason::Reservation;
    if (record.awaitsBegin)
        return Reason::BeginTime;
    if (const Reason limit = state.limitInTheWay(record); limit != Reason::None)
        return limit;
    if (const Reason missing = state.missingNodes(record.shape, record.timeLimit); missing != Reason::None)
        return missing;

    const bool hasOneLine = !std::holds_alternative<SlurmPolicy>(m_core->policy);
    for (const QueueEntry &entry : state.queue.entries()) {
        if (entry.job == job) {
            Placement placement;
            return state.place(entry, placement) ? Reason::None : Reason::Resources;
        }
        if ((hasOneLine || state.shapes[entry.shape].partition == state.shapes[record.shape].partition) &&
            state.isContender(entry))
            return Reason::Priority;
    }
    return Reason::None;
}

std::string Simulator::reasonName(JobId job) const
{
    const State &state = m_core->state;
    const Reason why = reason(job);
    return why == Reason::Limit ? state.limits.inTheWay(state.jobs[job].claim, state.jobs[job].timeLimit)->reasonName
                                : std::string(slurmName(why));
}

std::uint32_t Simulator::priority(JobId job) const
{
    const State &state = m_core->state;
    const Job &record = state.jobs[job];
    return state.priority.of(record.owner, state.shapes[record.placed], state.limits.termsOf(record.claim).qosFactor,
                             std::max<Time>(state.now - record.eligible, 0));
}

ShapeSize Simulator::size(ShapeId shape) const
{
    const Shape &asked = m_core->state.shapes[shape];
    return {asked.partition, asked.minNodes, asked.cpus, asked.gpus, asked.leastMemoryMiB()};
}

std::vector<MemorySample> Simulator::memoryCurve(JobId job) const
{
    const Job &record = m_core->state.jobs[job];
    if (record.started == never)
        return {};
    const Time until = hasEnded(record.state) ? record.ended : now();
    std::vector<MemorySample> curve = memoryOverTime(record.behaviour, std::max<Time>(until - record.started, 0));
    for (MemorySample &sample : curve)
        sample = {record.started + sample.time, sample.mib * record.shareCount};
    return curve;
}

Resources Simulator::allocated(NodeId node) const
{
    return m_core->state.topology->capacities[node] - m_core->state.pool.free()[node];
}

NodeCondition Simulator::condition(NodeId node) const
{
    return m_core->state.conditions[node];
}

double Simulator::usage(OwnerId owner) const
{
    return m_core->state.priority.usage(owner, now());
}

} // namespace slipway::engine
