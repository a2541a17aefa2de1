#include "store/Watching.h"

namespace slipway {

Result<QList<LoadSample>> loadLoadSamples(Database &database, const QString &cluster)
{
    const auto share = [](const QVariant &value) {
        return value.isNull() ? std::nullopt : std::optional(value.toDouble());
    };
    return database
        .select("SELECT time, cpu_share, gpu_share, waiting_jobs FROM load_samples WHERE cluster = ? ORDER BY time",
                {cluster})
        .map([&share](const QList<Database::Row> &rows) {
            QList<LoadSample> samples;
            for (const Database::Row &row : rows)
                samples.append({fromEpoch(row[0].toLongLong()), share(row[1]), share(row[2]), row[3].toLongLong()});
            return samples;
        });
}

Result<> addLoadSamples(Database &database, const QString &cluster, const QList<LoadSample> &samples)
{
    const auto share = [](std::optional<double> value) { return value ? QVariant(*value) : QVariant(); };
    return database.executeForEach("INSERT OR IGNORE INTO load_samples VALUES (?, ?, ?, ?, ?)", samples.size(),
                                   [&](qsizetype index) {
                                       const LoadSample &sample = samples[index];
                                       return Database::Row{cluster, toEpoch(sample.time), share(sample.cpuShare),
                                                            share(sample.gpuShare), sample.waitingJobs};
                                   });
}

Result<> saveLoadSample(Database &database, const QString &cluster, const LoadSample &sample)
{
    return database.transaction([&] {
        return database
            .execute("DELETE FROM load_samples WHERE cluster = ? AND (time < ? OR time >= ?)",
                     {cluster, toEpoch(sample.time - loadSamplesKeptFor), toEpoch(sample.time)})
            .and_then([&] { return addLoadSamples(database, cluster, {sample}); });
    });
}

Result<std::optional<Look>> loadLastLook(Database &database, const QString &cluster)
{
    return database.select("SELECT time, active_jobs FROM last_looks WHERE cluster = ?", {cluster})
        .map([](const QList<Database::Row> &rows) -> std::optional<Look> {
            if (rows.isEmpty())
                return {};
            Look look{fromEpoch(rows.first()[0].toLongLong())};
            for (const QString &line : rows.first()[1].toString().split('\n', Qt::SkipEmptyParts)) {
                const QStringList words = line.split(' ');
                look.states.insert(words.first(), jobStateName.parse(words.value(1)).value_or(JobState::Unknown));
                if (words.value(2).toInt() > 0)
                    look.restarts.insert(words.first(), words[2].toInt());
            }
            return look;
        });
}

Result<> saveLastLook(Database &database, const QString &cluster, const Look &look)
{
    QString lines;
    for (const auto &[id, state] : look.states.asKeyValueRange())
        lines += id + ' ' + jobStateName(state) + ' ' + QString::number(look.restarts.value(id)) + '\n';
    return database.execute("REPLACE INTO last_looks VALUES (?, ?, ?)", {cluster, toEpoch(look.time), lines});
}

} // namespace slipway
