#pragma once

#include "core/JobRequest.h"
#include "core/Node.h"
#include "core/SchedulingConfig.h"

namespace slipway {

/// A Slurm partition, or a queue elsewhere. A limit that is empty does not apply.
struct Partition
{
    QString name;
    QString description;
    QStringList nodes;
    bool isDefault = false;
    bool isUp = true;
    std::optional<Seconds> defaultTime;
    std::optional<Seconds> maxTime;
    std::optional<int> minNodes;
    std::optional<int> maxNodes;
    std::optional<int> maxCpusPerNode; ///< For one job.
    std::optional<int> maxCpusPerJob;
    std::optional<MemoryRequest> defaultMemory;
    int priorityTier = 1;
    int priorityFactor = 1;
    QStringList allowedAccounts; ///< Empty for all.
    QStringList deniedAccounts;
    QStringList allowedGroups; ///< Empty for all.
    QStringList allowedQos;    ///< Empty for all.
    std::optional<qint64> maxMemoryPerNodeMiB;

    bool operator==(const Partition &) const = default;
};

/// Nodes closed to jobs for a while, as for maintenance.
struct Reservation
{
    QString name;
    Instant start;
    Instant end;
    QStringList nodes;

    bool operator==(const Reservation &) const = default;
};

/// The most that one user, or one account, may have running at once.
struct UsageLimit
{
    enum class Holder { User, Account };
    Holder holder = Holder::User;
    QString name; ///< Empty for each of them.
    std::optional<int> maxJobs;
    std::optional<int> maxCpus;
    std::optional<int> maxGpus;

    bool operator==(const UsageLimit &) const = default;
};

/// What a cluster is made of and how it schedules: everything but its jobs.
struct ClusterLayout
{
    QList<Node> nodes; ///< In the scheduler's own order, which its choice of nodes depends on.
    QList<Partition> partitions;
    QList<Reservation> reservations;
    QList<UsageLimit> limits;
    SchedulingConfig config;
    QStringList parallelEnvironments;

    [[nodiscard]] const Node *findNode(QStringView name) const;
    /// The default partition for an empty name.
    [[nodiscard]] const Partition *findPartition(QStringView name) const;
    /// Fills each node's partitions from the partitions' nodes.
    void linkNodesToPartitions();
    bool operator==(const ClusterLayout &) const = default;
};

} // namespace slipway
