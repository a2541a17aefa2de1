#pragma once

#include "core/Names.h"

/// What a job waits for.
namespace slipway {

struct Dependency
{
    enum class Kind { After, AfterOk, AfterNotOk, AfterAny, Singleton };
    Kind kind = Kind::AfterOk;
    QString jobId; ///< Empty for Singleton.

    bool operator==(const Dependency &) const = default;
};
inline constexpr Names<Dependency::Kind, 5> dependencyName{{"after", "afterok", "afternotok", "afterany", "singleton"}};

/// What a scheduler's own words for a wait mean.
enum class WaitReason {
    None, ///< The scheduler has not looked at the job yet.
    NextInLine,
    Resources,
    Priority,
    NodesKeptForOthers,
    NodesUnavailable,
    Maintenance,
    Reservation,
    Licences,
    Dependency,
    DependencyNeverSatisfied,
    BeginTime,
    HeldByUser,
    HeldByAdmin,
    LaunchFailed,
    LaunchError, ///< The scheduler's words have the cause.
    ArrayThrottle,
    PartitionTimeLimit,
    PartitionNodeLimit,
    PartitionResources,
    PartitionDown,
    ClusterResources,
    AccountNotAllowed,
    JobLimit,
    UsageLimit,
    TimeBudget,
    Completing, ///< It has ended, and its nodes are being cleaned up.
    Other,
};

} // namespace slipway
