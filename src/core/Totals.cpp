#include "core/Totals.h"

namespace slipway {

std::optional<double> Supply::freeShare() const
{
    if (!free || total == 0)
        return {};
    return static_cast<double>(*free) / static_cast<double>(total);
}

void Totals::add(const Node &node)
{
    const auto count = [&node](Supply &supply, std::optional<qint64> amount, std::optional<qint64> allocated) {
        supply.total += amount.value_or(0);
        if (!node.isOpen() || amount == 0)
            return;
        if (supply.free && amount && allocated)
            *supply.free += std::max<qint64>(*amount - *allocated, 0);
        else
            supply.free.reset();
    };
    count(cpus, node.cpus, node.cpusAllocated);
    count(memoryMiB, node.memoryMiB, node.memoryAllocatedMiB);
    count(gpus, node.gpuCount(), node.gpusAllocated);
}

} // namespace slipway
