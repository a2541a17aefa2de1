#pragma once

#include "charts/ChartData.h"
#include "core/Totals.h"
#include "history/RunFilter.h"

namespace slipway {

// What many jobs add up to. Each chart comes framed.

enum class UsageMeasure { CoreHours, GpuHours, UnusedGiBHours, CoreShare, GpuShare };

/// For a list or a title: "by user".
QString describe(Grouping grouping);

ChartData efficiencyChart(const RunSet &runs);
/// A share is of the cluster as it is now, and there is none without it.
ChartData usageChart(const History &history, const RunSet &runs, UsageMeasure measure, Grouping grouping,
                     const std::optional<Totals> &cluster = {});
ChartData waitChart(const RunSet &runs);
/// The median wait by the weekday and hour of submission.
ChartData waitByHourChart(const RunSet &runs);

} // namespace slipway
