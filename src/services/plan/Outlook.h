#pragma once

#include "core/Time.h"
#include "services/plan/Trial.h"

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
struct Outlook
{
    std::optional<Estimate> start;
    std::optional<Estimate> finish;

    bool operator==(const Outlook &) const = default;
};

/// A job's spans in each trial.
Outlook outlookOf(std::span<const Trial::Span> spans, engine::Time now);

/// Calls `work` with each number below `count`, on all cores. It leaves off when a stop is requested.
void inParallel(int count, const std::stop_token &stop, const std::function<void(int)> &work);

} // namespace slipway
