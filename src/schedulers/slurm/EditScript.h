#pragma once

#include "core/JobRequest.h"
#include "core/Result.h"

namespace slipway::slurm {

/// Rewrites, adds or removes the directives in which the two requests differ. A changed option keeps its line, and the
/// comment on it.
Result<QString> editDirectives(const QString &script, const JobRequest &current, const JobRequest &wanted);

} // namespace slipway::slurm
