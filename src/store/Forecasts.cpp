#include "store/Forecasts.h"

namespace slipway {
namespace {

constexpr auto fromStartedForecasts =
    " FROM forecasts f JOIN histories h ON h.source = f.cluster "
    "JOIN past_jobs j ON j.history = h.id AND j.job_id = f.job AND j.submitted = f.submitted "
    "WHERE f.cluster = ? AND j.started >= f.made";

} // namespace

Result<> saveForecasts(Database &database, const QString &cluster, const QList<StartForecast> &forecasts)
{
    const auto rowOf = [&](qsizetype index) {
        const auto &[job, made, likely, low, high, estimate, evidence] = forecasts[index];
        QStringList figures;
        for (const double figure : evidence)
            figures.append(QString::number(figure));
        const QVariant schedulers = estimate ? QVariant(toEpoch(*estimate)) : QVariant();
        return Database::Row{cluster,       job.id,          toEpoch(job.submitted),
                             toEpoch(made), toEpoch(likely), toEpoch(low),
                             toEpoch(high), schedulers,      figures.isEmpty() ? QVariant() : figures.join(' ')};
    };
    return database.transaction([&] {
        return database.executeForEach("INSERT OR IGNORE INTO forecasts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                                       forecasts.size(), rowOf);
    });
}

Result<std::vector<CheckedForecast>> loadCheckedForecasts(Database &database, const QString &cluster)
{
    return database
        .select(QString("SELECT evidence, j.started - made") + fromStartedForecasts +
                    " AND evidence IS NOT NULL ORDER BY made DESC LIMIT 500",
                {cluster})
        .map([](const QList<Database::Row> &rows) {
            std::vector<CheckedForecast> checked;
            for (const Database::Row &row : rows) {
                CheckedForecast &each = checked.emplace_back(CheckedForecast{{}, row[1].toDouble()});
                for (const QString &figure : row[0].toString().split(' '))
                    each.evidence.push_back(figure.toDouble());
            }
            std::ranges::reverse(checked);
            return checked;
        });
}

Result<TrackRecord> trackRecordOf(Database &database, const QString &cluster)
{
    return database
        .select(
            QString("SELECT count(*), total(j.started BETWEEN low AND high), avg(abs(j.started - likely)), "
                    "count(scheduler_estimate), avg(iif(scheduler_estimate IS NULL, NULL, abs(j.started - likely))), "
                    "avg(abs(j.started - scheduler_estimate))") +
                fromStartedForecasts,
            {cluster})
        .map([](const QList<Database::Row> &rows) {
            const auto number = [&rows](int column) { return qRound64(rows.first()[column].toDouble()); };
            return TrackRecord{number(0), number(1),          Seconds(number(2)),
                               number(3), Seconds(number(4)), Seconds(number(5))};
        });
}

} // namespace slipway
