#pragma once

#include "schedulers/ScriptDialect.h"

namespace slipway {

const ScriptDialect &dialectOf(SchedulerKind kind);

/// Whose directives the script has most of; empty if it has none. A script that suits both kinds of PBS is taken for
/// `preferred` if that is one of them.
std::optional<SchedulerKind> schedulerOfScript(const QString &script, SchedulerKind preferred = SchedulerKind::Torque);

} // namespace slipway
