#include "engine/detail/State.h"

#include "engine/detail/JobOutcome.h"
#include "engine/detail/ShapeBuilder.h"

#include <cmath>
#include <ranges>

namespace slipway::engine::detail {

State::State(Cluster cluster, Policy policy, Time start)
    : topology(std::make_shared<const Topology>(std::move(cluster)))
    , now(start)
    , releases(topology->nodeCount())
    , pool(*topology)
    , selector(*topology)
    , owners(topology->cluster)
    , limits(*topology)
    , priority(*topology, policy == Policy::Slurm ? topology->cluster.slurm.multifactor : std::nullopt, start)
    , conditions(topology->nodeCount(), NodeCondition::Up)
    , m_followsSlurm(policy == Policy::Slurm)
    , m_hasLimits(limits.exist())
    , m_up(topology->nodeCount())
{
    for (NodeId node = 0; node < topology->nodeCount(); ++node)
        setCondition(node, topology->cluster.nodes[node].condition);
    for (const Maintenance &maintenance : topology->cluster.maintenance) {
        if (maintenance.end > now)
            events.add(maintenance.end, EventKind::MaintenanceOver);
    }
}

std::variant<ShapeId, Refusal> State::addShape(const Request &request)
{
    if (const auto known = m_shapeByRequest.find(request); known != m_shapeByRequest.end())
        return known->second;
    const auto first = static_cast<ShapeId>(shapes.size());
    Refusal firstRefusal = Refusal::UnknownPartition;
    for (std::size_t from = 0, end = 0; end != std::string::npos; from = end + 1) {
        end = request.partition.find(',', from);
        std::variant<Shape, Refusal> built =
            buildShape(request, std::string_view(request.partition).substr(from, end - from), *topology, selector);
        if (const auto *refusal = std::get_if<Refusal>(&built)) {
            firstRefusal = from == 0 ? *refusal : firstRefusal;
            continue;
        }
        if (shapes.size() > first)
            shapes.back().next = static_cast<ShapeId>(shapes.size());
        Shape &shape = shapes.emplace_back(std::get<Shape>(std::move(built)));
        shape.eligible = m_distinctNodeSets.try_emplace(*shape.eligible, shape.eligible).first->second;
        shape.filters = pool.filtersFor(shape);
        m_availability.emplace_back();
    }
    if (shapes.size() == first)
        return firstRefusal;
    return m_shapeByRequest[request] = first;
}

Fit State::fitOf(OwnerId owner, ShapeId shape, Time timeLimit)
{
    const Partition &partition = topology->cluster.partitions[shapes[shape].partition];
    if (!owners.mayUse(owner, partition))
        return {Refusal::AccountNotAllowed};
    if (timeLimit <= partition.maxTime ||
        limits.termsOf(limits.claimOf(owners, owner, shape, shapes[shape])).liftsTimeLimit)
        return {{}, shapes[shape].obstacle};
    return topology->cluster.enforcesPartitionLimits ? Fit{Refusal::OverTimeLimit}
                                                     : Fit{{}, Reason::PartitionTimeLimit};
}

void State::assign(Job &job, ShapeId shape)
{
    job.placed = shape;
    job.claim = limits.claimOf(owners, job.owner, shape, shapes[shape]);
}

const RunningJobs &State::listRunning() const
{
    RunningJobs &listed = m_running.emplace(*topology);
    for (JobId id = 0; id < jobs.size(); ++id) {
        if (const Job &job = jobs[id]; job.state == JobState::Running && !jobs.isArray(id))
            listed.insert(id, job.started + job.timeLimit, job.firstShare, sharesOf(job));
    }
    return listed;
}

std::uint64_t State::precedenceOf(const Job &job, ShapeId id)
{
    if (!m_followsSlurm)
        return 0;
    const Shape &shape = shapes[id];
    const Terms &terms = limits.termsOf(claimOf(job, id));
    const std::uint64_t safety = 0x7fff - std::min(terms.standing.preemptors, 0x7fff);
    const std::uint64_t tier = std::clamp(topology->cluster.partitions[shape.partition].priorityTier, 0, 0xffff);
    return safety << 49 | std::uint64_t{shape.reservation != nullptr} << 48 | tier << 32 |
           priority.of(job.owner, shape, terms.qosFactor, now - job.eligible);
}

QueueEntry *State::enqueue(JobId id)
{
    Job &job = jobs[id];
    if (job.isQueued || !job.isEligible() || !jobs.isWaiting(id))
        return nullptr;
    job.isQueued = true;
    const auto insert = [&](ShapeId shape) {
        return &queue.insert(
            {job.timeLimit, precedenceOf(job, shape), id, std::min(id, job.array), shape, shapes[shape].cpus});
    };
    QueueEntry *entry = insert(job.shape);
    for (ShapeId other = shapes[job.shape].next; other != noShape && m_followsSlurm; other = shapes[other].next) {
        if (fitOf(job.owner, other, job.timeLimit).canRun())
            entry = insert(other);
    }
    return entry;
}

void State::markLeft(JobId id)
{
    // From the back, since a job that is being restored has just joined.
    for (QueueEntry &entry : std::views::reverse(queue.entries())) {
        if (entry.job != id)
            continue;
        queue.markLeft(entry);
        if (shapes[jobs[id].shape].next == noShape)
            break;
    }
}

void State::dequeue(JobId id)
{
    if (!jobs[id].isQueued)
        return;
    jobs[id].isQueued = false;
    markLeft(id);
    queue.sweep();
}

bool State::reprioritise()
{
    const std::span<QueueEntry> entries = queue.entries();
    for (std::size_t index = 0; QueueEntry & entry : entries) {
        // The queue's order is not the records', so most of the time would go to waiting for memory.
        constexpr std::size_t lead = 16;
        const Job &later = jobs[entries[std::min(index++ + lead, entries.size() - 1)].job];
        __builtin_prefetch(&later.eligible);
        __builtin_prefetch(&later.placed);
        entry.precedence = precedenceOf(jobs[entry.job], entry.shape);
    }
    if (std::is_sorted(entries.begin(), entries.end()))
        return false;
    std::stable_sort(entries.begin(), entries.end());
    return true;
}

bool State::updatePriorities()
{
    const auto countTimeLeft = [this](int direction) {
        running().forEach([&](const EndOrder::Entry &entry) {
            const Job &job = jobs[entry.job];
            limits.countTimeLeft(job.claim, sharesOf(job), direction * timeLeftOf(job));
        });
    };
    if (limits.anyCountsTimeLeft())
        countTimeLeft(-1);
    priority.update(owners);
    if (limits.anyCountsTimeLeft())
        countTimeLeft(1);
    return reprioritise() || limits.anyCountsTimeLeft();
}

Time State::timeLeftOf(const Job &job) const
{
    return job.timeLimit == unlimited ? 0 : std::max<Time>(job.timeLimit - priority.chargedSince(job.started), 0);
}

void State::usableNodes(const Shape &shape, Time start, Time timeLimit, NodeSet &nodes) const
{
    nodes = *shape.eligible;
    if (m_conditionChanges > 0)
        nodes &= m_up;
    const std::vector<Maintenance> &maintenance = topology->cluster.maintenance;
    for (std::size_t i = 0; i < maintenance.size(); ++i) {
        const bool isBarred = &maintenance[i] == shape.reservation
                                  ? maintenance[i].end <= start
                                  : maintenance[i].start < start + timeLimit && maintenance[i].end > start;
        if (isBarred)
            nodes -= topology->maintenanceNodes[i];
    }
}

Reason State::limitInTheWay(const Job &job) const
{
    if (jobs.isThrottled(job))
        return Reason::ArrayThrottle;
    const Limit *limit = limits.inTheWay(job.claim, job.timeLimit);
    return limit ? limit->reason : Reason::None;
}

bool State::fitsEmpty(const Shape &shape, const NodeSet &nodes)
{
    return nodes == *shape.eligible || selector.select(shape, nodes, topology->capacities, m_trial);
}

Reason State::missingNodes(ShapeId id, Time timeLimit)
{
    const Shape &shape = shapes[id];
    Availability &known = m_availability[id];
    if (known.conditionChanges != m_conditionChanges) {
        m_nodes = *shape.eligible;
        m_nodes &= m_up;
        known = {m_conditionChanges, fitsEmpty(shape, m_nodes)};
    }
    if (!known.fitsNodesThatAreUp)
        return Reason::NodesUnavailable;

    const auto overlaps = [&](const Maintenance &window) { return window.start < now + timeLimit && window.end > now; };
    if (std::ranges::none_of(topology->cluster.maintenance, overlaps))
        return Reason::None;
    usableNodes(shape, now, timeLimit, m_nodes);
    return fitsEmpty(shape, m_nodes) ? Reason::None : Reason::Maintenance;
}

bool State::place(const Shape &shape, NodeSet &nodes, Placement &placement)
{
    pool.narrow(shape, nodes);
    return shape.cpus <= pool.freeCpus() && selector.select(shape, nodes, pool.free(), placement);
}

bool State::place(const QueueEntry &entry, Placement &placement)
{
    if (entry.cpus > pool.freeCpus())
        return false;
    const Shape &shape = shapes[entry.shape];
    if (shape.onlyNode && hasAllNodes())
        return selector.selectOnlyNode(shape, pool.free()[*shape.onlyNode], placement);
    usableNodes(shape, now, entry.timeLimit, m_nodes);
    return place(shape, m_nodes, placement);
}

JobId State::start(QueueEntry &entry, const Placement &placement)
{
    const JobId queued = entry.job;
    const JobId id = jobs.isArray(queued) ? *jobs.splitTask(queued, jobs.array(queued).waiting().front()) : queued;
    if (entry.shape != jobs[id].placed)
        assign(jobs[id], entry.shape);
    run(id, now, placement);
    if (!jobs.isWaiting(queued)) {
        jobs[queued].isQueued = false;
        queue.markLeft(entry);
        if (shapes[jobs[queued].shape].next != noShape)
            markLeft(queued);
    }
    return id;
}

void State::recordShares(Job &job, std::span<const Share> placement)
{
    job.firstShare = static_cast<std::uint32_t>(shares.size());
    job.shareCount = static_cast<std::uint32_t>(placement.size());
    shares.insert(shares.end(), placement.begin(), placement.end());
}

void State::run(JobId id, Time start, std::span<const Share> placement)
{
    Job &job = jobs[id];
    recordShares(job, placement);
    int minMemory = noLimit;
    for (const Share &share : placement) {
        pool.take(share);
        releases.add(share, start + job.timeLimit);
        minMemory = std::min(minMemory, share.resources.memoryMiB);
    }
    jobs.markStarted(id, start);

    const JobOutcome fate =
        outcomeOf(job.behaviour, job.timeLimit, topology->cluster.tracksMemory ? minMemory : noLimit);
    job.fate = fate.state;
    job.ended = std::max(start + fate.duration, now);
    if (job.ended >= start + job.timeLimit)
        events.add(job.ended, EventKind::LimitReached, id);
    events.add(job.ended, EventKind::JobEnd, id);
    if (m_running)
        m_running->insert(id, start + job.timeLimit, job.firstShare, placement);
    if (limits.exist())
        limits.count(job.claim, placement, 1, timeLeftOf(job));
    if (m_followsSlurm) {
        priority.jobStarted(job.owner, billingOf(job), start);
        if (preemptionOf(job).first != Preemption::Off)
            preemptible.insert(id);
    }
    ++transitions;
}

std::int64_t State::billingOf(const Job &job) const
{
    const Billing &rates = topology->cluster.partitions[shapes[job.placed].partition].billing;
    double billing = 0;
    for (const auto &[node, held] : sharesOf(job))
        billing += rates.perCpu * held.cpus + rates.perMiB * held.memoryMiB + rates.perGpu * held.gpuCount();
    constexpr double most = 1e9;
    return std::llround(std::min(billing * limits.termsOf(job.claim).usageFactor, most));
}

void State::finish(JobId id, JobState outcome)
{
    release(id);
    jobs.markEnded(id, outcome, now);
}

std::pair<Preemption, Time> State::preemptionOf(const Job &job) const
{
    if (const QosStanding &qos = standingOf(job); qos.preemption != Preemption::Off)
        return {qos.preemption, qos.graceTime};
    const Partition &partition = topology->cluster.partitions[shapes[job.placed].partition];
    return {partition.preemption, partition.graceTime};
}

bool State::preempt(JobId id)
{
    Job &job = jobs[id];
    const Time graceTime = preemptionOf(job).second;
    if (graceTime == 0) {
        evict(id);
    } else if (!job.isInGraceTime) {
        job.isInGraceTime = true;
        if (now + graceTime < job.ended)
            events.add(job.ended = now + graceTime, EventKind::JobEnd, id);
    }
    return graceTime == 0;
}

void State::evict(JobId id)
{
    Job &job = jobs[id];
    if (preemptionOf(job).first == Preemption::Cancel) {
        finish(id, JobState::Preempted);
        return;
    }
    release(id);
    jobs.markRequeued(id, now + topology->cluster.slurm.requeueDelay);
    assign(job, job.shape);
    events.add(job.eligible, EventKind::BeginTime, id);
}

void State::release(JobId id)
{
    const Job &job = jobs[id];
    for (const Share &share : sharesOf(job)) {
        pool.give(share);
        releases.remove(share, job.started + job.timeLimit);
    }
    if (m_running)
        m_running->erase(id, job.started + job.timeLimit, sharesOf(job));
    if (limits.exist())
        limits.count(job.claim, sharesOf(job), -1, timeLeftOf(job));
    if (m_followsSlurm) {
        priority.jobEnded(job.owner, billingOf(job), job.started, now);
        preemptible.erase(id);
    }
    ++transitions;
}

void State::setCondition(NodeId node, NodeCondition condition)
{
    m_conditionChanges += std::exchange(conditions[node], condition) != condition ? 1 : 0;
    m_up.set(node, condition == NodeCondition::Up);
}

} // namespace slipway::engine::detail
