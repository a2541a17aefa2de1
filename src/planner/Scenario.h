#pragma once

#include "backend/profile/Profile.h"
#include "workload/Replay.h"

#include <stop_token>

namespace slipway {

/// Changes to a cluster. What is 0 or empty stays as it is.
struct Scenario
{
    QString name;
    QString partition; ///< Gets the new nodes and the new time limit. Empty for the default one.
    int newNodes = 0;
    int cpusPerNewNode = 64;
    int gibPerNewNode = 256;
    int gpusPerNewNode = 0;
    QString newGpuModel;
    QString drainedNodes; ///< A host list.
    int maxHours = 0;
    int maxJobsPerUser = 0;
    int maxCpusPerUser = 0;
    engine::Policy policy = engine::Policy::Slurm;
    std::optional<bool> hasFairShare;

    bool operator==(const Scenario &) const = default;
};

Result<ClusterLayout> changed(ClusterLayout layout, const Scenario &scenario);

/// The jobs that are replayed: those of a file, or else some days of generated ones.
struct WorkloadChoice
{
    QString path;
    int days = 3;
    int loadPercent = 90;

    bool operator==(const WorkloadChoice &) const = default;
};

/// For the cluster as it is and then for each scenario, a replay of each workload. A file is the only one; generated
/// ones differ in their seeds.
using Comparison = QList<QList<Replay>>;

inline constexpr int generatedWorkloads = 5;

Result<Comparison> compareScenarios(const Profile &profile, const QList<Scenario> &scenarios,
                                    const WorkloadChoice &choice, const std::stop_token &stop = {});

} // namespace slipway
