#pragma once

#include "core/Site.h"
#include "schedulers/Scheduler.h"

/// Lmod and Environment Modules, which go with any scheduler.
namespace slipway {

/// Gives an empty list that is not complete where the cluster has neither.
Query<ModuleList> modulesQuery();

/// Adds what must be loaded before each of these nested modules.
Query<ModuleList> prerequisitesQuery(const ModuleList &modules, const QStringList &names);

/// Lines that add what the user's start-up files export only in a terminal, such as the PATH that `conda init` sets.
/// They do nothing on the login node itself, where Slipway already has the terminal's environment.
QByteArray terminalEnvironment();

/// The names in what `module --terse avail` or `spider` printed, sorted.
QStringList readModuleNames(const QString &terse);

/// Lines for a bash script, which define `module` where it is missing.
QByteArray moduleFunctionDefinition();

/// Runs the command with bash's `module` function exported, as it is in a terminal. /bin/sh drops such functions.
QByteArray withModuleFunction(const QByteArray &command);

} // namespace slipway
