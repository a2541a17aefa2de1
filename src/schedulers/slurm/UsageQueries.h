#pragma once

#include "schedulers/Scheduler.h"

/// Questions about what jobs used.
namespace slipway::slurm {

Query<QList<PastJob>> pastJobsQuery(TimeWindow window);
Query<QList<Job>> everyonesRunsQuery(TimeWindow window);
Query<QHash<QString, MemoryUse>> memoryInUseQuery(const QList<Job> &running);

} // namespace slipway::slurm
