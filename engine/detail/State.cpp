#include "engine/detail/State.h"

#include "engine/detail/JobOutcome.h"
#include "engine/detail/ShapeBuilder.h"

namespace slipway::engine::detail {
namespace {

std::int64_t cpusOf(std::span<const Share> shares)
{
    std::int64_t cpus = 0;
    for (const Share &share : shares)
        cpus += share.resources.cpus;
    return cpus;
}

} // namespace

State::State(Cluster cluster, Policy policy, Time start)
    : topology(std::make_shared<const Topology>(std::move(cluster)))
    , now(start)
    , releases(topology->nodeCount())
    , pool(*topology)
    , selector(*topology)
    , owners(topology->cluster)
    , priority(*topology, policy == Policy::Slurm ? topology->cluster.slurm.multifactor : std::nullopt, start)
    , conditions(topology->nodeCount(), NodeCondition::Up)
    , m_usesTiers(policy == Policy::Slurm)
    , m_hasLimits(!topology->cluster.limits.empty())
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
    std::variant<Shape, Refusal> built = buildShape(request, *topology, selector);
    if (const auto *refusal = std::get_if<Refusal>(&built))
        return *refusal;
    Shape &shape = shapes.emplace_back(std::get<Shape>(std::move(built)));
    shape.eligible = m_distinctNodeSets.try_emplace(*shape.eligible, shape.eligible).first->second;
    shape.filters = pool.filtersFor(shape);
    m_availability.emplace_back();
    return m_shapeByRequest[request] = static_cast<ShapeId>(shapes.size() - 1);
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

std::uint64_t State::precedenceOf(const Job &job) const
{
    const Shape &shape = shapes[job.shape];
    const std::uint64_t tier =
        m_usesTiers ? std::max(topology->cluster.partitions[shape.partition].priorityTier, 0) : 0;
    return tier << 32 | priority.of(job.owner, shape, now - job.eligible);
}

QueueEntry *State::enqueue(JobId id)
{
    Job &job = jobs[id];
    if (job.isQueued || !job.isEligible() || !jobs.isWaiting(id))
        return nullptr;
    job.isQueued = true;
    return &queue.insert(
        {job.timeLimit, precedenceOf(job), id, std::min(id, job.array), job.shape, shapes[job.shape].cpus});
}

void State::dequeue(JobId id)
{
    if (!jobs[id].isQueued)
        return;
    jobs[id].isQueued = false;
    // From the back, since a job that is being restored has just joined.
    const std::span<QueueEntry> entries = queue.entries();
    queue.markLeft(
        *std::find_if(entries.rbegin(), entries.rend(), [id](const QueueEntry &entry) { return entry.job == id; }));
    queue.sweep();
}

bool State::reprioritise()
{
    const std::span<QueueEntry> entries = queue.entries();
    for (QueueEntry &entry : entries)
        entry.precedence = precedenceOf(jobs[entry.job]);
    if (std::is_sorted(entries.begin(), entries.end()))
        return false;
    std::stable_sort(entries.begin(), entries.end());
    return true;
}

void State::usableNodes(const Shape &shape, Time start, Time timeLimit, NodeSet &nodes) const
{
    nodes = *shape.eligible;
    if (m_conditionChanges > 0)
        nodes &= m_up;
    const std::vector<Maintenance> &maintenance = topology->cluster.maintenance;
    for (std::size_t i = 0; i < maintenance.size(); ++i) {
        if (maintenance[i].start < start + timeLimit && maintenance[i].end > start)
            nodes -= topology->maintenanceNodes[i];
    }
}

Reason State::limitInTheWay(const Job &job) const
{
    return jobs.isThrottled(job) ? Reason::ArrayThrottle : owners.limitInTheWay(job.owner, shapes[job.shape]);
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
    usableNodes(shapes[entry.shape], now, entry.timeLimit, m_nodes);
    return place(shapes[entry.shape], m_nodes, placement);
}

JobId State::start(QueueEntry &entry, const Placement &placement)
{
    const JobId queued = entry.job;
    const JobId id = jobs.isArray(queued) ? *jobs.splitTask(queued, jobs.array(queued).waiting().front()) : queued;
    run(id, now, placement);
    if (!jobs.isWaiting(queued)) {
        jobs[queued].isQueued = false;
        queue.markLeft(entry);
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
    if (!topology->cluster.limits.empty())
        owners.count(job.owner, shapes[job.shape], 1);
    priority.jobStarted(job.owner, cpusOf(placement), start);
    ++transitions;
}

void State::finish(JobId id, JobState outcome)
{
    const Job &job = jobs[id];
    for (const Share &share : sharesOf(job)) {
        pool.give(share);
        releases.remove(share, job.started + job.timeLimit);
    }
    if (m_running)
        m_running->erase(id, job.started + job.timeLimit, sharesOf(job));
    if (!topology->cluster.limits.empty())
        owners.count(job.owner, shapes[job.shape], -1);
    priority.jobEnded(job.owner, cpusOf(sharesOf(job)), job.started, now);
    jobs.markEnded(id, outcome, now);
    ++transitions;
}

void State::setCondition(NodeId node, NodeCondition condition)
{
    m_conditionChanges += std::exchange(conditions[node], condition) != condition ? 1 : 0;
    m_up.set(node, condition == NodeCondition::Up);
}

} // namespace slipway::engine::detail
