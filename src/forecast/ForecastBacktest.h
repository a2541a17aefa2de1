#pragma once

#include "forecast/JobEstimate.h"
#include "workload/Workload.h"

namespace slipway {

/// How near forecasts of a start came to the real one.
struct ForecastScore
{
    qint64 jobs = 0;
    double meanErrorSeconds = 0;
    double medianErrorSeconds = 0;
    double shareInRange = 0;
};

class ScoreTally
{
public:
    void add(const Estimate &forecast, Instant start);
    [[nodiscard]] ForecastScore score();

private:
    std::vector<double> m_errors;
    double m_inRange = 0;
};

struct ForecastBacktest
{
    // "Queued" are the jobs that could not start at once, which every method knows.
    ForecastScore all;
    ForecastScore queued;
    ForecastScore allByLimits;
    ForecastScore queuedByLimits;
};

/// Replays a log under EASY on one pool of its processors, and forecasts each job as it is submitted, knowing only what
/// had happened by then.
Result<ForecastBacktest> backtestForecasts(const Workload &log, int trials);

} // namespace slipway
