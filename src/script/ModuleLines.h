#pragma once

#include "core/Shell.h"

/// A script's `module load` commands.
namespace slipway {

struct ModuleLoad
{
    QString name;
    int line = 0;
    qsizetype position = 0; ///< Of the name, in the script.
};

QList<ModuleLoad> moduleLoads(const QString &script);

/// Loads it after the script's other modules, or else before its first command.
QString withModule(const QString &script, const QString &name);
QString withoutModule(const QString &script, const QString &name);

/// tcsh inherits no aliases, and on some systems only a login shell defines `module`. This gives a tcsh script that
/// loads modules a line that defines it, and takes that line from any other.
QString withModuleCommand(QString script);

/// Those of the names that are that software, whatever its letter case, with the newest version last.
QStringList versionsOf(const QString &software, const QStringList &names);

} // namespace slipway
