#include "forecast/ForecastText.h"

#include "core/Tr.h"
#include "core/Units.h"

namespace slipway {
namespace {

using namespace std::chrono_literals;

/// No finer than a forecast can be.
QString roughly(Seconds time)
{
    const Seconds step = time < 2min ? 1s : time < 2h ? 1min : time < 24h ? 10min : 1h;
    return displayDuration(std::max((time + step / 2) / step * step, 0s));
}

bool isAtOnce(const Estimate &estimate, Instant now)
{
    return estimate.high - now <= 5s;
}

} // namespace

QString displayEstimate(const std::optional<Estimate> &estimate, Instant now)
{
    if (!estimate)
        return Tr::tr("Never");
    if (isAtOnce(*estimate, now))
        return Tr::tr("Now", "when a job starts");
    const QString low = roughly(estimate->low - now);
    const QString high = roughly(estimate->high - now);
    return low == high ? low : Tr::tr("%1 (%2 to %3)").arg(roughly(estimate->likely - now), low, high);
}

QString describeJobEstimate(const JobEstimate &outlook, Instant now)
{
    if (!outlook.start)
        return Tr::tr("No start is expected.");
    const QString start = isAtOnce(*outlook.start, now)
                              ? Tr::tr("Likely to start now.")
                              : Tr::tr("Likely to start in %1.").arg(displayEstimate(outlook.start, now));
    return outlook.finish ? start + ' ' + Tr::tr("Done in %1.").arg(displayEstimate(outlook.finish, now)) : start;
}

QString describeEnd(const Forecast &forecast)
{
    std::vector<Trial::Span> spans(forecast.trials);
    for (qsizetype trial = 0; trial < forecast.plannedEnds.size(); ++trial)
        spans[trial].end = toEpoch(forecast.plannedEnds[trial]);
    const std::optional<Estimate> end = jobEstimateOf(spans, toEpoch(forecast.snapshot->time)).finish;
    return end ? Tr::tr("All of it is likely to be done in %1.").arg(displayEstimate(end, forecast.snapshot->time))
               : Tr::tr("Part of it would never run. Check each step's request under New job.");
}

QString describeChance(double chance)
{
    // No number of trials shows that something is certain.
    const int percent = qRound(20 * chance) * 5;
    const QString words = percent > 95  ? Tr::tr("over 95%")
                          : percent < 5 ? Tr::tr("under 5%")
                                        : Tr::tr("about %1%").arg(percent);
    return Tr::tr("The chance of finishing in time is %1.").arg(words);
}

QString describeTrackRecord(const TrackRecord &record)
{
    if (record.jobs == 0)
        return Tr::tr("None of your forecast jobs has started here yet.");
    const QString ours =
        Tr::tr("Of your jobs here, %L1 of %L2 started in their range, and forecasts were off by %3 on average.")
            .arg(record.inRange)
            .arg(record.jobs)
            .arg(roughly(record.meanError));
    return record.compared == 0
               ? ours
               : ours + ' ' +
                     Tr::tr("Where the scheduler had an estimate, it was off by %1, and Slipway by %2.")
                         .arg(roughly(record.schedulersMeanError), roughly(record.meanErrorWhereCompared));
}

QString describeBlockers(const QList<const Job *> &jobs)
{
    QStringList names;
    for (const Job *job : jobs)
        names.append(JobId(job->id).withoutServer() + " (" + job->user + ')');
    return names.isEmpty() ? QString() : Tr::tr("Blocked by: %1.").arg(names.join(", "));
}

QString describeBasis(const Forecast &forecast, Seconds age)
{
    const QString basis = forecast.effort == Effort::First ? Tr::tr("Rough estimate.") : Tr::tr("80% ranges.");
    const QString staleness =
        age < std::chrono::minutes(1) ? QString() : ' ' + Tr::tr("The snapshot is %1 old.").arg(roughly(age));
    return (QStringList{basis + staleness} + forecast.caveats).join(' ');
}

} // namespace slipway
