#pragma once

#include "schedulers/ScriptDialect.h"
#include "schedulers/slurm/Header.h"

namespace slipway::slurm {

/// Fills in the request's options and their lines, and finds those that sbatch would refuse or would misunderstand.
void inspectOptions(const Header &header, const ScriptDialect &dialect, const QStringList &extraOptions,
                    ScriptReading &reading);

/// Finds directives that sbatch will not read, and variables that it will not set. Needs the options read.
void inspectLines(const QString &script, const Header &header, const ScriptDialect &dialect, ScriptReading &reading);

/// What the job really asks for, given the SBATCH_ variables, and which of its options the checker does not model.
void inspectEffect(const Header &header, const QMap<QString, QString> &variables, ScriptReading &reading);

} // namespace slipway::slurm
