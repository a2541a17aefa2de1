#pragma once

#include "core/JobRecord.h"
#include "schedulers/LogPattern.h"

namespace slipway::slurm {

/// From the columns StdOut and StdErr. Empty for a job that has no files.
std::optional<LogPaths> logPathsIn(QStringView output, QStringView errors, const LogPathFacts &job);

} // namespace slipway::slurm
