#pragma once

#include "core/Result.h"
#include "core/SchedulingConfig.h"

namespace slipway::slurm {

/// From settings under the names that slurm.conf gives them.
SchedulingConfig configOf(const QMap<QString, QString> &stated);

/// Stores a setting that bears on scheduling under its usual spelling, and ignores any other.
void keepSetting(QStringView key, QStringView value, SchedulingConfig &config);

/// Whether it is such a setting, with a value of the right form. For files that people write.
Result<> checkSetting(QStringView key, QStringView value);

} // namespace slipway::slurm
