#pragma once

#include "charts/ChartData.h"
#include "forecast/Forecast.h"

namespace slipway {

/// The tasks that are done over time. `left` is the time until the deadline.
ChartData progressChart(const Forecast &forecast, std::optional<Seconds> left);

/// What would meet a deadline that is likely to be missed. `unthrottled` is the same campaign with all its tasks
/// allowed to run at once, and may be null.
QString adviseOnDeadline(const Forecast &forecast, const Forecast *unthrottled, Instant now, Instant deadline);

inline constexpr double comfortableChance = 0.8;

} // namespace slipway
