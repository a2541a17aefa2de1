#pragma once

#include "core/SitePolicy.h"

/// Slurm's names for limits: as columns of sacctmgr, as keys of scontrol, and within the reasons that jobs wait for.
namespace slipway::slurm {

/// Every spelling, such as "MaxTRESPU" and "MaxJobs".
QStringList limitNames();

/// Adds the limits in a value such as "cpu=64,mem=100G", "8(2)" or "4:00:00". False if a part cannot be read.
bool readLimits(QStringView name, QStringView value, QList<ResourceLimit> &limits);

/// The values by name, as sacctmgr would print them.
QMap<QString, QString> writeLimits(const QList<ResourceLimit> &limits);

} // namespace slipway::slurm
