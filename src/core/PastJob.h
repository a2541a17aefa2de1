#pragma once

#include "core/Job.h"

namespace slipway {

/// From the first moment to the last.
struct TimeWindow
{
    Instant from;
    Instant until;

    bool operator==(const TimeWindow &) const = default;
};

/// Names one run of a job. An id alone does not: ids are used again, and a requeued job runs twice under one.
struct RunKey
{
    QString id;
    Instant submitted;

    bool operator==(const RunKey &) const = default;
};

/// Over all of a job's, or a step's, tasks and nodes.
struct MemoryUse
{
    std::optional<qint64> residentMiB;
    std::optional<qint64> virtualMiB;

    bool operator==(const MemoryUse &) const = default;
};

struct MemorySample
{
    Instant time;
    MemoryUse use;
};

struct StepPeak
{
    QString id; ///< Without the job's: "batch", "0".
    MemoryUse peak;

    bool operator==(const StepPeak &) const = default;
};

/// One run of a job, with what it used. Job::memoryMiB and Job::peakMemoryMiB are for the whole job.
struct PastJob : Job
{
    bool isFinal = false; ///< It has ended, and this is accounting's word.
    std::optional<Seconds> runtime;
    std::optional<Seconds> cpuTime;
    QString peakField;          ///< Where the peak came from, in the scheduler's words.
    bool isPeakPartial = false; ///< It may leave out tasks, or the moment at which the job used most.
    bool wasKilledForMemory = false;
    QList<StepPeak> steps;
    QList<MemorySample> samples;     ///< Oldest first.
    std::optional<Instant> eligible; ///< When no hold or dependency kept it from starting any more. It is not stored.
    bool isPeakVirtual = false;      ///< The peak and the request are of PBS's vmem.

    [[nodiscard]] RunKey key() const { return {id, submitted.value_or(started.value_or(ended.value_or(Instant())))}; }
    [[nodiscard]] bool isPeakLowerBound() const { return isPeakPartial || wasKilledForMemory; }
};

/// No more than a job's shell and the scheduler's helpers take.
inline constexpr qint64 overheadMiB = 64;

} // namespace slipway
