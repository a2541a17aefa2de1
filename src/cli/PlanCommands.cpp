#include "cli/Command.h"
#include "cli/JobOutput.h"
#include "cli/Output.h"
#include "core/Cells.h"
#include "core/Csv.h"
#include "core/Files.h"
#include "core/Units.h"
#include "forecast/ForecastBacktest.h"
#include "forecast/ForecastText.h"
#include "forecast/ForecastUpdater.h"
#include "forecast/RecordedBacktest.h"
#include "planner/PlanTables.h"
#include "script/ScriptFile.h"
#include "session/SourceProfiles.h"

#include <QFileInfo>
#include <QLocale>

namespace slipway::cli {
namespace {

QList<QCommandLineOption> forecastOptions()
{
    return {{"now", Tr::tr("The time of saved output that has no clock, as ISO 8601."), "TIME"},
            {"offline", Tr::tr("Use the last snapshot that the app saw, without asking the cluster.")}};
}

Result<ForecastInput> forecastInputOf(const Invocation &invocation)
{
    const Result<ClusterSource> source = invocation.source();
    const Result<Instant> now = invocation.isSet("now") ? readMomentCell(invocation.value("now")) : Instant();
    if (!source || !now)
        return fail(source ? now.error() : source.error());
    const bool isSaved = source->provenance() == Provenance::Saved;
    if (invocation.isSet("now") && !isSaved)
        return fail(ErrorKind::BadInput, Tr::tr("--now goes only with --from."));
    const Result<SnapshotPtr> snapshot = invocation.isSet("offline") && source->provenance() == Provenance::Live
                                             ? loadLastSnapshot(QFileInfo(Database::defaultPath()).path(), *source)
                                             : invocation.backend().and_then(&ClusterBackend::pollCluster);
    if (!snapshot)
        return fail(snapshot.error());
    Snapshot dated = **snapshot;
    dated.time = invocation.isSet("now") ? *now : dated.time;
    const auto stored = [&source](Database *database) { return loadHistory(*database, source->key()); };
    return ForecastInput{share(std::move(dated)),
                         isSaved ? nullptr : invocation.context().database().and_then(stored).value_or(nullptr)};
}

void addJobEstimate(QJsonObject &object, JobEstimate outlook)
{
    if (outlook.runtime == JobEstimate::Runtime::Unknown)
        outlook.finish.reset();
    object["finish_is_upper_bound"] = outlook.finish && outlook.runtime == JobEstimate::Runtime::AtMostItsLimit;
    for (const auto &[key, estimate] : {std::pair(QString("start"), outlook.start), {"finish", outlook.finish}}) {
        object[key] = estimate ? toEpoch(estimate->likely) : QJsonValue();
        object[key + "_low"] = estimate ? toEpoch(estimate->low) : QJsonValue();
        object[key + "_high"] = estimate ? toEpoch(estimate->high) : QJsonValue();
    }
}

void printForecast(const Forecast &made, const QList<Job> &jobs, bool asJson)
{
    const Instant now = made.snapshot->time;
    QJsonArray objects;
    QList<QStringList> rows{
        {Tr::tr("ID"), Tr::tr("USER"), Tr::tr("STARTS IN"), Tr::tr("ENDS IN"), Tr::tr("SCHEDULER SAYS")}};
    for (const Job &job : jobs) {
        if (!isWaiting(job.state))
            continue;
        const JobEstimate outlook = made.waiting.value(job.id);
        QJsonObject object{
            {"id", job.id}, {"user", toJson(job.user)}, {"scheduler_start", toJson(job.extras->expectedStart)}};
        addJobEstimate(object, outlook);
        objects.append(object);
        const bool isKnown = made.waiting.contains(job.id) || job.waitReason == WaitReason::DependencyNeverSatisfied;
        const QString startsIn = isKnown ? displayEstimate(outlook.start, now) : Tr::tr("Unknown");
        rows.append({job.id, job.user, job.state == JobState::Held ? displayName(job.state) : startsIn,
                     outlook.finish ? displayFinish(outlook, now) : "-",
                     cell(job.extras->expectedStart, [now](Instant start) { return displayDuration(start - now); })});
    }
    if (asJson) {
        printJson(objects);
    } else {
        printTable(rows);
        std::ranges::for_each(made.caveats, tell);
    }
}

Result<> forecastQueue(const Invocation &invocation)
{
    return forecastInputOf(invocation).and_then([&](const ForecastInput &basis) {
        return forecast(basis, {}, Effort::Full).map([&](const ForecastPtr &made) {
            printForecast(*made, basis.snapshot->jobs, invocation.wantsJson());
        });
    });
}

Result<VariantQuery> questionOf(const Invocation &invocation)
{
    bool isNumber = false;
    const double fraction = invocation.value("parallel").replace(',', '.').toDouble(&isNumber);
    const std::optional<Seconds> runtime = parseDuration(invocation.value("runtime"));
    const bool isShare = isNumber && fraction >= 0 && fraction <= 1;
    if (invocation.isSet("parallel") && !isShare)
        return fail(ErrorKind::BadInput, Tr::tr("--parallel takes a number from 0 to 1."));
    if (invocation.isSet("runtime") && !(runtime > Seconds(0)))
        return fail(ErrorKind::BadInput, Tr::tr("--runtime takes a time such as 90 or 1:30:00."));
    return readFile(invocation.arguments().first(), maxScriptBytes).map([&](const QByteArray &bytes) {
        return VariantQuery{scriptText(bytes), runtime, isNumber ? std::optional(fraction) : std::nullopt};
    });
}

void printVariants(const JobVariants &found, bool asJson)
{
    if (!asJson) {
        const PlanTable table = waysTable(found);
        printTable(QList<QStringList>{table.header} + table.rows);
        tell(found.note);
        return;
    }
    QJsonArray objects;
    for (const JobVariant &way : found.ways) {
        QJsonObject object{{"request", requestJson(way.request)},
                           {"gpu_model", toJson(way.request.gpus.value_or(GpuRequest()).model)},
                           {"changes", QJsonArray::fromStringList(way.changes)},
                           {"runtime_s", qint64{way.runtime.count()}},
                           {"core_hours", way.coreHours()},
                           {"gpu_hours", way.gpuHours()},
                           {"script", way.script}};
        addJobEstimate(object, way.outlook);
        objects.append(object);
    }
    printJson(objects);
}

Result<> planJob(const Invocation &invocation)
{
    const Result<VariantQuery> question = questionOf(invocation);
    const Result<Site> site =
        question.and_then([&](const VariantQuery &) { return invocation.source(); }).and_then(siteOf);
    return site.and_then([&](const Site &) { return forecastInputOf(invocation); })
        .and_then([&](const ForecastInput &basis) { return findVariants(basis, *site, *question, Effort::Full); })
        .map([&](const JobVariants &found) { printVariants(found, invocation.wantsJson()); });
}

void printScores(const QList<std::pair<QString, ForecastScore>> &scores, bool asJson)
{
    QJsonObject object;
    QList<QStringList> rows{{{}, Tr::tr("JOBS"), Tr::tr("MEAN ERROR"), Tr::tr("MEDIAN ERROR"), Tr::tr("IN RANGE")}};
    for (const auto &[key, score] : scores) {
        object[key] = QJsonObject{{"jobs", score.jobs},
                                  {"mean_error_s", score.meanErrorSeconds},
                                  {"median_error_s", score.medianErrorSeconds},
                                  {"share_in_range", score.shareInRange}};
        rows.append({key, QString::number(score.jobs), displayDuration(Seconds(qRound64(score.meanErrorSeconds))),
                     displayDuration(Seconds(qRound64(score.medianErrorSeconds))),
                     QLocale().toString(100 * score.shareInRange, 'f', 1) + '%'});
    }
    asJson ? printJson(object) : printTable(rows);
}

Result<> backtestOnRecordedWaits(const Invocation &invocation)
{
    const int every = invocation.isSet("every") ? invocation.value("every").toInt() : 1;
    if (every < 1)
        return fail(ErrorKind::BadInput, Tr::tr("--every takes a whole number from 1 up."));
    const Result<Workload> log = readWorkload(invocation.arguments().first());
    const auto forecasts = log.and_then([every](const Workload &jobs) { return forecastRecordedWaits(jobs, every); });
    if (!forecasts)
        return fail(forecasts.error());
    QByteArray table = "job_id,wait_low_s,wait_s,wait_high_s\n";
    ScoreTally all;
    ScoreTally toldToWait;
    for (const auto &[index, start] : *forecasts) {
        const Workload::Job &job = log->jobs[index];
        table += csvText(QString::fromUtf8(log->id(index))).toUtf8();
        for (const Instant time : {start.low, start.likely, start.high})
            table += ',' + QByteArray::number(qint64{(time - job.submitted).count()});
        table += '\n';
        const Instant started = job.submitted + Seconds(log->recordedWaits[index]);
        all.add(start, started);
        if (start.likely - job.submitted > std::chrono::minutes(5))
            toldToWait.add(start, started);
    }
    printScores({{"all", all.score()}, {"told_to_wait", toldToWait.score()}}, invocation.wantsJson());
    return invocation.isSet("forecasts") ? writeFile(invocation.value("forecasts"), table) : Result<>();
}

Result<> backtest(const Invocation &invocation)
{
    constexpr int trials = 19;
    if (invocation.isSet("recorded"))
        return backtestOnRecordedWaits(invocation);
    if (invocation.isSet("forecasts") || invocation.isSet("every"))
        return fail(ErrorKind::BadInput, Tr::tr("--forecasts and --every go only with --recorded."));
    return readWorkload(invocation.arguments().first())
        .and_then([](const Workload &log) { return backtestForecasts(log, trials); })
        .map([&](const ForecastBacktest &result) {
            printScores({{"all", result.all},
                         {"queued", result.queued},
                         {"all_by_limits", result.allByLimits},
                         {"queued_by_limits", result.queuedByLimits}},
                        invocation.wantsJson());
        });
}

} // namespace

QList<Command> planCommands()
{
    return {{.name = "forecast",
             .syntax = "SOURCE",
             .summary = Tr::tr("Say when each waiting job is likely to start and finish."),
             .options = forecastOptions(),
             .run = forecastQueue},
            {.name = "plan",
             .syntax = "SOURCE SCRIPT",
             .summary = Tr::tr("Find the fastest way to run a job."),
             .options = forecastOptions() +
                        QList<QCommandLineOption>{
                            {"runtime", Tr::tr("How long it takes with the cores that it asks for."), "TIME"},
                            {"parallel", Tr::tr("Its parallel fraction, from 0 to 1."), "SHARE"}},
             .run = planJob},
            {.name = "backtest-forecast",
             .syntax = "LOG",
             .summary = Tr::tr("Score forecasts on a log of past jobs."),
             .options = {{"recorded", Tr::tr("Score against the waits in the log, not against a replay.")},
                         {"forecasts", Tr::tr("Write each job's forecast wait to this CSV file."), "FILE"},
                         {"every", Tr::tr("Forecast only every Nth job."), "N"}},
             .run = backtest}};
}

} // namespace slipway::cli
