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

    bool operator==(const Estimate &) const = default;
};

/// Each is empty if in most trials it never happened.
struct JobEstimate
{
    std::optional<Estimate> start;
    std::optional<Estimate> finish;

    bool operator==(const JobEstimate &) const = default;
};

/// A job's spans in each trial.
JobEstimate jobEstimateOf(std::span<const Trial::Span> spans, engine::Time now);

} // namespace slipway
