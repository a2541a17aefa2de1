#include "schedulers/qsub/QsubScheduler.h"

#include "core/ArrayIndices.h"
#include "core/Shell.h"
#include "core/ShellQuote.h"
#include "schedulers/Modules.h"

#include <QRegularExpression>

namespace slipway::qsub {
namespace {

/// Grid Engine's id of a new array has its tasks.
QString idIn(const QByteArray &output)
{
    static const QRegularExpression idLine(R"(^\d+(\[\])?(\.\S+)?$)", QRegularExpression::MultilineOption);
    const QString id = idLine.match(QString::fromUtf8(output)).captured();
    return JobId(id).whole();
}

/// Only the server's own "no" is a refusal. It may have acted and only failed to say so.
ErrorKind kindOfFailure(const QString &complaint)
{
    static const QRegularExpression lostAnswer("timed? ?out|end of file|premature|failed receiving|protocol error",
                                               QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression neverSent(
        "cannot connect to|connection refused|unable to (contact|send message to) qmaster",
        QRegularExpression::CaseInsensitiveOption);
    if (complaint.contains(lostAnswer))
        return ErrorKind::OutcomeUnknown;
    return complaint.contains(neverSent) ? ErrorKind::Unreachable : ErrorKind::Refused;
}

Result<QString> readSubmission(const CommandOutput &output)
{
    if (QString id = idIn(output.out); !id.isEmpty())
        return id;
    const QString complaint = output.complaint().isEmpty() ? Tr::tr("qsub gave no job id.") : output.complaint();
    // The statuses are those of SIGHUP to SIGTERM.
    const bool wasKilled = output.status > 128 && output.status <= 143 && !complaint.contains("qsub:");
    return fail(wasKilled || output.status == 0 ? ErrorKind::OutcomeUnknown : kindOfFailure(complaint), complaint);
}

} // namespace

QByteArray QsubScheduler::keptFolder() const
{
    return "\"$HOME\"/.slipway/" + traits().id.toLatin1();
}

Query<QString> QsubScheduler::submit(const JobScript &script, const QString &tag) const
{
    const QString text = QString::fromUtf8(script.text);
    const JobRequest request = dialect().inspect(text).request;
    QStringList options = submitOptions(text, tag);
    // From its standard input qsub cannot learn the file's name.
    JobRequest named{.name = request.name.isEmpty() ? script.fileName : request.name};
    dialect().dropUnsupported(named);
    if (request.name.isEmpty() && !named.name.isEmpty())
        options += {"-N", named.name};

    QByteArray commands = "trap '' HUP PIPE\n" + terminalEnvironment() + "script=" + shellQuote(script.text) + '\n';
    if (submitsFromJobFolder() && !request.workDirectory.isEmpty() && request.workDirectory != homeFolder)
        commands += "cd -- " + quotePathFor(Shell::Bash, request.workDirectory).toUtf8() + " || exit\n";
    commands += "id=$(printf %s \"$script\" | " + withModuleFunction("qsub " + shellJoin(options)) +
                ") || { status=$?; echo \"$id\" >&2; exit $status; }\nkept=" + keptFolder() + R"sh(
last=$(echo "$id" | tail -n 1)
(umask 077 && mkdir -p "$kept" && printf '%s %s\n%s\n%s\n%s' )sh" +
                shellQuote(tag) + " \"$last\" " + shellQuote(named.name) +
                R"sh( "$PWD" "$script" >"$kept/${last%%[!0-9]*}" &&
    find "$kept" -type f -name '[0-9]*' -mtime +90 -exec rm -f {} +) 2>/dev/null
echo "$id")sh";
    return {commands, readSubmission, "qsub (its options and script are withheld)"};
}

Query<std::optional<QString>> QsubScheduler::findByTag(const QString &tag, Seconds /*age*/) const
{
    return {preamble + ("grep -rhsaF -m 1 -- " + shellQuote(tag + ' ') + ' ' + keptFolder()) +
                " | cut -d ' ' -f 2 | grep . && exit\n" + findInQueue(tag),
            [this](const CommandOutput &output) -> Result<std::optional<QString>> {
                if (QString id = idIn(output.out); !id.isEmpty())
                    return id;
                if (output.status != 0)
                    return noAnswer(output);
                return std::nullopt;
            }};
}

void QsubScheduler::askForJobNote(Batch &batch, const QString &jobId) const
{
    batch.attempt("home", "printf %s \"$HOME\"");
    batch.attempt("kept", "cat " + keptFolder() + '/' + shellQuote(JobId(jobId).number().toString()));
}

std::optional<JobNote> QsubScheduler::readJobNote(QByteArrayView bytes)
{
    const QByteArrayList lines = bytes.toByteArray().split('\n');
    if (lines.size() < 4)
        return {};
    return JobNote{QString::fromUtf8(lines[1]), QString::fromUtf8(lines[2]), lines.sliced(3).join('\n')};
}

Query<std::optional<QByteArray>> QsubScheduler::fetchScript(const QString &jobId) const
{
    Batch batch;
    askForJobNote(batch, jobId);
    return {batch.script(), [batch](const CommandOutput &output) -> std::optional<QByteArray> {
                const std::optional<JobNote> kept = readJobNote(batch.split(output.out).value("kept").bytes);
                return kept ? std::optional(kept->script) : std::nullopt;
            }};
}

Query<QList<GpuReading>> QsubScheduler::measureGpus(const QString & /*jobId*/) const
{
    return {":", [this](const CommandOutput &) -> Result<QList<GpuReading>> {
                return fail(ErrorKind::Refused, Tr::tr("%1 cannot start nvidia-smi inside a running job.").arg(name()),
                            Tr::tr("Run it from the job's own script."));
            }};
}

QMap<Ability, QString> QsubScheduler::lacks() const
{
    return {
        {Ability::Steps, Tr::tr("%1 accounts for a job as a whole, so there are no steps.").arg(name())},
        {Ability::Scripts, Tr::tr("%1 does not give a script back. Slipway keeps those that it submits.").arg(name())}};
}

Query<void> QsubScheduler::controlQuery(const QByteArrayList &commands)
{
    // Grid Engine names the jobs that it did act on too, and those are no part of the complaint.
    const QByteArray complain = "echo \"$said\" | grep -vE ' has (deleted|registered the) job|^modified hold of' >&2";
    QByteArray script = "status=0\n";
    for (const QByteArray &command : commands)
        script += "said=$(" + command + " 2>&1) || { " + complain + "; status=1; }\n";
    return {script + "exit $status", [](const CommandOutput &output) {
                return output.status == 0 ? Result<>() : fail(kindOfFailure(output.complaint()), output.complaint());
            }};
}

void QsubScheduler::askWhoAndWhen(Batch &batch)
{
    batch.require("time", "date +%s");
    batch.require("user", "id -un");
    batch.attempt("groups", "id -Gn");
    batch.attempt("home", "printf %s \"$HOME\"");
}

Snapshot QsubScheduler::readWhoAndWhen(const QHash<QByteArray, Batch::Section> &sections) const
{
    return {.time = fromEpoch(sections.value("time").text.trimmed().toLongLong()),
            .user = sections.value("user").text.trimmed(),
            .groups = sections.value("groups").text.simplified().split(' ', Qt::SkipEmptyParts),
            .scheduler = traits().id,
            .home = sections.value("home").text};
}

void QsubScheduler::allowAnyArrayIndex(SchedulingConfig &config)
{
    config.maxArraySize = largestArrayIndex + 1;
    config.stated.insert("MaxArraySize", QString::number(config.maxArraySize));
}

tl::unexpected<Error> QsubScheduler::noAnswer(const CommandOutput &output) const
{
    return fail(ErrorKind::Unreachable,
                Tr::tr("%1 did not answer: %2").arg(name(), QString::fromUtf8(output.err).simplified()));
}

tl::unexpected<Error> QsubScheduler::unknownJob(const QString &jobId) const
{
    return fail(ErrorKind::Refused, Tr::tr("%1 knows no job %2.").arg(name(), jobId));
}

} // namespace slipway::qsub
