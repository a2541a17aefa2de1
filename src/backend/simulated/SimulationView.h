#pragma once

#include "backend/simulated/Simulation.h"

/// What a simulation looks like from outside.
namespace slipway {

/// `user` is the name to show for the person at the keyboard.
Snapshot snapshotOf(const Simulation &simulation, const QString &user);

/// The text that stands in for a job's output. It only grows as time passes, and is empty until the job starts.
Result<QByteArray> logOf(const Simulation &simulation, const QString &jobId);

} // namespace slipway
