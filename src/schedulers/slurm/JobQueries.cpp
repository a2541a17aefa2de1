// Questions about one job.

#include "core/ShellQuote.h"
#include "core/Tr.h"
#include "core/Units.h"
#include "schedulers/Batch.h"
#include "schedulers/NvidiaSmi.h"
#include "schedulers/slurm/Clusters.h"
#include "schedulers/slurm/Records.h"
#include "schedulers/slurm/SacctParser.h"
#include "schedulers/slurm/SlurmScheduler.h"
#include "schedulers/slurm/Table.h"
#include "schedulers/slurm/Values.h"

#include <QRegularExpression>

namespace slipway::slurm {
namespace {

constexpr auto measuringStep = "slipway-gpu";

std::optional<GpuRequest> gpusIn(const Record &record)
{
    static const QRegularExpression prefix("gres[:/]");
    for (const auto &[key, per] : {std::pair(u"TresPerNode", Per::Node), std::pair(u"TresPerJob", Per::Job),
                                   std::pair(u"TresPerTask", Per::Task)}) {
        if (const QList<GpuGroup> gpus = parseGpus(record[key].toString().remove(prefix).replace('=', ':'));
            !gpus.isEmpty())
            return GpuRequest{gpus.first().count, gpus.first().model, per};
    }
    return {};
}

JobRequest requestIn(const Record &record)
{
    const auto positive = [](QStringView text) { return parseCount(text) > 0 ? parseCount(text) : std::nullopt; };
    const QStringView nodes = record[u"NumNodes"];
    const QStringView perNode = record[u"NtasksPerN:B:S:C"];
    JobRequest request{.partition = record[u"Partition"].toString(),
                       .account = record[u"Account"].toString(),
                       .qos = record[u"QOS"].toString(),
                       .reservation = record[u"Reservation"].toString(),
                       .licences = record[u"Licenses"].toString(),
                       .tasks = positive(record[u"NumTasks"]),
                       .tasksPerNode = positive(perNode.left(perNode.indexOf(u':'))),
                       .cpusPerTask = positive(record[u"CPUs/Task"]),
                       .memory = defaultMemory(record[u"MinMemoryCPU"], record[u"MinMemoryNode"]),
                       .gpus = gpusIn(record),
                       .timeLimit = parseDuration(record[u"TimeLimit"]),
                       .exclusive = record[u"OverSubscribe"] == u"NO",
                       .constraint = record[u"Features"].toString(),
                       .requiredHosts = record[u"ReqNodeList"].toString(),
                       .excludedHosts = record[u"ExcNodeList"].toString()};
    // A lone number is Slurm's estimate, or what a running job has. Only a range is what was asked for.
    if (const qsizetype dash = nodes.indexOf(u'-'); dash > 0)
        request.nodes = {positive(nodes.first(dash)).value_or(1), positive(nodes.sliced(dash + 1)).value_or(1)};
    if (const std::optional<int> most = positive(record[u"ArrayTaskThrottle"]))
        request.array = {{}, most};
    return request;
}

/// Accounting also lists earlier jobs that had the same id, but those ended for good.
QList<JobAttempt> attemptsIn(const Table &table, QByteArrayView listing, const QString &jobId)
{
    enum Column { Id, State, Hosts, Start, End };
    QList<JobAttempt> attempts;
    std::ignore = table.forEachRow(listing, [&](Table::Row row) {
        if (row[Id] != jobId)
            return;
        if (!attempts.isEmpty() && !attempts.last().mayBeFollowed())
            attempts.clear();
        const bool hasStarted = !valueOrEmpty(row[Hosts]).isEmpty();
        attempts.append(
            {row[State].startsWith(u"REQUEUE") ? std::nullopt : std::optional(parseJobState(row[State], {})),
             hasStarted ? parseTimestamp(row[Start]) : std::nullopt, parseTimestamp(row[End]),
             valueOrEmpty(row[Hosts]).toString()});
    });
    return attempts;
}

} // namespace

Query<JobRecord> SlurmScheduler::fetchRecord(const QString &jobId) const
{
    const QString id = JobId(jobId).withoutCluster();
    const Table steps({"JobID", "JobName", "State", "ExitCode", "Elapsed", "TRESUsageInTot", "MaxRSS", "NodeList"});
    const Table attempts({"JobID", "State", "NodeList", "Start", "End"});
    const QByteArray job = shellQuote(id.section("_[", 0, 0));
    Batch batch;
    batch.attempt("request", "scontrol -o show job " + job);
    // The request is worth having while accounting is down, so that is not waited for long.
    batch.attempt("steps",
                  "timeout 10 sacct ${SLURM_CLUSTERS:+-M \"$SLURM_CLUSTERS\"} -j " + job + steps.sacctOptions());
    batch.attempt("attempts", "[ $status = 0 ] && sacct -DX -j " + job + attempts.sacctOptions());

    const auto read = [=](const CommandOutput &output) -> Result<JobRecord> {
        const QHash<QByteArray, Batch::Section> sections = batch.split(output.out);
        JobRecord record{.attempts = attemptsIn(attempts, sections.value("attempts").bytes, id)};
        const QString shown = sections.value("request").text;
        if (const QList<Record> records = splitRecords(shown, u"JobId"); !records.isEmpty())
            record.request = requestIn(records.first());
        // Without accounting there are no steps to list, which is no failure.
        std::ignore =
            SacctParser::read(steps, sections.value("steps").bytes, [&](const QString &ofJob, const JobStep &step) {
                if (ofJob == id && step.id != u"extern" && step.name != QLatin1String(measuringStep))
                    record.steps.append(step);
            });
        return record;
    };
    return {preambleFor(jobId) + batch.script(), read};
}

Query<std::optional<QByteArray>> SlurmScheduler::fetchScript(const QString &jobId) const
{
    const QString id = JobId(jobId).withoutCluster();
    // All tasks of an array share one script. Accounting keeps it only where the site asks it to.
    const QByteArray job = shellQuote(id.section('_', 0, 0));
    return {preambleFor(jobId) + "scontrol write batch_script " + job + " - | grep -a '' || sacct --batch-script -j " +
                shellQuote(id.section("_[", 0, 0)),
            [](const CommandOutput &output) -> std::optional<QByteArray> {
                const qsizetype start = output.out.indexOf("#!");
                if (start < 0)
                    return {};
                QByteArray script = output.out.sliced(start);
                if (start == 0)
                    return script;
                // sacct puts a title above each copy, and an empty line below.
                const qsizetype next = script.indexOf("\nBatch Script for ");
                return next < 0 ? script.chopped(1) : script.first(next);
            }};
}

/// One request, and none to accounting. The names of the logs come with a poll.
Query<JobSource> SlurmScheduler::fetchSource(const QString &jobId) const
{
    return {
        preambleFor(jobId) + "scontrol write batch_script " + shellQuote(JobId(jobId).withoutCluster()) + " -",
        [](const CommandOutput &output) { return output.out.startsWith("#!") ? JobSource{output.out} : JobSource(); }};
}

Query<QList<GpuReading>> SlurmScheduler::measureGpus(const QString &jobId) const
{
    if (!JobId(jobId).cluster().isEmpty())
        return {":", [](const CommandOutput &) -> Result<QList<GpuReading>> {
                    return fail(ErrorKind::Refused,
                                Tr::tr("GPUs can be measured only on the cluster that you are connected to."));
                }};
    // srun takes an array's task only by its own number.
    const QByteArray script =
        "set -- $(squeue -h -j " + shellQuote(jobId) + " -o '%A %D')\n" +
        R"(timeout 40 srun --jobid="$1" --overlap --immediate=15 --quiet --nodes="$2" --ntasks="$2" )"
        "--ntasks-per-node=1 --job-name=" +
        measuringStep + " /bin/sh -c " + shellQuote(nvidiaSmiCommand("$SLURMD_NODENAME"));
    return {script, [](const CommandOutput &output) -> Result<QList<GpuReading>> {
                QList<GpuReading> readings = readNvidiaSmi(QString::fromUtf8(output.out));
                if (readings.isEmpty())
                    return fail(ErrorKind::Refused, Tr::tr("nvidia-smi gave no measurement inside the job."),
                                output.complaint().section('\n', 0, 0));
                return readings;
            }};
}

} // namespace slipway::slurm
