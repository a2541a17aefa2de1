#pragma once

#include "charts/ChartData.h"
#include "history/History.h"

/// What many jobs add up to. Each chart comes framed.
namespace slipway {

enum class UsageMeasure { CoreHours, GpuHours, UnusedGiBHours };
enum class UsageSplit { Partition, Account };

ChartData efficiencyChart(std::span<const Run> runs);
ChartData usageChart(const History &history, std::span<const Run> runs, UsageMeasure measure, UsageSplit split);
ChartData waitChart(std::span<const Run> runs);

} // namespace slipway
