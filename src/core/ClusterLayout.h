#pragma once

#include "core/JobRequest.h"
#include "core/Node.h"
#include "core/SchedulingConfig.h"
#include "core/SitePolicy.h"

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
    std::optional<qint64> maxMemoryPerCpuMiB; ///< A job that asks for more is given more CPUs.
    QString qos;                              ///< Its limits apply to every job here.
    QStringList deniedQos;
    QStringList allowedUsers; ///< Empty for all.
    QStringList deniedUsers;
    QString preemptMode; ///< What becomes of a job here that is preempted, such as "requeue". Empty if none is.
    std::optional<Seconds> graceTime; ///< How long it may first run on.
    bool isHidden = false;
    bool isExclusive = false; ///< Every job gets whole nodes.
    bool needsReservation = false;
    bool needsTimeLimit = false;
    bool isRouteOnly = false; ///< Jobs reach it only through a routing queue.
    QString billingWeights;   ///< As Slurm writes them: "CPU=1,Mem=0.25G,GRES/gpu=16".

    bool operator==(const Partition &) const = default;
};

/// Nodes that are kept for a while, for maintenance or for some people's jobs.
struct Reservation
{
    QString name;
    Instant start;
    Instant end;
    QStringList nodes;
    // A job must pass each list that is not empty. A name that starts with a minus is excluded.
    QStringList users;
    QStringList accounts;
    QStringList groups;
    QStringList flags; ///< As Slurm names them, such as "MAINT".
    QString partition;
    bool isPartial = false; ///< It has only some cores of its nodes.

    [[nodiscard]] bool has(const char *flag) const { return flags.contains(QLatin1String(flag), Qt::CaseInsensitive); }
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
    SitePolicy policy;

    [[nodiscard]] const Node *findNode(QStringView name) const;
    /// The default partition for an empty name.
    [[nodiscard]] const Partition *findPartition(QStringView name) const;
    [[nodiscard]] const Reservation *findReservation(QStringView name) const;
    [[nodiscard]] QStringList gpuModelsIn(const Partition &partition) const;
    /// Fills each node's partitions from the partitions' nodes.
    void linkNodesToPartitions();
    bool operator==(const ClusterLayout &) const = default;
};

} // namespace slipway
