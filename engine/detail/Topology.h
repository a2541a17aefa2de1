#pragma once

#include "engine/Cluster.h"
#include "engine/detail/NodeSet.h"

#include <map>
#include <unordered_map>

namespace slipway::engine::detail {

using GpuModelId = std::uint32_t;
inline constexpr GpuModelId anyGpuModel = 0;

/// Nodes that differ only in name, so that a request is checked once for all of them.
struct NodeClass
{
    Resources capacity;
    int threadsPerCore = 1;
    std::array<GpuModelId, maxGpuModelsPerNode> gpuModels{};
    std::vector<std::string> features;
    NodeSet members;

    [[nodiscard]] int gpusOfModel(const Resources &resources, GpuModelId model) const
    {
        if (model == anyGpuModel)
            return resources.gpuCount();
        int count = 0;
        for (std::size_t i = 0; i < gpuModels.size(); ++i)
            count += gpuModels[i] == model ? resources.gpus[i] : 0;
        return count;
    }
};

/// A cluster with its look-up tables. It never changes, so copies of a simulator share it.
struct Topology
{
    explicit Topology(Cluster description);

    [[nodiscard]] std::size_t nodeCount() const { return classOfNode.size(); }
    [[nodiscard]] const NodeClass &classOf(NodeId node) const { return classes[classOfNode[node]]; }

    Cluster cluster;
    std::vector<NodeClass> classes;
    std::vector<std::uint32_t> classOfNode;
    std::vector<Resources> capacities;
    std::unordered_map<std::string, NodeId> nodeByName;
    std::map<std::string, GpuModelId> gpuModelByName;
    std::vector<NodeSet> nodesByWeight; ///< Lightest first.
    std::vector<NodeSet> partitionNodes;
    std::vector<std::int64_t> partitionCpus;
    std::vector<std::size_t> islandOfPartition; ///< Partitions of different islands share no node, even through others.
    std::vector<std::uint32_t> islandOfNode;    ///< The nodes that are in no partition make one more.
    std::size_t islandCount = 0;
    std::vector<NodeSet> maintenanceNodes;
    std::int64_t cpus = 0;

private:
    void addNodes();
    void addPartitions();
    void numberIslands();
};

} // namespace slipway::engine::detail
