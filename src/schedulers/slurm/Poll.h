#pragma once

#include "schedulers/Scheduler.h"

namespace slipway::slurm {

/// Starts every script that reads Slurm's output, so that the user's own settings cannot change or filter it.
inline constexpr auto plainOutputPreamble =
    "export SLURM_TIME_FORMAT=%s SLURM_BITSTR_LEN=0\n"
    "unset $(env | sed -nE 's/^((SQUEUE|SACCT|SCANCEL|SCONTROL)_[A-Z0-9_]*)=.*/\\1/p')\n"
    // One name there chooses the cluster, though not for sacct. With several, scontrol would not run at all.
    R"sh(case $SLURM_CLUSTERS in *,* | all) unset SLURM_CLUSTERS ;; ?*) sacct() { command sacct -M "$SLURM_CLUSTERS" "$@"; } ;; esac)sh"
    "\n";

/// A refused submission leaves a failed job that never had a node. The user was told that there is no such job.
bool isRefusedSubmission(const Job &job);

} // namespace slipway::slurm
