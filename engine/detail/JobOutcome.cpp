#include "engine/detail/JobOutcome.h"

#include "engine/detail/Arithmetic.h"

#include <cmath>

namespace slipway::engine::detail {
namespace {

using Corners = std::array<MemorySample, 5>;

Corners cornersOf(const Behaviour &behaviour)
{
    // Per cent of the runtime and of the peak, for each MemoryPattern.
    constexpr std::array<Corners, 3> patterns{{{{{0, 0}, {5, 90}, {20, 100}, {95, 100}, {100, 80}}},
                                               {{{0, 0}, {5, 30}, {50, 65}, {95, 100}, {100, 100}}},
                                               {{{0, 0}, {5, 40}, {75, 45}, {85, 100}, {100, 50}}}}};
    Corners corners = patterns[static_cast<std::size_t>(behaviour.memoryPattern)];
    for (MemorySample &corner : corners)
        corner = {behaviour.runtime * corner.time / 100, behaviour.peakMemoryMiB * corner.mib / 100};
    return corners;
}

/// The y at x, on the line from (x0, y0) to (x1, y1).
std::int64_t interpolate(std::int64_t x, std::int64_t x0, std::int64_t x1, std::int64_t y0, std::int64_t y1)
{
    const double along = static_cast<double>(x - x0) / static_cast<double>(x1 - x0);
    return y0 + static_cast<std::int64_t>(std::ceil(along * static_cast<double>(y1 - y0)));
}

Time timeToExceed(const Behaviour &behaviour, int memoryMiB)
{
    const Corners corners = cornersOf(behaviour);
    const auto *const above =
        std::ranges::find_if(corners, [memoryMiB](MemorySample corner) { return corner.mib > memoryMiB; });
    const MemorySample below = *std::prev(above);
    return interpolate(memoryMiB, below.mib, above->mib, below.time, above->time);
}

} // namespace

JobOutcome outcomeOf(const Behaviour &behaviour, Time timeLimit, int memoryMiB)
{
    JobOutcome fate{behaviour.runtime, behaviour.exitCode == 0 ? JobState::Completed : JobState::Failed};
    if (behaviour.peakMemoryMiB > memoryMiB)
        fate = {timeToExceed(behaviour, memoryMiB), JobState::OutOfMemory};
    return fate.duration > timeLimit ? JobOutcome{timeLimit, JobState::TimedOut} : fate;
}

std::vector<MemorySample> memoryOverTime(const Behaviour &behaviour, Time elapsed)
{
    std::vector<MemorySample> samples;
    for (const MemorySample &corner : cornersOf(behaviour)) {
        if (corner.time <= elapsed) {
            samples.push_back(corner);
            continue;
        }
        if (const MemorySample last = samples.back(); last.time < elapsed)
            samples.push_back({elapsed, interpolate(elapsed, last.time, corner.time, last.mib, corner.mib)});
        break;
    }
    return samples;
}

} // namespace slipway::engine::detail
