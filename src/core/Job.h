#pragma once

#include "core/JobId.h"
#include "core/Names.h"
#include "core/Sparse.h"
#include "core/Time.h"
#include "core/Waiting.h"

#include <optional>
#include <vector>

namespace slipway {

enum class JobState {
    Pending,
    Held,
    Running,
    Suspended,
    Completed,
    Failed,
    Cancelled,
    Timeout,
    OutOfMemory,
    NodeFailure,
    Preempted,
    Unknown,
};
inline constexpr Names<JobState, 12> jobStateName{{"pending", "held", "running", "suspended", "completed", "failed",
                                                   "cancelled", "timeout", "out_of_memory", "node_failure", "preempted",
                                                   "unknown"}};

QString displayName(JobState state);

constexpr bool isWaiting(JobState state)
{
    return state == JobState::Pending || state == JobState::Held;
}

constexpr bool holdsNodes(JobState state)
{
    return state == JobState::Running || state == JobState::Suspended;
}

constexpr bool isActive(JobState state)
{
    return isWaiting(state) || holdsNodes(state);
}

constexpr bool hasFailed(JobState state)
{
    return state == JobState::Failed || state == JobState::Timeout || state == JobState::OutOfMemory ||
           state == JobState::NodeFailure || state == JobState::Preempted;
}

enum class JobAction { Cancel, Hold, Release };

constexpr bool appliesTo(JobAction action, JobState state)
{
    switch (action) {
    case JobAction::Cancel: return isActive(state);
    case JobAction::Hold: return state == JobState::Pending;
    case JobAction::Release: return state == JobState::Held;
    }
    return false;
}

/// What most jobs lack, or have in common with many others.
struct JobExtras
{
    QString constraint;
    QString gpuModel;
    QString reservation;
    QString licences;               ///< See licenceCounts().
    QString dependency;             ///< What it still waits for, such as "afterok:12".
    QList<Dependency> dependencies; ///< What that means. Scheduler::interpret() fills it.
    QString rawId; ///< Of a running task of the user's, where the scheduler has a second number for it.
    std::optional<Instant> expectedStart; ///< The scheduler's own estimate, while it waits.
    std::optional<Seconds> suspendedFor;  ///< Of a running job. It does not count towards its limit.

    bool operator==(const JobExtras &) const = default;
};

/// A job, one task of an array, or all of an array's waiting tasks. JobId tells them apart.
struct Job
{
    QString id;
    QString name;
    QString user;
    QString account;
    QString partition;
    JobState state = JobState::Unknown;
    WaitReason waitReason = WaitReason::None; ///< What `reason` means. Scheduler::interpret() fills it.
    QString reason; ///< The scheduler's own words for why it waits or failed. They are only for display.

    // For the whole job: what it holds or, while it waits, what it asks for.
    std::optional<int> nodeCount;
    std::optional<int> cpus;
    std::optional<int> gpus;
    std::optional<qint64> memoryMiB;
    std::optional<Seconds> timeLimit;
    QString hostList; ///< Compressed; see expandHostList().

    std::optional<Instant> submitted;
    std::optional<Instant> started;
    std::optional<Instant> ended;
    std::optional<int> exitCode;
    std::optional<int> signal; ///< The one that killed it.
    std::optional<qint64> peakMemoryMiB;
    std::optional<qint64> priority; ///< While it waits. Higher goes first.
    QString workDirectory;          ///< Kept only for the user's own jobs.
    QString qos;
    std::optional<int> restarts; ///< How often it has been requeued, as after preemption.
    Sparse<JobExtras> extras;    ///< Apart, since a long queue is in memory two or three times over.

    [[nodiscard]] std::optional<Seconds> elapsed(Instant now) const;
    /// False too for a record that accounting never closed, and that is long past its limit.
    [[nodiscard]] bool runsAt(Instant time) const;
    /// Whether this is that job, or a task of that array.
    [[nodiscard]] bool belongsTo(QStringView jobId) const;
    /// Whether it is on another of the site's clusters, whose nodes and queue Slipway does not see.
    [[nodiscard]] bool isElsewhere() const { return id.contains(u'/'); }
    /// By the scheduler's reason.
    [[nodiscard]] bool waitsForALimit() const;
    /// The array's number, or nothing if it is no task.
    [[nodiscard]] QStringView arrayId() const;
    /// 1, unless it stands for an array's waiting tasks.
    [[nodiscard]] qint64 taskCount() const;
    /// Of those tasks, or of this one.
    [[nodiscard]] std::vector<int> taskIndices() const;
    bool operator==(const Job &) const = default;
};

} // namespace slipway
