#pragma once

#include "schedulers/Scheduler.h"

namespace slipway::slurm {

Query<QString> locateLogQuery(const QString &jobId, LogStream stream);

} // namespace slipway::slurm
