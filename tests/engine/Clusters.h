#pragma once

#include "engine/Simulator.h"

namespace slipway::test {

/// Alike nodes named n0, n1 and so on, in the one partition "all", under a Slurm that reacts within the second.
inline engine::Cluster uniformCluster(int nodes, int cpus, int memoryMiB = 64'000)
{
    engine::Cluster cluster;
    engine::Partition &all = cluster.partitions.emplace_back(
        engine::Partition{.name = "all", .isDefault = true, .defaultMemory = engine::Memory{1}});
    for (int node = 0; node < nodes; ++node) {
        all.nodes.push_back(node);
        cluster.nodes.push_back(
            {.name = std::string("n").append(std::to_string(node)), .cpus = cpus, .memoryMiB = memoryMiB});
    }
    cluster.slurm = {.mainInterval = 1, .mainDelay = 0, .backfillInterval = 1, .backfillResolution = 1};
    return cluster;
}

/// The job runs for exactly its limit unless the terms say otherwise. Throws if it is refused.
inline engine::JobId submit(engine::Simulator &simulator, const engine::Request &request, engine::Time limit,
                            engine::Submission terms = {}, std::string_view user = "ann",
                            std::string_view account = "lab")
{
    terms.owner = simulator.owner(user, account);
    terms.shape = std::get<engine::ShapeId>(simulator.shape(request));
    terms.timeLimit = limit;
    if (terms.behaviour.runtime == 0)
        terms.behaviour.runtime = limit;
    return std::get<engine::JobId>(simulator.submit(terms));
}

inline engine::Time startOf(const engine::Simulator &simulator, engine::JobId job)
{
    return simulator.status(job).started.value_or(engine::never);
}

} // namespace slipway::test
