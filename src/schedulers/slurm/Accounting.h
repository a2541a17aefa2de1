#pragma once

#include "schedulers/Scheduler.h"

namespace slipway::slurm {

/// From the end of a failed sacct's output. Empty where the site simply keeps no accounting.
QString accountingFailure(const QString &complaint);

Query<Accounting> accountingQuery(Seconds finishedWithin, bool wantsPolicy);
Query<QList<Job>> finishedJobsQuery(const QStringList &jobIds);

} // namespace slipway::slurm
