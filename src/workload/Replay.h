#pragma once

#include "core/ClusterLayout.h"
#include "workload/Workload.h"

#include <stop_token>

namespace slipway {

inline constexpr Names<engine::Policy, 4> policyName{{"fcfs", "easy", "conservative", "slurm"}};

/// What a policy made of a workload. Each task of an array counts as a job.
struct Replay
{
    qint64 jobs = 0;
    SkippedRecords skipped;  ///< The file's, and jobs that the cluster refused or could never start.
    QStringList unsimulated; ///< The names of options that were left out.

    // Empty if no job ran.
    std::optional<double> meanWaitSeconds;
    std::optional<double> meanBoundedSlowdown; ///< Of max(1, (wait + runtime) / max(runtime, 10 s)).
    std::optional<Seconds> makespan;           ///< From the first submission to the last end.
    std::optional<double> utilisation;         ///< Allocated CPU time over the makespan of all the cluster's CPUs.
    std::optional<double> utilisationWhileJobsArrive; ///< The same, without the time after the last submission.
    std::optional<double> gpuUtilisationWhileJobsArrive;

    std::optional<double> fairness; ///< Jain's index of the users' mean slowdowns: 1 if they are all the same.
    QMap<QString, std::vector<float>> waitsByPartition; ///< In seconds.
    std::vector<float> waitsOfGpuJobs;
};

/// One node with all the processors, on which logs without node details are traditionally replayed.
ClusterLayout processorPool(int processors);

/// Told of each job that ran, in the order of the workload. A task of an array has an id such as "12_3".
using StartListener = std::function<void(const QString &id, Instant start)>;

Result<Replay> replay(Workload &workload, const ClusterLayout &layout, engine::Policy policy,
                      const StartListener &listener = {}, const std::stop_token &stop = {});

} // namespace slipway
