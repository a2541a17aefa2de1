#pragma once

#include "core/Job.h"
#include "core/JobRequest.h"

namespace slipway {

/// The script itself, or one srun within it.
struct JobStep
{
    QString id; ///< Without the job's: "batch", "0".
    QString name;
    JobState state = JobState::Unknown;
    bool wasCancelledBySystem = false;
    std::optional<int> exitCode;
    std::optional<int> signal;
    std::optional<Seconds> elapsed;
    std::optional<qint64> peakMemoryMiB; ///< Over all its tasks.
    QString hostList;
};

/// What is too costly to ask about every job at every poll.
struct JobRecord
{
    std::optional<JobRequest> request; ///< Empty once the scheduler has forgotten it.
    QList<JobStep> steps;
};

/// What nvidia-smi measured on one of a job's GPUs. What it would not say is empty.
struct GpuReading
{
    QString node;
    QString name;
    std::optional<int> busyPercent;
    std::optional<qint64> memoryUsedMiB;
    std::optional<qint64> memoryMiB;
};

} // namespace slipway
