#pragma once

#include "core/Job.h"

#include <QJsonObject>

namespace slipway::cli {

/// The fields that every list of jobs has.
QJsonObject jobJson(const Job &job);

} // namespace slipway::cli
