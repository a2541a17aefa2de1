#include "schedulers/slurm/SlurmScheduler.h"

#include "core/ArrayIndices.h"
#include "core/ShellQuote.h"
#include "core/Tr.h"
#include "schedulers/Batch.h"
#include "schedulers/Modules.h"
#include "schedulers/slurm/JobQueries.h"
#include "schedulers/slurm/LogPath.h"
#include "schedulers/slurm/Poll.h"
#include "schedulers/slurm/Table.h"
#include "schedulers/slurm/UsageQueries.h"
#include "schedulers/slurm/Values.h"

#include <QRegularExpression>

namespace slipway::slurm {
namespace {

/// Slurm lists waiting tasks as "12_[1-9:2%4]", but its commands take neither the step nor the throttle.
QString asArgument(const QString &jobId)
{
    const qsizetype open = jobId.indexOf('[');
    const Result<ArrayRequest> tasks = parseArray(QStringView(jobId).sliced(open + 1).chopped(1));
    if (open < 0 || !tasks)
        return jobId;
    return jobId.first(open + 1) + arrayLiteral(arrayOf(arrayIndices(*tasks))) + ']';
}

Result<QString> readSubmission(const CommandOutput &output)
{
    // A site's wrapper may print more than the id.
    static const QRegularExpression idLine(R"(^(?:Submitted batch job )?(\d+)(?:;\S+)?$)",
                                           QRegularExpression::MultilineOption);
    const QRegularExpressionMatch match = idLine.match(QString::fromUtf8(output.out));
    if (match.hasMatch())
        return match.captured(1);

    const QString complaint = output.complaint().isEmpty() ? Tr::tr("sbatch gave no job id.") : output.complaint();
    // The controller may have taken the job and only failed to say so.
    constexpr int firstSignalStatus = 128;
    constexpr int sbatchFatalStatus = 255;
    const bool wasKilled = output.status > firstSignalStatus && output.status != sbatchFatalStatus;
    const bool lostAnswer = output.err.contains("timed out") || output.err.contains("Zero Bytes were transmitted") ||
                            output.err.contains("receive failure") || output.err.contains("Unexpected message");
    if (wasKilled || lostAnswer || output.status == 0)
        return fail(ErrorKind::OutcomeUnknown, complaint);
    return fail(ErrorKind::Refused, complaint);
}

Result<> readControl(const CommandOutput &output)
{
    // scancel exits with 0 even for a job that it does not know; only --verbose makes it say so.
    QStringList complaints = QString::fromUtf8(output.err).split('\n', Qt::SkipEmptyParts);
    complaints.removeIf([](const QString &line) { return line.startsWith("scancel: ") && !line.contains("error"); });
    // For an array that has partly run, scontrol fails although it did all that there was to do.
    static const QRegularExpression taskReport(
        R"(\A\d+_\S+: (No error|Job has already finished|Job is no longer pending))");
    if (output.err.contains(": No error") && complaints.filter(taskReport).size() == complaints.size())
        return {};
    if (output.status != 0 || !complaints.filter("Kill job error").isEmpty())
        return fail(ErrorKind::Refused, complaints.join('\n'));
    return {};
}

} // namespace

Query<bool> SlurmScheduler::detect() const
{
    // scontrol reads the configuration even for this, so it fails where Slurm is installed but not set up.
    return {"command -v sbatch && command -v squeue && scontrol show hostnames node",
            [](const CommandOutput &output) { return output.status == 0; }};
}

Query<Snapshot> SlurmScheduler::poll(const PollExtras &extras) const
{
    return pollQuery(extras);
}

Query<QString> SlurmScheduler::submit(const JobScript &script, const QString &tag) const
{
    // The option overrides the script's own comment, which some sites bill by, so that one is kept in front.
    const QString text = QString::fromUtf8(script.text);
    const QString ownComment = optionIn(text, "comment");
    QStringList options{"--parsable", "--comment=" + (ownComment.isEmpty() ? tag : ownComment + ' ' + tag)};
    // From its standard input sbatch cannot learn the file's name. It would also take a name from #PBS -N.
    if (!script.fileName.isEmpty() && optionIn(text, "job-name").isEmpty() && !hasForeignDirectives(text))
        options.append("--job-name=" + script.fileName);
    return {"printf %s " + shellQuote(script.text) + " | " + withModuleFunction("sbatch " + shellJoin(options)),
            readSubmission};
}

Query<std::optional<QString>> SlurmScheduler::findByTag(const QString &tag, Seconds age) const
{
    enum Column { Id, State, Hosts, Tagged };
    // Accounting keeps the comment only where the site asks it to, and the command line only from Slurm 21.08.
    const QList<std::pair<QByteArray, Table>> sources{{"queue", Table({"ArrayJobID", "State", "NodeList", "Comment"})},
                                                      {"comment", Table({"JobID", "State", "NodeList", "Comment"})},
                                                      {"line", Table({"JobID", "State", "NodeList", "SubmitLine"})}};
    const QByteArray mine = " -u \"$(id -un)\"";
    Batch batch;
    for (const auto &[name, table] : sources) {
        if (name == "queue")
            batch.require(name, "squeue --all --states=all" + mine + table.squeueOptions());
        else
            batch.attempt(name, "sacct -X" + mine + " -S now-" + QByteArray::number(age.count()) +
                                    table.sacctOptions() + " 2>&1");
    }

    const auto read = [=](const CommandOutput &output) -> Result<std::optional<QString>> {
        const QHash<QByteArray, Batch::Section> sections = batch.split(output.out);
        std::optional<QString> jobId;
        for (const auto &[name, table] : sources) {
            const Result<> listed = table.forEachRow(sections.value(name).bytes, [&](Table::Row row) {
                if (row[Tagged].contains(tag) && !isRefusedSubmission(parseJobState(row[State], {}), row[Hosts]))
                    jobId = row[Id].left(row[Id].indexOf(u'_')).toString();
            });
            if (!listed && name == "queue")
                return fail(ErrorKind::Unreachable,
                            Tr::tr("Slurm did not answer: %1").arg(QString::fromUtf8(output.err)));
        }
        // A job that has left the queue is only in accounting, so its silence proves nothing.
        const Batch::Section accounting = sections.value("comment");
        if (!jobId && !accounting.succeeded && !accounting.text.contains("disabled"))
            return fail(ErrorKind::Unreachable,
                        Tr::tr("Slurm's accounting did not answer: %1").arg(accounting.text.trimmed()));
        return jobId;
    };
    return {plainOutputPreamble + batch.script(), read};
}

Query<void> SlurmScheduler::control(JobAction action, const QStringList &jobIds) const
{
    QStringList arguments;
    for (const QString &id : jobIds)
        arguments.append(asArgument(id));
    // A plain `hold` by an account's coordinator or an operator could not be released by the job's owner.
    const QByteArray verb = action == JobAction::Hold ? "uhold " : "release ";
    const QByteArray command = action == JobAction::Cancel
                                   ? "scancel --verbose " + shellJoin(arguments)
                                   : "status=0; for job in " + shellJoin(arguments) + "; do scontrol " + verb +
                                         "\"$job\" || status=1; done; exit $status";
    return {plainOutputPreamble + command, readControl};
}

Query<QString> SlurmScheduler::locateLog(const QString &jobId, LogStream stream) const
{
    return locateLogQuery(asArgument(jobId), stream);
}

Query<std::optional<QByteArray>> SlurmScheduler::fetchScript(const QString &jobId) const
{
    return scriptQuery(jobId);
}

Query<JobRecord> SlurmScheduler::fetchRecord(const QString &jobId) const
{
    return recordQuery(jobId);
}

Query<QList<Job>> SlurmScheduler::finishedJobs(const QStringList &jobIds) const
{
    return finishedJobsQuery(jobIds);
}

Query<QList<PastJob>> SlurmScheduler::pastJobs(TimeWindow window) const
{
    return pastJobsQuery(window);
}

Query<QHash<QString, MemoryUse>> SlurmScheduler::memoryInUse() const
{
    return memoryInUseQuery();
}

Query<QList<GpuReading>> SlurmScheduler::measureGpus(const QString &jobId) const
{
    return gpuReadingsQuery(jobId);
}

bool SlurmScheduler::isJobId(const QString &text) const
{
    static const QRegularExpression syntax(R"(\A[1-9]\d*(\+\d+|_\d+|_\[[\d,:%-]+\])?\z)");
    return syntax.match(text).hasMatch();
}

} // namespace slipway::slurm
