#pragma once

#include "core/Time.h"
#include "forecast/Trial.h"

namespace slipway {

/// The median of the trials, and the range that holds 80% of them.
struct Estimate
{
    Instant likely;
    Instant low;
    Instant high;

    [[nodiscard]] bool isAtOnce(Instant now) const { return high - now <= Seconds(5); }
    bool operator==(const Estimate &) const = default;
};

/// Each is empty if in most trials it never happened.
struct JobEstimate
{
    /// What the finish rests on. Without evidence of a runtime, the job is taken to run until its limit.
    enum class Runtime { Estimated, AtMostItsLimit, Unknown };

    std::optional<Estimate> start;
    std::optional<Estimate> finish;
    Runtime runtime = Runtime::Estimated;

    bool operator==(const JobEstimate &) const = default;
};

/// A job's spans in each trial.
JobEstimate jobEstimateOf(std::span<const Trial::Span> spans, engine::Time now);

} // namespace slipway
