#pragma once

#include "core/Result.h"

#include <QMap>

namespace slipway::slurm {

/// Stores a setting that bears on scheduling under its usual spelling, and ignores any other.
void keepSetting(QStringView key, QStringView value, QMap<QString, QString> &settings);

/// Whether it is such a setting, with a value of the right form. For files that people write.
Result<> checkSetting(QStringView key, QStringView value);

} // namespace slipway::slurm
