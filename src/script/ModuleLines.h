#pragma once

#include "core/Shell.h"
#include "core/Site.h"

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

/// The module that loading the name gives, if that is one which needs others first.
QString nestedModule(const QString &name, const ModuleList &offered);
/// The nested modules among the names whose prerequisites have not been asked for.
QStringList withUnknownPrerequisites(const QStringList &names, const ModuleList &offered);
QStringList loadedNames(const QString &script);
/// What must still be loaded for the name, after those. Empty if nothing must, or if that is unknown.
QStringList missingPrerequisites(const QString &name, const QStringList &loaded, const ModuleList &offered);
/// Loads what the script's load of that name lacks, just before it.
QString withPrerequisites(const QString &script, const QString &name, const ModuleList &offered);

/// Those of the names that are that software, whatever its letter case, with the newest version last.
QStringList versionsOf(const QString &software, const QStringList &names);

} // namespace slipway
