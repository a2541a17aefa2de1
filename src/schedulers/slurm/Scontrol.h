#pragma once

#include "core/Result.h"
#include "core/Snapshot.h"
#include "schedulers/slurm/Records.h"

namespace slipway::slurm {

bool isScontrolOutput(QStringView text);

/// Adds the nodes, partitions, reservations, jobs and settings in the output of any `scontrol show` commands.
/// A record that cannot be read becomes a warning.
void readScontrol(QStringView text, Snapshot &snapshot);

/// A partition's record has the same keys in slurm.conf.
Result<Partition> readPartition(const Record &record);

/// From `scontrol -d -o show job`.
QList<GpuHolding> readGpuHoldings(QStringView text);

/// When the listing was made, by the clock that its own times are in. Only a running job tells.
std::optional<Instant> momentOfListing(QStringView text);

} // namespace slipway::slurm
