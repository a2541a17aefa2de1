#pragma once

#include "engine/JobStatus.h"
#include "engine/detail/Arithmetic.h"
#include "engine/detail/Topology.h"

#include <memory>

namespace slipway::engine::detail {

inline constexpr ShapeId noShape = std::numeric_limits<ShapeId>::max();

/// What a node, with some of it free, can give to a job. No CPUs means that the job cannot use it.
struct Offer
{
    int cpus = 0;
    int gpus = 0; ///< Towards Shape::gpusPerJob.
};

/// A request with every default filled in, shared by all jobs that ask for the same. Amounts of 0 do not apply.
struct Shape
{
    static constexpr int wholeNode = -1;

    std::size_t partition = 0;
    int minNodes = 1;
    int maxNodes = 1;
    int cpus = 1;
    int gpus = 0;
    int cpusPerTask = 1;
    int minCpusPerNode = 1;
    int maxCpusPerNode = noLimit;
    bool hasFixedCpusPerNode = false; ///< Each node gives exactly minCpusPerNode.
    bool exclusive = false;

    int memoryPerNode = 0; ///< MiB, or wholeNode.
    int memoryPerCpu = 0;
    int memoryPerGpu = 0;

    GpuModelId gpuModel = anyGpuModel;
    int gpusPerJob = 0;
    int gpusPerTask = 0;
    int minGpusPerNode = 0;

    std::shared_ptr<const NodeSet> eligible; ///< The nodes that could take a part of the job if they were empty.
    int eligibleCount = 0;
    std::optional<NodeId> onlyNode; ///< Set if there is no other, as on a log's pool of processors.
    std::vector<NodeId> required;
    std::vector<std::uint32_t> filters; ///< Of the NodePool; a node that fails one has nothing to offer.
    Reason obstacle = Reason::None;     ///< Why no job of this shape can ever start.
    ShapeId next = noShape;             ///< The same request, in the next of the partitions that it names.
    const Maintenance *reservation = nullptr;
    std::string qos;
    std::map<std::string, int> licences;

    [[nodiscard]] Offer offer(const NodeClass &node, const Resources &free) const
    {
        if (free.cpus < (exclusive ? std::max(node.capacity.cpus, minCpusPerNode) : minCpusPerNode) ||
            free.memoryMiB < (memoryPerNode == wholeNode ? node.capacity.memoryMiB : memoryPerNode))
            return {};
        int usable = std::min(free.cpus, maxCpusPerNode);
        if (memoryPerCpu > 0) {
            // A job that has the node to itself is charged memory for all its CPUs.
            if (exclusive && free.memoryMiB / memoryPerCpu < free.cpus)
                return {};
            const int affordable = wholeMultiple(free.memoryMiB / memoryPerCpu, node.threadsPerCore);
            usable = wholeMultiple(std::min(usable, affordable), cpusPerTask);
        }
        int freeGpus = 0;
        if (minGpusPerNode > 0) {
            freeGpus = node.gpusOfModel(free, gpuModel);
            if (memoryPerGpu > 0)
                freeGpus = std::min(freeGpus, free.memoryMiB / memoryPerGpu);
            const int tasks = usable / cpusPerTask;
            usable = (gpusPerTask > 0 ? std::min(tasks, freeGpus / gpusPerTask) : tasks) * cpusPerTask;
            if (hasFixedCpusPerNode)
                usable = std::min(usable, minCpusPerNode);
        }
        if (usable < minCpusPerNode || freeGpus < minGpusPerNode)
            return {};
        return {usable, std::min(freeGpus, gpusPerJob)};
    }

    /// Empty where that depends on the nodes.
    [[nodiscard]] std::optional<std::int64_t> leastMemoryMiB() const;
    /// What the job holds of a node that gives it so many of its CPUs and of gpusPerJob.
    [[nodiscard]] Resources claim(const NodeClass &node, const Resources &free, Offer taken) const;
};

} // namespace slipway::engine::detail
