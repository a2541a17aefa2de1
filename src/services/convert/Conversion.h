#pragma once

#include "core/Result.h"
#include "core/SchedulerKind.h"
#include "core/Site.h"

namespace slipway {

struct Conversion
{
    SchedulerKind from = SchedulerKind::Slurm;
    SchedulerKind to = SchedulerKind::Slurm;
    QString script;
    QStringList losses; ///< What was not carried over exactly. Each is also a comment in the script.
};

/// The script is taken for the scheduler's whose directives it has, unless `from` says. A directive that its own
/// scheduler would refuse is an error.
Result<Conversion> convertScript(const QString &script, SchedulerKind to, const Site &site = {},
                                 std::optional<SchedulerKind> from = {});

} // namespace slipway
