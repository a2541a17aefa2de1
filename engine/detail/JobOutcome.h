#pragma once

#include "engine/JobStatus.h"

#include <vector>

/// What becomes of a job once it runs.
namespace slipway::engine::detail {

struct JobOutcome
{
    Time duration = 0;
    JobState state = JobState::Completed;
};

/// `memoryMiB` is the least that the job has on any of its nodes.
JobOutcome outcomeOf(const Behaviour &behaviour, Time timeLimit, int memoryMiB);

/// One node's memory over the first `elapsed` seconds, with times counted from the start.
std::vector<MemorySample> memoryOverTime(const Behaviour &behaviour, Time elapsed);

} // namespace slipway::engine::detail
