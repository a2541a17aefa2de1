#pragma once

#include "schedulers/Scheduler.h"

namespace slipway::slurm {

/// Starts every script that reads Slurm's output, so that the user's own settings cannot change or filter it.
inline constexpr auto plainOutputPreamble =
    "export SLURM_TIME_FORMAT=%s SLURM_BITSTR_LEN=0\n"
    "unset $(env | sed -nE 's/^((SQUEUE|SACCT|SCANCEL|SCONTROL)_[A-Z0-9_]*)=.*/\\1/p')\n";

/// A refused submission leaves a failed job that never had a node. The user was told that there is no such job.
bool isRefusedSubmission(JobState state, QStringView hostList);

Query<Snapshot> pollQuery(const PollExtras &extras);

Query<QList<Job>> finishedJobsQuery(const QStringList &jobIds);

} // namespace slipway::slurm
