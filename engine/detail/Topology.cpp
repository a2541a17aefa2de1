#include "engine/detail/Topology.h"

#include <stdexcept>

namespace slipway::engine::detail {
namespace {

void require(bool condition, const std::string &subject, const char *fault)
{
    if (!condition)
        throw std::invalid_argument(subject + ' ' + fault);
}

void validate(const Cluster &cluster)
{
    constexpr int maxCpusPerNode = 1 << 24;
    for (const Node &node : cluster.nodes) {
        require(node.cpus > 0 && node.cpus <= maxCpusPerNode, node.name, "must have from 1 to 16,777,216 CPUs");
        require(node.threadsPerCore > 0 && node.cpus % node.threadsPerCore == 0, node.name, "must have whole cores");
        require(node.memoryMiB >= 0, node.name, "has less than no memory");
        require(node.gpus.size() <= maxGpuModelsPerNode, node.name, "has more than 8 GPU models");
        for (const GpuGroup &group : node.gpus)
            require(group.count >= 0 && group.count <= maxGpusPerModel, node.name,
                    "must have at most 255 GPUs of a model");
    }
    const auto exist = [&cluster](const std::vector<NodeId> &nodes) {
        return std::ranges::all_of(nodes, [&cluster](NodeId node) { return node < cluster.nodes.size(); });
    };
    for (const Partition &partition : cluster.partitions)
        require(exist(partition.nodes), partition.name, "has a node that does not exist");
    for (const Maintenance &maintenance : cluster.maintenance)
        require(exist(maintenance.nodes), "A maintenance", "has a node that does not exist");

    const SlurmRules &rules = cluster.slurm;
    require(rules.mainInterval > 0 && rules.backfillInterval > 0 && rules.backfillResolution > 0 &&
                (!rules.multifactor || rules.multifactor->period > 0),
            "Each of the scheduler's intervals", "must be at least a second");
}

} // namespace

Topology::Topology(Cluster description)
    : cluster(std::move(description))
{
    validate(cluster);
    addNodes();
    addPartitions();
    numberIslands();
    for (const Maintenance &maintenance : cluster.maintenance)
        maintenanceNodes.emplace_back(nodeCount(), maintenance.nodes);
}

void Topology::addNodes()
{
    const std::size_t count = cluster.nodes.size();
    std::map<int, std::vector<NodeId>> byWeight;
    using ClassKey =
        std::tuple<int, int, int, decltype(Resources::gpus), decltype(NodeClass::gpuModels), std::vector<std::string>>;
    std::map<ClassKey, std::size_t> classByKey;
    for (NodeId id = 0; id < count; ++id) {
        const Node &node = cluster.nodes[id];
        require(nodeByName.emplace(node.name, id).second, node.name, "is the name of two nodes");

        NodeClass traits{{node.cpus, node.memoryMiB}, node.threadsPerCore, {}, node.features, {}};
        for (std::size_t i = 0; i < node.gpus.size(); ++i) {
            traits.capacity.gpus[i] = static_cast<std::uint8_t>(node.gpus[i].count);
            traits.gpuModels[i] = gpuModelByName.emplace(node.gpus[i].model, gpuModelByName.size() + 1).first->second;
        }
        capacities.push_back(traits.capacity);
        const ClassKey key{node.cpus,        node.memoryMiB, node.threadsPerCore, traits.capacity.gpus,
                           traits.gpuModels, node.features};
        const auto [entry, isNew] = classByKey.emplace(key, classes.size());
        if (isNew) {
            traits.members = NodeSet(count);
            classes.push_back(std::move(traits));
        }
        classes[entry->second].members.insert(id);
        classOfNode.push_back(static_cast<std::uint32_t>(entry->second));
        byWeight[node.weight].push_back(id);
        cpus += node.cpus;
    }
    for (const auto &[weight, nodes] : byWeight)
        nodesByWeight.emplace_back(count, nodes);
}

void Topology::addPartitions()
{
    for (const Partition &partition : cluster.partitions) {
        const std::size_t index = partitionNodes.size();
        const NodeSet &nodes = partitionNodes.emplace_back(nodeCount(), partition.nodes);
        std::int64_t &total = partitionCpus.emplace_back();
        nodes.forEach([&](NodeId node) { total += capacities[node].cpus; });

        islandOfPartition.push_back(index);
        for (std::size_t other = 0; other < index; ++other) {
            if (const std::size_t island = islandOfPartition[other]; nodes.intersects(partitionNodes[other]))
                std::ranges::replace(islandOfPartition, island, index);
        }
    }
}

void Topology::numberIslands()
{
    std::map<std::size_t, std::size_t> numbers;
    for (std::size_t &island : islandOfPartition)
        island = numbers.try_emplace(island, numbers.size()).first->second;
    islandOfNode.assign(nodeCount(), static_cast<std::uint32_t>(numbers.size()));
    for (std::size_t partition = 0; partition < partitionNodes.size(); ++partition) {
        partitionNodes[partition].forEach(
            [&](NodeId node) { islandOfNode[node] = static_cast<std::uint32_t>(islandOfPartition[partition]); });
    }
    islandCount = numbers.size() + (std::ranges::count(islandOfNode, numbers.size()) > 0 ? 1 : 0);
}

} // namespace slipway::engine::detail
