#pragma once

#include "core/Snapshot.h"

namespace slipway::slurm {

/// Adds what a saved table of sinfo, squeue or sacct says. Columns are known by its header line, so this is false, and
/// does nothing, for output without one. A row that cannot be read becomes a warning.
bool readListing(const QString &text, Snapshot &snapshot);

} // namespace slipway::slurm
