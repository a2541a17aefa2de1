#pragma once

#include "core/Finding.h"
#include "schedulers/ScriptDialect.h"

#include <QMap>

namespace slipway {

/// The first line on which the commands use each variable in capitals. A use with a fallback, such as
/// ${NAME:-$OTHER}, is left out, since its author knows that it may be unset.
QMap<QString, int> variablesUsed(const QString &script);

/// Uses of variables that only another scheduler sets.
QList<Finding> findForeignVariables(const QString &script, const ScriptDialect &dialect, const JobRequest &request);

} // namespace slipway
