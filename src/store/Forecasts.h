#pragma once

#include "core/PastJob.h"
#include "store/Database.h"

namespace slipway {

struct StartForecast
{
    RunKey job;
    Instant made;
    Instant likely;
    Instant low;
    Instant high;
    std::optional<Instant> schedulerEstimate;
    std::vector<double> evidence; ///< Empty for a job whose wait says nothing about others.
};

/// What a forecast went by, and how long its job then waited.
struct CheckedForecast
{
    std::vector<double> evidence;
    double waitSeconds = 0;
};

/// Of the forecasts whose jobs have started.
struct TrackRecord
{
    qint64 jobs = 0;
    qint64 inRange = 0;
    Seconds meanError{0};
    // Of those for which the scheduler had an estimate too.
    qint64 compared = 0;
    Seconds meanErrorWhereCompared{0};
    Seconds schedulersMeanError{0};
};

/// A job keeps its first forecast, since later ones have an easier task.
Result<> saveForecasts(Database &database, const QString &cluster, const QList<StartForecast> &forecasts);
/// The latest, oldest first.
Result<std::vector<CheckedForecast>> loadCheckedForecasts(Database &database, const QString &cluster);
/// Takes the real starts from the cluster's history.
Result<TrackRecord> trackRecordOf(Database &database, const QString &cluster);

} // namespace slipway
