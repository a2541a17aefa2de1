#pragma once

#include "schedulers/Scheduler.h"

namespace slipway {

/// In the order in which a cluster is tested for them.
const QList<const Scheduler *> &allSchedulers();
QStringList schedulerIds();
/// Puts one in front of those that are built in. It is due before any thread starts, and must last.
void registerScheduler(const Scheduler &scheduler);

// The id must be one of schedulerIds().
const Scheduler &schedulerOf(const QString &id);
const ScriptDialect &dialectOf(const QString &id);

/// Whether the site says queue, where Slurm says partition.
bool saysQueue(const Snapshot &snapshot);

/// That whose directives the script has most of, or null. `preferred` is the id of one that wins where the script suits
/// several.
const ScriptDialect *dialectOfScript(const QString &script, const QString &preferred = {});

} // namespace slipway
