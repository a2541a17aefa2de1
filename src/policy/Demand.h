#pragma once

#include "core/Snapshot.h"

#include <functional>

namespace slipway {

/// The least that a job counts for against limits.
struct Demand
{
    QHash<QString, qint64> requested; ///< By resource. What is not there is unknown.
    QHash<QString, qint64> allocated; ///< More, where it gets whole nodes.
    std::optional<Seconds> time;
    bool mayGrow = false; ///< The scheduler may give it more nodes, and with them more of the rest.

    /// In the limit's own measure. Empty if it is unknown.
    [[nodiscard]] std::optional<qint64> towards(const ResourceLimit &limit, bool asRequested = false) const;
};

Demand demandOf(const Job &job);

/// `findNodes` gives the positions of those that could take a part of the job. It is called only if they matter.
Demand demandOf(const JobRequest &request, const Partition &partition, const ClusterLayout &layout,
                const std::function<QList<qsizetype>()> &findNodes);

std::optional<qint64> maxMemoryPerCpu(const Partition &partition, const SchedulingConfig &config);
/// Slurm changes the CPUs of a job where it asks for more memory than goes with them.
qint64 cpusGranted(const JobRequest &request, const Partition &partition, const ClusterLayout &layout);

} // namespace slipway
