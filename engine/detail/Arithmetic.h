#pragma once

#include "engine/Types.h"

#include <algorithm>
#include <bit>
#include <vector>

/// Everything in this namespace may change in any release.
namespace slipway::engine::detail {

using Placement = std::vector<Share>;

/// No count of GPUs ever leaves its byte, so all eight are added and subtracted as one number.
inline std::uint64_t packedGpus(const Resources &resources)
{
    return std::bit_cast<std::uint64_t>(resources.gpus);
}

inline void operator+=(Resources &total, const Resources &part)
{
    total = {total.cpus + part.cpus, total.memoryMiB + part.memoryMiB,
             std::bit_cast<decltype(total.gpus)>(packedGpus(total) + packedGpus(part))};
}

inline void operator-=(Resources &total, const Resources &part)
{
    total = {total.cpus - part.cpus, total.memoryMiB - part.memoryMiB,
             std::bit_cast<decltype(total.gpus)>(packedGpus(total) - packedGpus(part))};
}

inline Resources operator-(Resources total, const Resources &part)
{
    total -= part;
    return total;
}

/// The smaller of each resource.
inline Resources lesser(Resources left, const Resources &right)
{
    left.cpus = std::min(left.cpus, right.cpus);
    left.memoryMiB = std::min(left.memoryMiB, right.memoryMiB);
    for (std::size_t i = 0; i < left.gpus.size(); ++i)
        left.gpus[i] = std::min(left.gpus[i], right.gpus[i]);
    return left;
}

template <typename T>
constexpr T divideUp(T value, T divisor)
{
    return (value + divisor - 1) / divisor;
}

/// Rounds down. The step is nearly always 1, and a division is slow.
constexpr int wholeMultiple(int value, int step)
{
    return step <= 1 ? value : value / step * step;
}

/// Also below zero.
constexpr Time roundDown(Time value, Time step)
{
    return value - (value % step + step) % step;
}

constexpr Time roundUp(Time value, Time step)
{
    return roundDown(value + step - 1, step);
}

} // namespace slipway::engine::detail
