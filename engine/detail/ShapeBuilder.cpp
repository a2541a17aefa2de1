#include "engine/detail/ShapeBuilder.h"

#include "engine/Constraint.h"

namespace slipway::engine::detail {
namespace {

/// Amounts far beyond any cluster's are cut to one that is still beyond it, and that sums cannot overflow with.
int clamped(std::int64_t amount)
{
    return static_cast<int>(std::clamp<std::int64_t>(amount, 0, noLimit / 2));
}

/// Gives a task the CPUs that its memory needs under MaxMemPerCPU, as Slurm does: even fewer than it asked for.
int cpusPerTaskFor(const Request &request, std::int64_t mostPerCpu, Memory &memory)
{
    const std::int64_t asked = std::max(clamped(request.cpusPerTask), 1);
    const std::int64_t needed = mostPerCpu > 0 ? clamped((memory.mib - 1) / mostPerCpu + 1) : 1;
    if (needed <= 1 || memory.per == Memory::Per::Gpu)
        return clamped(asked);
    if (memory.per == Memory::Per::Cpu) {
        memory.mib = (memory.mib - 1) / needed + 1;
        return clamped(asked * needed);
    }
    const std::int64_t tasksPerNode = std::max(request.tasksPerNode, 1);
    if (needed <= asked * tasksPerNode)
        return clamped(asked);
    if (request.tasks > 0 && request.tasksPerNode == 0)
        return clamped((needed * std::max(request.minNodes, 1) - 1) / request.tasks + 1);
    return clamped((needed - 1) / tasksPerNode + 1);
}

void setCounts(Shape &shape, const Request &request, int cpusPerTask, const Partition &partition)
{
    const int tasksPerNode = clamped(request.tasksPerNode);
    const int askedTasks = clamped(request.tasks);
    const int jobGpus = request.gpus.per == Gpus::Per::Job ? request.gpus.count : 0;

    int least = request.minNodes > 0 ? clamped(request.minNodes) : partition.minNodes;
    if (askedTasks > 0 && request.minNodes > 0)
        least = std::min(least, askedTasks);
    if (askedTasks > 0 && tasksPerNode > 0 && request.minNodes == 0)
        least = std::max(least, divideUp(askedTasks, tasksPerNode));
    shape.minNodes = std::max({least, static_cast<int>(shape.required.size()), 1});

    int most = std::max(askedTasks > 0 && tasksPerNode == 0 ? askedTasks : 1, askedTasks > 0 ? 1 : jobGpus);
    if (request.minNodes > 0)
        most = std::min(std::max(request.maxNodes, request.minNodes), most);
    if (jobGpus > 0)
        most = std::min(most, jobGpus); // Every node gives at least one.
    shape.maxNodes = std::max(std::min(most, partition.maxNodes), shape.minNodes);

    const std::int64_t tasks = tasksPerNode > 0
                                   ? std::max<std::int64_t>(std::int64_t{shape.minNodes} * tasksPerNode, askedTasks)
                                   : std::max(askedTasks, shape.minNodes);
    shape.cpusPerTask = cpusPerTask;
    shape.cpus = clamped(std::int64_t{clamped(tasks)} * shape.cpusPerTask);
    shape.hasFixedCpusPerNode = tasksPerNode > 0 || (askedTasks > 0 && shape.maxNodes == 1);
    if (tasksPerNode > 0)
        shape.minCpusPerNode = clamped(std::int64_t{tasksPerNode} * shape.cpusPerTask);
    else
        shape.minCpusPerNode = shape.maxNodes == 1 ? shape.cpus : shape.cpusPerTask;
    shape.maxCpusPerNode = partition.maxCpusPerNode;
}

void setGpus(Shape &shape, const Gpus &gpus, const Topology &topology)
{
    const std::int64_t count = clamped(gpus.count);
    if (count == 0)
        return;
    if (!gpus.model.empty()) {
        const auto model = topology.gpuModelByName.find(gpus.model);
        shape.gpuModel =
            model == topology.gpuModelByName.end() ? std::numeric_limits<GpuModelId>::max() : model->second;
    }
    switch (gpus.per) {
    case Gpus::Per::Job:
        shape.gpus = shape.gpusPerJob = clamped(count);
        shape.minGpusPerNode = shape.maxNodes == 1 ? shape.gpus : 1;
        shape.maxNodes = std::min(shape.maxNodes, shape.gpus);
        break;
    case Gpus::Per::Node:
        shape.minGpusPerNode = clamped(count);
        shape.gpus = clamped(count * shape.minNodes);
        break;
    case Gpus::Per::Task:
        shape.gpusPerTask = clamped(count);
        shape.minGpusPerNode = clamped(count * (shape.minCpusPerNode / shape.cpusPerTask));
        shape.gpus = clamped(count * (shape.cpus / shape.cpusPerTask));
        break;
    }
}

void setMemory(Shape &shape, const Memory &memory)
{
    if (memory.mib <= 0)
        shape.memoryPerNode = Shape::wholeNode;
    else if (memory.per == Memory::Per::Node)
        shape.memoryPerNode = clamped(memory.mib);
    else if (memory.per == Memory::Per::Cpu)
        shape.memoryPerCpu = clamped(memory.mib);
    else
        shape.memoryPerGpu = clamped(memory.mib);
}

std::optional<std::vector<NodeId>> findNodes(const std::vector<std::string> &names, const Topology &topology)
{
    std::vector<NodeId> nodes;
    for (const std::string &name : names) {
        // Long lists are ranges, and comparing a name is quicker than looking it up.
        const std::size_t next = nodes.empty() ? 0 : nodes.back() + 1;
        if (next < topology.cluster.nodes.size() && topology.cluster.nodes[next].name == name) {
            nodes.push_back(static_cast<NodeId>(next));
            continue;
        }
        const auto found = topology.nodeByName.find(name);
        if (found == topology.nodeByName.end())
            return {};
        nodes.push_back(found->second);
    }
    if (!std::ranges::is_sorted(nodes))
        std::ranges::sort(nodes);
    nodes.erase(std::unique(nodes.begin(), nodes.end()), nodes.end());
    return nodes;
}

bool namesOnlyKnownFeatures(const Constraint &constraint, const Topology &topology)
{
    return std::ranges::all_of(constraint.features(), [&topology](const std::string &feature) {
        return std::ranges::any_of(topology.classes, [&feature](const NodeClass &nodes) {
            return std::ranges::find(nodes.features, feature) != nodes.features.end();
        });
    });
}

Reason findObstacle(const Shape &shape, const Topology &topology)
{
    const Partition &partition = topology.cluster.partitions[shape.partition];
    if (shape.minNodes < partition.minNodes || shape.minNodes > partition.maxNodes ||
        shape.minNodes > topology.partitionNodes[shape.partition].count(shape.minNodes))
        return Reason::PartitionNodeLimit;
    if (shape.cpus > partition.maxCpusPerJob || shape.cpus > topology.partitionCpus[shape.partition])
        return Reason::PartitionConfig;
    return Reason::None;
}

/// Spares a search of every node for a wide job that is too large for all of them together.
bool exceedsAllOffers(const Shape &shape, const Topology &topology)
{
    if (shape.maxNodes == 1)
        return false;
    std::int64_t cpus = 0;
    std::int64_t gpus = 0;
    for (const NodeClass &nodes : topology.classes) {
        NodeSet usable = nodes.members;
        usable &= *shape.eligible;
        const std::int64_t count = usable.count();
        const Offer offer = shape.offer(nodes, nodes.capacity);
        cpus += count * offer.cpus;
        gpus += count * offer.gpus;
    }
    return cpus < shape.cpus || gpus < shape.gpusPerJob;
}

Refusal explainResourceFit(const Shape &shape, const Topology &topology)
{
    Resources largest;
    for (const NodeClass &nodes : topology.classes) {
        if (nodes.members.intersects(topology.partitionNodes[shape.partition])) {
            largest.cpus = std::max(largest.cpus, nodes.capacity.cpus);
            largest.memoryMiB = std::max(largest.memoryMiB, nodes.capacity.memoryMiB);
        }
    }
    if (shape.minCpusPerNode > std::min(largest.cpus, shape.maxCpusPerNode))
        return Refusal::TooManyCpusPerNode;
    if (shape.memoryPerNode + std::int64_t{shape.memoryPerCpu} * shape.minCpusPerNode > largest.memoryMiB)
        return Refusal::TooMuchMemory;
    return Refusal::NoSuchNodes;
}

} // namespace

std::variant<Shape, Refusal> buildShape(const Request &request, std::string_view partitionName,
                                        const Topology &topology, Selector &selector)
{
    const Cluster &cluster = topology.cluster;
    const auto partition = std::ranges::find_if(cluster.partitions, [partitionName](const Partition &candidate) {
        return partitionName.empty() ? candidate.isDefault : candidate.name == partitionName;
    });
    if (partition == cluster.partitions.end())
        return Refusal::UnknownPartition;
    const std::optional<Constraint> constraint = Constraint::parse(request.constraint);
    if (!constraint || !namesOnlyKnownFeatures(*constraint, topology))
        return Refusal::BadConstraint;
    const auto required = findNodes(request.requiredNodes, topology);
    const auto excluded = findNodes(request.excludedNodes, topology);
    if (!required || !excluded)
        return Refusal::UnknownNode;

    Shape shape;
    shape.partition = partition - cluster.partitions.begin();
    shape.required = *required;
    shape.exclusive = request.exclusive || partition->isExclusive || !cluster.sharesNodes;
    shape.qos = request.qos;
    shape.licences = request.licences;
    Memory memory = request.memory.value_or(partition->defaultMemory.value_or(Memory{}));
    setCounts(shape, request, cpusPerTaskFor(request, partition->maxMemoryPerCpuMiB, memory), *partition);
    setGpus(shape, request.gpus, topology);
    if (cluster.tracksMemory)
        setMemory(shape, memory);

    NodeSet eligible(topology.nodeCount());
    for (const NodeClass &nodes : topology.classes) {
        if (shape.offer(nodes, nodes.capacity).cpus > 0 && constraint->matches(nodes.features))
            eligible |= nodes.members;
    }
    eligible &= topology.partitionNodes[shape.partition];
    eligible -= NodeSet(topology.nodeCount(), *excluded);
    if (!request.reservation.empty()) {
        const auto own = std::ranges::find(cluster.maintenance, request.reservation, &Maintenance::name);
        if (own == cluster.maintenance.end())
            return Refusal::UnknownReservation;
        shape.reservation = &*own;
        eligible &= topology.maintenanceNodes[own - cluster.maintenance.begin()];
    }
    shape.eligibleCount = eligible.count();
    if (shape.eligibleCount == 1 && shape.maxNodes == 1)
        eligible.forEach([&shape](NodeId node) { shape.onlyNode = node; });
    shape.eligible = std::make_shared<const NodeSet>(std::move(eligible));

    shape.obstacle = findObstacle(shape, topology);
    if (shape.obstacle != Reason::None && cluster.enforcesPartitionLimits)
        return shape.obstacle == Reason::PartitionNodeLimit ? Refusal::OverNodeLimit : Refusal::OverCpuLimit;
    Placement placement;
    if (shape.obstacle == Reason::None &&
        (exceedsAllOffers(shape, topology) || !selector.select(shape, *shape.eligible, topology.capacities, placement)))
        return explainResourceFit(shape, topology);
    if (shape.obstacle == Reason::None && !partition->isUp)
        shape.obstacle = Reason::PartitionDown;
    return shape;
}

} // namespace slipway::engine::detail
