#pragma once

#include "backend/simulated/Simulation.h"
#include "core/PastJob.h"

/// What a simulation looks like from outside.
namespace slipway {

/// `user` is the name to show for the person at the keyboard.
Snapshot snapshotOf(const Simulation &simulation, const QString &user);

/// The user's jobs that ran in the window, each with its curve of memory as samples.
QList<PastJob> pastJobsOf(const Simulation &simulation, const QString &user, TimeWindow window);

/// The text that stands in for a job's output. It only grows as time passes, and is empty until the job starts.
Result<QByteArray> logOf(const Simulation &simulation, const QString &jobId);

} // namespace slipway
