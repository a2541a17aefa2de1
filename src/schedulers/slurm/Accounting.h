#pragma once

#include <QString>

namespace slipway::slurm {

/// From the end of a failed sacct's output. Empty where the site simply keeps no accounting.
QString accountingFailure(const QString &complaint);

} // namespace slipway::slurm
