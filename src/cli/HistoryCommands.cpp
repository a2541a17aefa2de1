#include "cli/Command.h"
#include "cli/JobOutput.h"
#include "cli/Output.h"
#include "core/Cells.h"
#include "core/Tr.h"
#include "core/Units.h"
#include "history/Advice.h"
#include "history/Backtest.h"
#include "history/Import.h"
#include "history/Recording.h"
#include "history/SyncPlan.h"
#include "history/Waste.h"
#include "planner/ClockTicks.h"

#include <QJsonDocument>
#include <QLocale>

namespace slipway::cli {
namespace {

using HistoryUse = std::function<Result<>(Database &, const QString &source)>;

QCommandLineOption offlineOption()
{
    return {"offline", Tr::tr("Use what is stored, without asking the cluster.")};
}

Result<ImportReport> importAndWarn(Database &database, const ClusterSource &saved)
{
    return importHistory(database, saved).map([](const ImportReport &report) {
        std::ranges::for_each(report.warnings, tell);
        return report;
    });
}

Result<> update(const Invocation &invocation, Database &database, std::optional<Instant> since)
{
    const auto backend = invocation.backend();
    const Result<SnapshotPtr> snapshot = backend ? (*backend)->pollCluster() : fail(backend.error());
    if (!snapshot)
        return fail(snapshot.error().kind, snapshot.error().fullText(), Tr::tr("--offline shows what is stored."));
    const ClusterSource source = *invocation.source();
    const Instant now = (*snapshot)->time;
    Result<> synced = recordWatched(database, source, watchedJobs(**snapshot)).and_then([&] {
        return syncHistory(**backend, database, source, {since.value_or(now - SyncPlan::usualReach), now});
    });
    if (synced || synced.error().kind != ErrorKind::Refused)
        return synced;
    tell(synced.error().fullText());
    return {};
}

/// Saved output is only looked at, so it goes into a database that is thrown away.
Result<> withHistory(const Invocation &invocation, std::optional<Instant> since, const HistoryUse &use)
{
    const Result<ClusterSource> source = invocation.source();
    if (!source)
        return fail(source.error());
    if (source->provenance() == Provenance::Saved) {
        return Database::open(Database::inMemory).and_then([&](const std::unique_ptr<Database> &database) {
            return importAndWarn(*database, *source).and_then([&](const ImportReport &) {
                return use(*database, source->key());
            });
        });
    }
    return invocation.context().database().and_then([&](Database *database) {
        return (invocation.isSet("offline") ? Result<>() : update(invocation, *database, since)).and_then([&] {
            return use(*database, source->key());
        });
    });
}

Result<> withLoadedHistory(const Invocation &invocation, const std::function<Result<>(const History &)> &use,
                           std::optional<Instant> since = {})
{
    return withHistory(invocation, since, [&use](Database &database, const QString &source) {
        return loadHistory(database, source).and_then([&use](const HistoryPtr &history) { return use(*history); });
    });
}

QJsonObject jsonOf(const PastJob &job)
{
    QJsonObject object = jobJson(job);
    object["nodes"] = toJson(job.nodeCount);
    object["elapsed_s"] = toJson(job.runtime);
    object["cpu_time_s"] = toJson(job.cpuTime);
    object["requested_memory_mib"] = toJson(job.memoryMiB);
    object["peak_memory_mib"] = toJson(job.peakMemoryMiB);
    object["peak_field"] = toJson(job.peakField);
    object["peak_is_lower_bound"] = job.isPeakLowerBound() || job.wasKilledForMemory;
    object["peak_kind"] = job.peakMemoryMiB ? peakKindName(job.peakKind()) : QJsonValue();
    object["peak_doubt"] = job.peakDoubt != PeakDoubt::None ? peakDoubtName(job.peakDoubt) : QJsonValue();
    object["killed_for_memory"] = job.wasKilledForMemory;
    const GpuUsage gpus = job.totalGpuUsage();
    object["gpu_mean_percent"] = toJson(gpus.meanPercent);
    object["gpu_peak_percent"] = toJson(gpus.peakPercent);
    object["gpu_peak_memory_mib"] = toJson(gpus.peakMiB);
    return object;
}

QStringList toRow(const PastJob &job)
{
    return {job.id,
            job.name,
            jobStateName(job.state),
            cell(job.submitted, displayDateTime),
            cell(job.runtime, durationLiteral),
            cell(job.cpus),
            cell(job.memoryMiB, displayMemory),
            cell(job.peakMemoryMiB, [&job](qint64 mib) { return displayPeak(mib, job.peakKind()); }),
            job.peakField};
}

QJsonObject jsonOf(const GroupTotal &total)
{
    return {{"key", toJson(total.key)},
            {"jobs", total.jobs},
            {"core_hours", toJson(total.coreHours)},
            {"unused_memory_gib_hours", toJson(total.unusedGiBHours)}};
}

QStringList toRow(const GroupTotal &total)
{
    const auto figure = [](double number) { return QString::number(number, 'f', 1); };
    return {total.key.isEmpty() ? "-" : total.key, QString::number(total.jobs), cell(total.coreHours, figure),
            cell(total.unusedGiBHours, figure)};
}

Result<> listGroups(const Invocation &invocation, std::optional<Instant> since)
{
    const std::optional<Grouping> grouping = groupingName.parse(invocation.value("by"));
    if (!grouping)
        return fail(ErrorKind::BadInput, Tr::tr("\"%1\" must be one of: %2.").arg("--by", groupingName.list()));
    return withLoadedHistory(
        invocation,
        [&](const History &history) {
            RunSet runs = selectRuns(history);
            std::erase_if(runs, [&since](const Run &run) { return !isActive(run.state) && run.ended() < since; });
            printList<GroupTotal>(invocation.wantsJson(), totalsBy(history, runs, *grouping), jsonOf, toRow,
                                  {Tr::tr("KEY"), Tr::tr("JOBS"), Tr::tr("CORE-HOURS"), Tr::tr("UNUSED GIB-HOURS")});
            return Result<>();
        },
        since);
}

Result<> listJobs(const Invocation &invocation)
{
    const Result<Instant> since =
        invocation.isSet("since") ? readMomentCell(invocation.value("since")) : Instant::min();
    if (!since)
        return fail(since.error());
    const std::optional<Instant> reach = invocation.isSet("since") ? std::optional(*since) : std::nullopt;
    if (invocation.isSet("by"))
        return listGroups(invocation, reach);
    QList<QStringList> rows{{Tr::tr("ID"), Tr::tr("NAME"), Tr::tr("STATE"), Tr::tr("SUBMITTED"), Tr::tr("ELAPSED"),
                             Tr::tr("CPUS"), Tr::tr("MEMORY"), Tr::tr("PEAK"), Tr::tr("PEAK FROM")}};
    // Printed only at the end, so that a slow reader of the output does not keep the database locked.
    QByteArrayList objects;
    const auto add = [&, asJson = invocation.wantsJson()](const PastJob &job) {
        if (!isActive(job.state) && job.ended.value_or(job.key().submitted) < *since)
            return;
        if (asJson)
            objects.append(QJsonDocument(jsonOf(job)).toJson(QJsonDocument::Compact));
        else
            rows.append(toRow(job));
    };
    const auto read = [&add](Database &database, const QString &source) { return forEachRun(database, source, add); };
    return withHistory(invocation, reach, read).map([&] {
        if (invocation.wantsJson())
            writeOut('[' + objects.join(",\n") + "]\n");
        else
            printTable(rows);
    });
}

Result<> importFile(const Invocation &invocation)
{
    const ClusterSource saved = ClusterSource::ofSavedOutput(invocation.arguments().first());
    return invocation.context()
        .database()
        .and_then([&saved](Database *database) { return importAndWarn(*database, saved); })
        .map([&](const ImportReport &report) {
            const QString text =
                Tr::tr("Jobs imported: %L1. The History page lists them as %2.\n").arg(report.jobs).arg(saved.name);
            printAnswer(invocation.wantsJson(), {{"jobs", report.jobs}}, text.toUtf8());
        });
}

QJsonValue jsonOf(const std::optional<Advised> &advised)
{
    if (!advised)
        return {};
    return QJsonObject{{"amount", advised->amount},
                       {"largest", advised->largest},
                       {"runs", advised->runs},
                       {"follows_a_kill", advised->followsAKill}};
}

Result<> advise(const Invocation &invocation)
{
    return withLoadedHistory(invocation, [&invocation](const History &history) -> Result<> {
        const QString name = invocation.arguments().value(0);
        QJsonArray objects;
        QString text;
        for (const Family &family : history.families()) {
            if (!name.isEmpty() && family.name != name)
                continue;
            const Run &run = *history.at(family.latest);
            const auto [memory, time, cpus] = recommendationFor(history, run);
            objects.append(QJsonObject{{"name", toJson(family.name)},
                                       {"user", toJson(family.user)},
                                       {"runs", qint64{family.runs}},
                                       {"memory_mib", jsonOf(memory)},
                                       {"time_limit_s", jsonOf(time)},
                                       {"cpus", jsonOf(cpus)}});
            text += family.title() + "\n  " + adviceFor(history, run).join("\n  ") + '\n';
        }
        if (objects.isEmpty() && !name.isEmpty())
            return fail(ErrorKind::Refused, Tr::tr("The history has no job named \"%1\".").arg(name));
        if (invocation.wantsJson())
            printJson(objects);
        else if (!text.isEmpty())
            say(text.trimmed());
        return {};
    });
}

QJsonObject jsonOf(const BacktestScores &scores)
{
    const auto percent = [](double part, double whole) {
        return whole > 0 ? QJsonValue(100 * part / whole) : QJsonValue();
    };
    const RuleScore &own = scores.rules.front();
    QJsonObject object{{"jobs", scores.jobs}, {"over_their_request", scores.overTheirRequest}};
    for (std::size_t index = 0; const RuleScore &rule : scores.rules) {
        object[adviceRuleName.spellings.at(index++)] =
            QJsonObject{{"reserved_saved_percent", percent(own.reserved - rule.reserved, own.reserved)},
                        {"unused_saved_percent", percent(own.unused - rule.unused, own.unused)},
                        {"killed_percent", percent(static_cast<double>(rule.killed), static_cast<double>(scores.jobs))},
                        {"killed_core_hours_percent", percent(rule.killedCoreHours, scores.coreHours)}};
    }
    return object;
}

Result<> testAdvice(const Invocation &invocation)
{
    return withLoadedHistory(invocation, [&invocation](const History &history) -> Result<> {
        const Backtest result = backtest(history);
        const QJsonObject scores{{"memory", jsonOf(result.memory)}, {"time", jsonOf(result.time)}};
        if (invocation.wantsJson()) {
            printJson(scores);
            return {};
        }
        QList<QStringList> rows{{Tr::tr("RESOURCE"), Tr::tr("JOBS"), Tr::tr("RULE"), Tr::tr("RESERVED SAVED"),
                                 Tr::tr("UNUSED SAVED"), Tr::tr("JOBS KILLED"), Tr::tr("CORE-HOURS KILLED")}};
        for (const QString &resource : scores.keys()) {
            for (const char *rule : adviceRuleName.spellings) {
                rows.append({resource, QString::number(scores[resource]["jobs"].toInteger()), rule});
                for (const char *figure : {"reserved_saved_percent", "unused_saved_percent", "killed_percent",
                                           "killed_core_hours_percent"}) {
                    const QJsonValue value = scores[resource][rule][figure];
                    rows.last().append(value.isNull() ? "-" : QLocale().toString(value.toDouble(), 'f', 2) + '%');
                }
            }
        }
        printTable(rows);
        return {};
    });
}

} // namespace

QList<Command> historyCommands()
{
    return {{.name = "history",
             .syntax = "SOURCE",
             .summary = Tr::tr("List your past jobs, with the memory that they asked for and used."),
             .options = {{"since", Tr::tr("Leave out the jobs that ended before this date."), "DATE"},
                         {"by", Tr::tr("Sum them by user, account, partition or name."), "KEY"},
                         offlineOption()},
             .run = listJobs},
            {.name = "import",
             .syntax = "FILE",
             .summary = Tr::tr("Keep saved accounting, or an SWF log, for the History page."),
             .run = importFile},
            {.name = "advise",
             .syntax = "SOURCE [NAME]",
             .summary = Tr::tr("Suggest requests from the earlier runs of each job name."),
             .options = {offlineOption()},
             .run = advise},
            {.name = "backtest",
             .syntax = "SOURCE",
             .summary =
                 Tr::tr("Show how much those suggestions would have saved, and how many jobs they would have killed."),
             .options = {offlineOption()},
             .run = testAdvice}};
}

} // namespace slipway::cli
