#pragma once

#include "charts/ChartData.h"
#include "history/RunFilter.h"

/// What jobs asked for against what they used. Each chart comes framed, and not thinned.
namespace slipway {

ChartData requestAndPeakChart(const History &history, const RunSet &runs);
ChartData familyChart(const History &history, const Run &member);
ChartData arrayChart(const History &history, const Run &task);

/// One run, with what its chart compares it to.
struct RunInContext
{
    PastJob job;
    QList<PastJob> earlier; ///< A few of the same name, the latest first.
    std::optional<qint64> advisedMiB;
};
Result<std::optional<RunInContext>> loadRunInContext(Database &database, const QString &source, const History &history,
                                                     const Run &run);

ChartData memoryOverTimeChart(const RunInContext &run);
ChartData stepChart(const PastJob &job);
/// Empty unless the site measures each GPU.
ChartData gpuChart(const PastJob &job);
/// Names and values. None for a job without GPUs.
QList<std::pair<QString, QString>> gpuFactsOf(const PastJob &job);

/// Where the peak came from, and how far it can be trusted.
QString explainPeak(const PastJob &job);

} // namespace slipway
