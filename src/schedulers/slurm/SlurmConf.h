#pragma once

#include "core/ClusterLayout.h"
#include "core/Result.h"

namespace slipway::slurm {

/// Whether the text is a slurm.conf, as opposed to a gres.conf or the output of a command.
bool isSlurmConf(QStringView text);

/// Reads a slurm.conf with the files that it includes, and the gres.conf beside it if there is one.
/// A fault is reported with its file and line.
Result<ClusterLayout> readSlurmConf(const QString &path);

} // namespace slipway::slurm
