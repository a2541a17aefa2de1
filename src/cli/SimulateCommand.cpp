#include "cli/Command.h"
#include "cli/Output.h"
#include "core/Csv.h"
#include "core/Files.h"
#include "core/Tr.h"
#include "core/Units.h"
#include "platform/System.h"
#include "session/SourceProfiles.h"
#include "workload/Replay.h"

#include <QLocale>

namespace slipway::cli {
namespace {

Result<ClusterLayout> layoutFor(const Workload &workload, const Invocation &invocation)
{
    const auto &source = invocation.optionalSource();
    if (!source)
        return fail(source.error());
    if (*source)
        return profileOf(**source, invocation.context(), tell).map([](const Profile &known) { return known.layout; });
    if (workload.processors)
        return processorPool(*workload.processors);
    return fail(ErrorKind::BadInput,
                Tr::tr("The workload does not say what machine it ran on; only a log's MaxProcs line does."),
                Tr::tr("Name a cluster with --cluster, --ssh, --local or --from."));
}

void report(const Replay &result, bool asJson)
{
    QJsonObject causes;
    for (const auto &[cause, count] : result.skipped.byCause().asKeyValueRange()) {
        causes[cause] = count.records;
        tell(Tr::tr("Records skipped: %1, the first on line %2 (%3)")
                 .arg(QString::number(count.records), QString::number(count.firstLine), cause));
    }
    if (!result.unsimulated.isEmpty())
        tell(Tr::tr("Not simulated: %1").arg(result.unsimulated.join(' ')));

    if (asJson) {
        printJson(QJsonObject{{"jobs", result.jobs},
                              {"skipped", result.skipped.total()},
                              {"skipped_by_cause", causes},
                              {"mean_wait_s", toJson(result.meanWaitSeconds)},
                              {"mean_bounded_slowdown", toJson(result.meanBoundedSlowdown)},
                              {"makespan_s", toJson(result.makespan)},
                              {"utilisation", toJson(result.utilisation)}});
        return;
    }
    printTable({{Tr::tr("Jobs"), QString::number(result.jobs)},
                {Tr::tr("Skipped"), QString::number(result.skipped.total())},
                {Tr::tr("Mean wait"),
                 cell(result.meanWaitSeconds, [](double wait) { return Tr::tr("%L1 s").arg(wait, 0, 'f', 1); })},
                {Tr::tr("Mean bounded slowdown"),
                 cell(result.meanBoundedSlowdown, [](double ratio) { return QLocale().toString(ratio, 'f', 2); })},
                {Tr::tr("Makespan"), cell(result.makespan, displayDuration)},
                {Tr::tr("Utilisation"), cell(result.utilisation, [](double share) {
                     return QLocale().toString(100 * share, 'f', 1) + '%';
                 })}});
}

Result<> run(const Invocation &invocation)
{
    const std::optional<engine::Policy> policy = policyName.parse(invocation.value("policy"));
    if (!policy)
        return fail(ErrorKind::BadInput, Tr::tr("--policy must be one of: %1.").arg(policyName.list()));
    preferHugePages();
    Result<Workload> workload = readWorkload(invocation.arguments().first());
    if (!workload)
        return fail(workload.error());

    QByteArray starts = "job_id,start\n";
    StartListener listener;
    if (invocation.isSet("starts"))
        listener = [&starts](const QString &id, Instant start) {
            starts += csvText(id).toUtf8() + ',' + QByteArray::number(toEpoch(start)) + '\n';
        };
    const Result<Replay> result = layoutFor(*workload, invocation).and_then([&](const ClusterLayout &layout) {
        return replay(*workload, layout, *policy, listener);
    });
    if (!result)
        return fail(result.error());
    report(*result, invocation.wantsJson());
    return invocation.isSet("starts") ? writeFile(invocation.value("starts"), starts) : Result<>();
}

} // namespace

Command simulateCommand()
{
    return {.name = "simulate",
            .syntax = "WORKLOAD [SOURCE]",
            .summary = Tr::tr("Replay a workload under a scheduling policy."),
            .options = {{"policy", Tr::tr("One of: %1. The last is the default.").arg(policyName.list()), "POLICY",
                         "slurm"},
                        {"starts", Tr::tr("Write each job's start to this file."), "OUT.csv"}},
            .run = run};
}

} // namespace slipway::cli
