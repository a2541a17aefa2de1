#pragma once

#include "engine/Cluster.h"

#include <vector>

namespace slipway::test {

struct PoolJob
{
    engine::Time submit = 0;
    engine::Time runtime = 0;
    engine::Time limit = 0;
    int cpus = 0;
};

/// Each job's start on a pool of processors, worked out second by second with nothing remembered or indexed.
/// It shares no code with the engine. The jobs are in order of submission, and the policy is not Slurm.
std::vector<engine::Time> naiveStarts(const std::vector<PoolJob> &jobs, int processors, engine::Policy policy);

} // namespace slipway::test
