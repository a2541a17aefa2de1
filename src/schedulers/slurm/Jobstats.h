#pragma once

#include "core/PastJob.h"

namespace slipway::slurm {

/// Takes each node's peak and each GPU's use from an AdminComment, where the site runs Princeton's jobstats. Any other
/// comment changes nothing. Due after the job has its peak from accounting.
void addJobstats(PastJob &job, QStringView comment);

} // namespace slipway::slurm
