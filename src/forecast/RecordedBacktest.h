#pragma once

#include "forecast/JobEstimate.h"
#include "workload/Workload.h"

namespace slipway {

struct RecordedForecast
{
    std::size_t job = 0; ///< Its position in the log.
    Estimate start;
};

/// Forecasts each `every`th job at its submission, from the jobs that the log had running and waiting then. The
/// cluster is taken to be one pool of processors under EASY backfilling.
Result<std::vector<RecordedForecast>> forecastRecordedWaits(const Workload &log, int every);

} // namespace slipway
