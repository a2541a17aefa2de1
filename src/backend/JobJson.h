#pragma once

#include "core/Job.h"

namespace slipway {

// A job within a file. See core/JsonFields.h.

inline auto namesOf(JobState /*value*/)
{
    return jobStateName;
}

void describe(Job &job, const auto &field)
{
    field("id", job.id);
    field("name", job.name);
    field("user", job.user);
    field("account", job.account);
    field("partition", job.partition);
    field("state", job.state);
    field("reason", job.reason);
    field("nodes", job.nodeCount);
    field("cpus", job.cpus);
    field("gpus", job.gpus);
    field("memory_mib", job.memoryMiB);
    field("time_limit_s", job.timeLimit);
    field("node_list", job.hostList);
    field("submit", job.submitted);
    field("start", job.started);
    field("end", job.ended);
    field("exit_code", job.exitCode);
    field("signal", job.signal);
    field("peak_memory_mib", job.peakMemoryMiB);
    field("priority", job.priority);
    field("qos", job.qos);
    field("restarts", job.restarts);
    JobExtras extras = *job.extras;
    field("dependency", extras.dependency);
    field("constraint", extras.constraint);
    field("gpu_model", extras.gpuModel);
    field("expected_start", extras.expectedStart);
    field("reservation", extras.reservation);
    field("licences", extras.licences);
    field("suspended_s", extras.suspendedFor);
    job.extras = std::move(extras);
}

} // namespace slipway
