#include "engine/detail/Shape.h"

#include "engine/detail/Arithmetic.h"

namespace slipway::engine::detail {

Resources Shape::claim(const NodeClass &node, const Resources &free, Offer taken) const
{
    int gpuCount = leastGpusPerNode;
    if (gpusPerJob > 0)
        gpuCount = taken.gpus;
    else if (gpusPerTask > 0)
        gpuCount = taken.cpus / cpusPerTask * gpusPerTask;

    Resources claimed;
    claimed.cpus = exclusive ? free.cpus : taken.cpus;
    if (node.threadsPerCore > 1)
        claimed.cpus = divideUp(claimed.cpus, node.threadsPerCore) * node.threadsPerCore;
    const std::int64_t memory = memoryPerNode == wholeNode ? free.memoryMiB
                                                           : memoryPerNode + std::int64_t{memoryPerCpu} * claimed.cpus +
                                                                 std::int64_t{memoryPerGpu} * gpuCount;
    claimed.memoryMiB = static_cast<int>(std::min<std::int64_t>(memory, free.memoryMiB));

    if (exclusive) {
        claimed.gpus = free.gpus;
        return claimed;
    }
    for (std::size_t i = 0; gpuCount > 0 && i < claimed.gpus.size(); ++i) {
        if (gpuModel == anyGpuModel || node.gpuModels[i] == gpuModel) {
            claimed.gpus[i] = static_cast<std::uint8_t>(std::min<int>(gpuCount, free.gpus[i]));
            gpuCount -= claimed.gpus[i];
        }
    }
    return claimed;
}

} // namespace slipway::engine::detail
