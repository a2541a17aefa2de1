#include "engine/detail/Shape.h"

namespace slipway::engine::detail {

std::optional<std::int64_t> Shape::leastMemoryMiB() const
{
    const std::int64_t memory =
        std::int64_t{memoryPerNode} * minNodes + std::int64_t{memoryPerCpu} * cpus + std::int64_t{memoryPerGpu} * gpus;
    return memory > 0 ? std::optional(memory) : std::nullopt;
}

Resources Shape::claim(const NodeClass &node, const Resources &free, Offer taken) const
{
    int gpuCount = minGpusPerNode;
    if (gpusPerJob > 0)
        gpuCount = taken.gpus;
    else if (gpusPerTask > 0)
        gpuCount = taken.cpus / cpusPerTask * gpusPerTask;

    int cpuCount = exclusive ? free.cpus : taken.cpus;
    if (node.threadsPerCore > 1)
        cpuCount = divideUp(cpuCount, node.threadsPerCore) * node.threadsPerCore;
    const std::int64_t memory = memoryPerNode == wholeNode ? free.memoryMiB
                                                           : memoryPerNode + std::int64_t{memoryPerCpu} * cpuCount +
                                                                 std::int64_t{memoryPerGpu} * gpuCount;
    const auto memoryMiB = static_cast<int>(std::min<std::int64_t>(memory, free.memoryMiB));
    if (exclusive)
        return {cpuCount, memoryMiB, free.gpus};
    if (gpuCount == 0)
        return {cpuCount, memoryMiB};

    Resources claimed{cpuCount, memoryMiB};
    for (std::size_t i = 0; gpuCount > 0 && i < claimed.gpus.size(); ++i) {
        if (gpuModel == anyGpuModel || node.gpuModels[i] == gpuModel) {
            claimed.gpus[i] = static_cast<std::uint8_t>(std::min<int>(gpuCount, free.gpus[i]));
            gpuCount -= claimed.gpus[i];
        }
    }
    return claimed;
}

} // namespace slipway::engine::detail
