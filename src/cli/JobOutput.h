#pragma once

#include "core/Job.h"
#include "core/JobRequest.h"

#include <QJsonObject>

namespace slipway::cli {

/// The fields that every list of jobs has.
QJsonObject jobJson(const Job &job);
QJsonObject requestJson(const JobRequest &request);

} // namespace slipway::cli
