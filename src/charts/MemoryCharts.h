#pragma once

#include "charts/ChartData.h"
#include "history/History.h"

/// What jobs asked for against what they used. Each chart comes framed, and not thinned.
namespace slipway {

ChartData requestAndPeakChart(const History &history, std::span<const Run> runs);
ChartData familyChart(const History &history, const Run &member);
ChartData arrayChart(const History &history, const Run &task);
ChartData memoryOverTimeChart(const PastJob &job);
ChartData stepChart(const PastJob &job);

/// Where the peak came from, and how far it can be trusted.
QString explainPeak(const PastJob &job);

} // namespace slipway
