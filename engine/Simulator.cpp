#include "engine/Simulator.h"

#include "engine/detail/Core.h"

#include <functional>

namespace slipway::engine {

using namespace detail;

namespace {

bool isValidArray(std::span<const int> indices, int maxArraySize)
{
    return indices.empty() || (indices.front() >= 0 && indices.back() < maxArraySize &&
                               std::ranges::adjacent_find(indices, std::greater_equal()) == indices.end());
}

bool fitsFreeResources(const State &state, std::span<const Share> shares)
{
    NodeSet seen(state.topology->nodeCount());
    return !shares.empty() && std::ranges::all_of(shares, [&](const Share &share) {
        if (share.node >= state.topology->nodeCount() || seen.contains(share.node))
            return false;
        seen.insert(share.node);
        return state.conditions[share.node] != NodeCondition::Down && share.resources.cpus > 0 &&
               share.resources.memoryMiB >= 0 &&
               lesser(state.pool.free()[share.node], share.resources) == share.resources;
    });
}

/// Of the job's partitions the first in which it can run, or else the first of all.
ShapeId firstThatFits(State &state, const Submission &submission, Time timeLimit)
{
    for (ShapeId shape = submission.shape; shape != noShape; shape = state.shapes[shape].next) {
        if (state.fitOf(submission.owner, shape, timeLimit).canRun())
            return shape;
    }
    return submission.shape;
}

/// A job that names several partitions is in one that has its nodes.
void assignByNodes(State &state, Job &job, std::span<const Share> shares)
{
    for (ShapeId shape = job.shape; shape != noShape && !shares.empty(); shape = state.shapes[shape].next) {
        if (state.topology->partitionNodes[state.shapes[shape].partition].contains(shares.front().node)) {
            state.assign(job, shape);
            break;
        }
    }
}

bool cancelOne(State &state, JobId id)
{
    const JobState was = state.jobs[id].state;
    if (was == JobState::Running) {
        state.finish(id, JobState::Cancelled);
    } else if (was == JobState::Pending) {
        state.dequeue(id);
        state.jobs.markEnded(id, JobState::Cancelled, state.now);
    }
    return !hasEnded(was);
}

} // namespace

Simulator::Simulator(Cluster cluster, Policy policy, Time start)
    : m_core(std::make_unique<Core>(std::move(cluster), policy, start))
{}

Simulator::Simulator(const Simulator &other)
    : m_core(std::make_unique<Core>(*other.m_core))
{}

Simulator::Simulator(Simulator &&other) noexcept = default;

Simulator &Simulator::operator=(Simulator other) noexcept
{
    m_core.swap(other.m_core);
    return *this;
}

Simulator::~Simulator() = default;

OwnerId Simulator::owner(std::string_view user, std::string_view account)
{
    State &state = m_core->state;
    const std::size_t known = state.owners.all().size();
    const OwnerId id = state.owners.findOrAdd(user, account);
    if (id == known)
        state.priority.addOwner();
    return id;
}

OrRefusal<ShapeId> Simulator::shape(const Request &request)
{
    return m_core->state.addShape(request);
}

OrRefusal<JobId> Simulator::submit(const Submission &submission)
{
    State &state = m_core->state;
    const Cluster &rules = state.topology->cluster;
    const Partition &partition = rules.partitions[state.shapes[submission.shape].partition];
    const Time timeLimit = std::clamp<Time>(
        submission.timeLimit.value_or(partition.defaultTime.value_or(partition.maxTime)), 1, unlimited);
    const bool hasChoice = state.shapes[submission.shape].next != noShape;
    const ShapeId shape = hasChoice ? firstThatFits(state, submission, timeLimit) : submission.shape;
    const Fit fit = state.fitOf(submission.owner, shape, timeLimit);
    if (fit.refusal)
        return *fit.refusal;
    if (!isValidArray(submission.arrayIndices, rules.maxArraySize) || submission.arrayThrottle < 1)
        return Refusal::BadArray;

    Job job;
    job.submitted = std::min(submission.submittedAt.value_or(state.now), state.now);
    job.eligible = std::max(job.submitted, submission.begin.value_or(job.submitted));
    job.timeLimit = timeLimit;
    job.behaviour = submission.behaviour;
    job.behaviour.runtime = std::clamp<Time>(submission.behaviour.runtime, 0, unlimited);
    job.owner = submission.owner;
    job.shape = shape;
    job.obstacle = fit.obstacle;
    job.isHeld = submission.hold;
    if (const Maintenance *reservation = state.shapes[shape].reservation)
        job.eligible = std::max(job.eligible, reservation->start);
    job.awaitsBegin = job.eligible > state.now;
    state.assign(job, shape);
    // One that is held may be about to be restored.
    if (state.limits.exist() && !job.isHeld && state.limits.refuse(job.claim, timeLimit))
        return Refusal::OverLimit;

    const JobId id = state.jobs.add(job, submission, state.owners.all()[job.owner].user);
    if (submission.arrayThrottle != noLimit)
        state.noteThrottledArray();
    if (job.awaitsBegin)
        state.events.add(job.eligible, EventKind::BeginTime, id);
    m_core->admit(id);
    return id;
}

bool Simulator::cancel(JobId job)
{
    State &state = m_core->state;
    if (hasEnded(state.jobs[job].state))
        return false;
    if (state.jobs.isArray(job)) {
        state.dequeue(job);
        state.jobs.cancelWaitingTasks(job, state.now);
        for (const JobId task : state.jobs.array(job).tasks)
            cancelOne(state, task);
    } else {
        cancelOne(state, job);
    }
    m_core->disturb();
    return true;
}

bool Simulator::hold(JobId job)
{
    State &state = m_core->state;
    if (!state.jobs.isWaiting(job))
        return false;
    state.jobs[job].isHeld = true;
    state.dequeue(job);
    m_core->disturb();
    return true;
}

bool Simulator::release(JobId job)
{
    State &state = m_core->state;
    if (!state.jobs.isWaiting(job))
        return false;
    if (Job &record = state.jobs[job]; record.isHeld) {
        record.isHeld = false;
        record.eligible = std::max(record.eligible, state.now);
        m_core->admit(job);
    }
    return true;
}

std::optional<JobId> Simulator::splitTask(JobId array, int index)
{
    State &state = m_core->state;
    const std::optional<JobId> task = state.jobs.isArray(array) ? state.jobs.splitTask(array, index) : std::nullopt;
    if (!task)
        return {};
    if (!state.jobs.isWaiting(array))
        state.dequeue(array);
    if (const Job &record = state.jobs[*task]; record.awaitsBegin)
        state.events.add(record.eligible, EventKind::BeginTime, *task);
    state.enqueue(*task);
    m_core->disturb();
    return task;
}

bool Simulator::restore(JobId job, const Progress &progress)
{
    State &state = m_core->state;
    const bool isRunning = progress.state == JobState::Running;
    const auto exists = [&state](const Share &share) { return share.node < state.topology->nodeCount(); };
    if (state.jobs.isArray(job) || !state.jobs.isWaiting(job) || progress.state == JobState::Pending ||
        !std::ranges::all_of(progress.shares, exists) || (isRunning && !fitsFreeResources(state, progress.shares)))
        return false;

    state.dequeue(job);
    assignByNodes(state, state.jobs[job], progress.shares);
    if (isRunning) {
        state.run(job, std::min(progress.started.value_or(state.now), state.now), progress.shares);
    } else {
        state.recordShares(state.jobs[job], progress.shares);
        if (progress.started)
            state.jobs.markStarted(job, *progress.started);
        state.jobs.markEnded(job, progress.state, progress.ended);
    }
    m_core->disturb();
    return true;
}

void Simulator::setCondition(NodeId node, NodeCondition condition)
{
    State &state = m_core->state;
    state.setCondition(node, condition);
    if (condition == NodeCondition::Down) {
        std::vector<JobId> victims;
        state.running().forEach([&](const EndOrder::Entry &job) {
            const std::span<const Share> shares = state.sharesOf(state.jobs[job.job]);
            if (std::ranges::find(shares, node, &Share::node) != shares.end())
                victims.push_back(job.job);
        });
        for (const JobId id : victims)
            state.finish(id, JobState::NodeFailure);
    }
    m_core->disturb();
}

void Simulator::runUntil(Time time)
{
    while (m_core->step(time)) {
    }
    m_core->state.now = std::max(m_core->state.now, time);
}

void Simulator::runToEnd()
{
    while (nextEventTime() != never)
        m_core->step(never);
}

void Simulator::setUsage(OwnerId owner, double cpuSeconds)
{
    setUsages({{owner, cpuSeconds}});
}

void Simulator::setFairShare(OwnerId owner, double factor)
{
    m_core->state.priority.setFairShare(owner, factor);
}

void Simulator::setUsages(const std::vector<std::pair<OwnerId, double>> &cpuSeconds)
{
    State &state = m_core->state;
    state.priority.setUsages(cpuSeconds, state.owners);
    if (state.reprioritise())
        m_core->disturb();
}

} // namespace slipway::engine
