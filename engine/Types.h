#pragma once

#include <array>
#include <cstdint>
#include <limits>

/// A batch scheduler in standard C++. It reads no clock and no file, so the same calls always give the same schedule.
namespace slipway::engine {

/// Whole seconds: a moment on the caller's own scale, or a duration.
using Time = std::int64_t;
inline constexpr Time never = std::numeric_limits<Time>::max();
/// The time limit of a job that has none. Adding it to a moment cannot overflow.
inline constexpr Time unlimited = Time{1} << 40;

// Dense, and counted from 0 in the order of creation.
using NodeId = std::uint32_t;
using JobId = std::uint32_t;
using ShapeId = std::uint32_t;
using OwnerId = std::uint32_t;

inline constexpr int noLimit = std::numeric_limits<int>::max();
inline constexpr std::size_t maxGpuModelsPerNode = 8;
inline constexpr int maxGpusPerModel = std::numeric_limits<std::uint8_t>::max();

/// An amount of one node.
struct Resources
{
    int cpus = 0;
    int memoryMiB = 0;
    std::array<std::uint8_t, maxGpuModelsPerNode> gpus{}; ///< In the order of the node's GPU groups.

    [[nodiscard]] int gpuCount() const
    {
        int count = 0;
        for (const std::uint8_t ofModel : gpus)
            count += ofModel;
        return count;
    }

    bool operator==(const Resources &) const = default;
};

/// What a job holds on one node.
struct Share
{
    NodeId node = 0;
    Resources resources;

    bool operator==(const Share &) const = default;
};

} // namespace slipway::engine
