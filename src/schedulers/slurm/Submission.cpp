#include "schedulers/slurm/Submission.h"

#include "core/ArrayIndices.h"
#include "core/ShellQuote.h"
#include "core/Tr.h"
#include "core/Units.h"
#include "schedulers/Batch.h"
#include "schedulers/Modules.h"
#include "schedulers/slurm/Accounting.h"
#include "schedulers/slurm/Clusters.h"
#include "schedulers/slurm/Policy.h"
#include "schedulers/slurm/Poll.h"
#include "schedulers/slurm/RequestOptions.h"
#include "schedulers/slurm/SlurmDialect.h"
#include "schedulers/slurm/SlurmScheduler.h"
#include "schedulers/slurm/Table.h"
#include "schedulers/slurm/Values.h"

#include <QRegularExpression>

namespace slipway::slurm {
namespace {

/// Only the controller's own "no" is a refusal. It may have acted and only failed to say so.
ErrorKind kindOfFailure(const CommandOutput &output)
{
    static const QRegularExpression lostAnswer(
        R"(timed out|Zero Bytes were transmitted|(receive|send|shutdown) failure|Unexpected message)");
    static const QRegularExpression neverSent("Unable to contact slurm controller|Problem talking to the database|"
                                              "[Cc]an't be reached|Could not get cluster information");
    constexpr int firstSignalStatus = 128;
    constexpr int fatalStatus = 255;
    const QString complaint = QString::fromUtf8(output.err);
    if ((output.status > firstSignalStatus && output.status != fatalStatus) || complaint.contains(lostAnswer))
        return ErrorKind::OutcomeUnknown;
    return complaint.contains(neverSent) ? ErrorKind::Unreachable : ErrorKind::Refused;
}

Result<QString> readSubmission(const CommandOutput &output)
{
    // A site's wrapper may print more than the id.
    static const QRegularExpression idLine(R"(^(?:Submitted batch job )?(\d+)(?:(?:;| on cluster )(\S+))?$)",
                                           QRegularExpression::MultilineOption);
    static const QRegularExpression ownLine(R"(^own cluster: (\S+)$)", QRegularExpression::MultilineOption);
    const QString printed = QString::fromUtf8(output.out);
    if (const QRegularExpressionMatch match = idLine.match(printed); match.hasMatch()) {
        const bool isHere = match.captured(2) == ownLine.match(printed).captured(1);
        return idOn(isHere ? QString() : match.captured(2), match.captured(1));
    }

    const QString complaint = output.complaint().isEmpty() ? Tr::tr("sbatch gave no job id.") : output.complaint();
    if (output.status == 0 && complaint.contains(" to start at "))
        return fail(ErrorKind::Refused, complaint,
                    Tr::tr("With --test-only Slurm only tests the request. Remove that option to submit the job."));
    return fail(output.status == 0 ? ErrorKind::OutcomeUnknown : kindOfFailure(output), complaint);
}

/// From its standard input sbatch cannot learn the file's name. It would also take a name from #PBS -N.
QStringList namingOptions(const JobScript &script)
{
    const QString text = QString::fromUtf8(script.text);
    const bool isNamed =
        script.fileName.isEmpty() || !optionIn(text, "job-name").isEmpty() || hasForeignDirectives(text);
    return isNamed ? QStringList() : QStringList{"--job-name=" + script.fileName};
}

Result<DryRun> readDryRun(const Batch::Section &answer)
{
    static const QRegularExpression estimate(R"(Job \d+ to start at .* in partition (\S+))");
    static const QRegularExpression prefix(R"(^(sbatch: )?(error: )?(allocation failure: )?|Job \d+ (?=to start))",
                                           QRegularExpression::MultilineOption);
    static const QRegularExpression passing(
        "Required node not available|nodes are busy|partition not available|not available now");
    QStringList lines = QString(answer.text).remove(prefix).split('\n', Qt::SkipEmptyParts);
    lines.removeIf([](const QString &line) { return line.startsWith("Try \"sbatch --help"); });
    const QString message = lines.join('\n');
    if (answer.succeeded)
        return DryRun{DryRun::Verdict::Accepted, message, estimate.match(answer.text).captured(1)};
    if (message.isEmpty() || kindOfFailure({1, {}, answer.text.toUtf8()}) != ErrorKind::Refused)
        return fail(ErrorKind::Unreachable, Tr::tr("Slurm did not answer: %1").arg(message));
    if (message.contains("node configuration is not available"))
        return DryRun{DryRun::Verdict::NoNodes, message};
    return DryRun{message.contains(passing) ? DryRun::Verdict::NotNow : DryRun::Verdict::Refused, message};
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
        return fail(kindOfFailure(output), complaints.join('\n'));
    return {};
}

/// Where a tag may be found. Accounting keeps the comment only where the site asks it to, and the command line only
/// from Slurm 21.08.
struct TagSource
{
    QByteArray name;
    QByteArray command;
    Table table;

    /// Sets `jobId` if the tag is there. False if the listing is not whole.
    bool search(QByteArrayView listing, const QString &tag, QStringView cluster, std::optional<QString> &jobId) const
    {
        enum Column { Id, State, Hosts, Tagged };
        const auto look = [&](Table::Row row) {
            if (row[Tagged].contains(tag) && !isRefusedSubmission({.state = parseJobState(row[State], {}),
                                                                   .hostList = valueOrEmpty(row[Hosts]).toString()}))
                jobId = idOn(cluster, row[Id].left(row[Id].indexOf(u'_')).toString());
        };
        return table.forEachRow(listing, look).has_value();
    }
};

QList<TagSource> tagSources(Seconds age)
{
    const Table queue({"ArrayJobID", "State", "NodeList", "Comment"});
    const Table comments({"JobID", "State", "NodeList", "Comment"});
    const Table lines({"JobID", "State", "NodeList", "SubmitLine"});
    const QByteArray mine = " -u \"$(id -un)\"";
    const QByteArray sacct = "sacct -X" + mine + " -S now-" + QByteArray::number(age.count());
    return {{"queue", "squeue --all --states=all" + mine + queue.squeueOptions(), queue},
            {"comment", sacct + comments.sacctOptions(), comments},
            {"line", sacct + lines.sacctOptions(), lines}};
}

} // namespace

QStringList asArguments(const QString &jobId)
{
    constexpr std::ptrdiff_t maxTasksInAWord = 10'000;
    const qsizetype open = jobId.indexOf('[');
    const Result<ArrayRequest> tasks = parseArray(QStringView(jobId).sliced(open + 1).chopped(1));
    if (open < 0 || !tasks)
        return {jobId};
    const std::vector<int> indices = arrayIndices(*tasks);
    QStringList words;
    for (auto first = indices.begin(); first != indices.end();) {
        const auto last = first + std::min(maxTasksInAWord, indices.end() - first);
        words.append(jobId.first(open + 1) + arrayLiteral(arrayOf({first, last})) + ']');
        first = last;
    }
    return words;
}

Query<QString> SlurmScheduler::submit(const JobScript &script, const QString &tag) const
{
    // The option overrides the script's own comment, which some sites bill by, so that one is kept in front.
    const QString text = QString::fromUtf8(script.text);
    const QString ownComment = optionIn(text, "comment");
    QStringList options{"--parsable", "--comment=" + (ownComment.isEmpty() ? tag : ownComment + ' ' + tag)};
    options += namingOptions(script);

    // With --wait, sbatch would not answer until the job had ended. The option has no effect on the job.
    const auto withoutWait = [](JobRequest &request) { request.otherOptions.removeAll("--wait"); };
    const bool waits = SlurmDialect().inspect(text).request.otherOptions.contains("--wait");
    const QByteArray sent = waits ? SlurmDialect().changing({}, withoutWait).apply(text).toUtf8() : script.text;

    // The cluster is noted before anything is printed, since the link may be gone by then.
    return {terminalEnvironment() + "unset SBATCH_WAIT; said=$(printf %s " + shellQuote(sent) + " | " +
                withModuleFunction("sbatch " + shellJoin(options)) +
                R"sh(); status=$?
cluster=$(echo "$said" | sed -nE 's/^(Submitted batch job )?[0-9]+(;| on cluster )([^ /]+)$/\3/p')
if [ "$cluster" ]; then
)sh" + plainOutputPreamble +
                findOwnCluster + "used=" + usedClustersFolder + R"sh(
[ "$cluster" = "$own" ] || (umask 077 && mkdir -p "$used" && touch "$used/$cluster") 2>/dev/null
echo "own cluster: $own"
fi
printf '%s\n' "$said"; exit $status)sh",
            readSubmission, "sbatch (its options and script are withheld)"};
}

Query<DryRun> SlurmScheduler::dryRun(const JobScript &script) const
{
    Batch batch;
    batch.attempt("answer", "printf %s " + shellQuote(script.text) + " | timeout 20 sbatch " +
                                shellJoin(QStringList{"--test-only"} + namingOptions(script)) + " 2>&1");
    askForSubmitEnvironment(batch);
    const auto read = [batch](const CommandOutput &output) {
        const QHash<QByteArray, Batch::Section> sections = batch.split(output.out);
        return readDryRun(sections.value("answer")).map([&sections](DryRun &&dryRun) {
            dryRun.environment = submitEnvironmentIn(sections);
            return dryRun;
        });
    };
    return {terminalEnvironment() + "unset SLURM_TIME_FORMAT\n" + batch.script(), read,
            "sbatch --test-only (its script is withheld)"};
}

Query<std::optional<QString>> SlurmScheduler::findByTag(const QString &tag, Seconds age) const
{
    const QList<TagSource> sources = tagSources(age);
    const ClusterLoop others;
    Batch batch;
    batch.attempt(
        "clusters",
        R"sh(running=$(timeout 3 sacctmgr -nP list clusters format=cluster,controlhost | sed -n 's/|..*//p'))sh");
    for (const TagSource &source : sources) {
        if (source.name == "queue")
            batch.require(source.name, source.command);
        else
            batch.attemptKeepingComplaint(source.name,
                                          "timeout 5 " + source.command + " ${SLURM_CLUSTERS:+-M \"$SLURM_CLUSTERS\"}");
        batch.attempt(source.name + "-elsewhere",
                      others.script("$running", "timeout 20 " + source.command + " -M \"$cluster\""));
    }

    const auto read = [=](const CommandOutput &output) -> Result<std::optional<QString>> {
        const QHash<QByteArray, Batch::Section> sections = batch.split(output.out);
        std::optional<QString> jobId;
        for (const TagSource &source : sources) {
            if (!source.search(sections.value(source.name).bytes, tag, {}, jobId) && source.name == "queue")
                return fail(ErrorKind::Unreachable,
                            Tr::tr("Slurm did not answer: %1").arg(QString::fromUtf8(output.err)));
            for (const auto &[cluster, listing] : others.split(sections.value(source.name + "-elsewhere").bytes))
                source.search(listing, tag, cluster, jobId);
        }
        // A job that has left the queue is only in accounting, so its silence proves nothing.
        const Batch::Section accounting = sections.value("comment");
        if (!jobId && !accounting.succeeded && !accountingFailure(accounting.text).isEmpty())
            return fail(ErrorKind::Unreachable, accountingFailure(accounting.text));
        return jobId;
    };
    return {plainOutputPreamble + batch.script(), read};
}

Query<void> SlurmScheduler::control(JobAction action, const QStringList &jobIds) const
{
    // A plain `hold` by an account's coordinator or an operator could not be released by the job's owner.
    const QByteArray verb = action == JobAction::Hold ? "uhold" : "release";
    const QMap<QString, QStringList> ids = byCluster(jobIds);
    QByteArray script = plainOutputPreamble + QByteArray("failed=0\n");
    for (const auto &[cluster, own] : ids.asKeyValueRange()) {
        QStringList arguments;
        for (const QString &id : own)
            arguments += asArguments(id);
        const QByteArray command = action == JobAction::Cancel
                                       ? "scancel --verbose " + shellJoin(arguments)
                                       : "scontrol " + verb + ' ' + shellQuote(arguments.join(','));
        script += '(' + switchTo(cluster) + command + ") || failed=1\n";
    }
    return {script + "exit $failed", readControl};
}

Query<void> SlurmScheduler::update(const QString &jobId, const JobChange &change) const
{
    QStringList words;
    if (change.timeLimit)
        words.append("TimeLimit=" + durationLiteral(*change.timeLimit));
    if (change.partition)
        words.append("Partition=" + *change.partition);
    if (change.qos)
        words.append("QOS=" + *change.qos);
    if (const std::optional<GpuRequest> &gpus = change.gpus)
        words.append((gpus->per == Per::Job    ? "TresPerJob=gres:gpu:"
                      : gpus->per == Per::Task ? "TresPerTask=gres:gpu:"
                                               : "Gres=gpu:") +
                     (gpus->model.isEmpty() ? QString() : gpus->model + ':') + QString::number(gpus->count));
    if (change.dependencies)
        words.append("Dependency=" + dependenciesLiteral(*change.dependencies));
    const QString ownId = JobId(jobId).withoutCluster();
    const JobId id(ownId);
    QByteArray script = preambleFor(jobId) + "failed=0\n";
    for (const QString &subject : words.isEmpty() ? QStringList() : asArguments(ownId))
        script += "scontrol update " + shellJoin(QStringList{"JobId=" + subject} + words) + " || failed=1\n";
    if (change.maxConcurrent)
        script += "scontrol update " +
                  shellJoin({"JobId=" + id.whole(), "ArrayTaskThrottle=" + QString::number(*change.maxConcurrent)}) +
                  " || failed=1\n";
    // Slurm 24.11 names only the tasks that it could not change.
    script += "[ $failed = 0 ] || [ -z \"$(squeue -ht pending -j " + shellQuote(id.lasting()) +
              " -o %i)\" ] || echo '0_0: No error' >&2; exit $failed";

    const auto read = [changesTime = change.timeLimit.has_value()](const CommandOutput &output) {
        return readControl(output).map_error([changesTime](Error error) {
            error.message.remove("\n0_0: No error");
            if (changesTime && error.message.contains("permission denied"))
                error.advice = Tr::tr("You may shorten a time limit here, and only staff can extend one.");
            return error;
        });
    };
    return {script, read};
}

} // namespace slipway::slurm
