#include "check/Checks.h"
#include "core/Tr.h"
#include "core/Units.h"
#include "policy/Preemption.h"
#include "script/LongRun.h"
#include "script/Staging.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace slipway {
namespace {

void checkBackground(Check &check)
{
    static const QRegularExpression takesNoTime(R"(\A\s*(?:(?:done|end|fi|endif|esac|date|echo)\b[^;&|]*)?\z)");
    static const QRegularExpression endsInBackground(R"((?<![&>|])&\s*(?:done\s*)?\z)");
    const auto last = std::ranges::find_if(check.lines.crbegin(), check.lines.crend(), [](const ScriptLine &line) {
        return !withoutQuotedText(line.text).contains(takesNoTime);
    });
    if (last == check.lines.crend() || !withoutQuotedText(last->text).contains(endsInBackground))
        return;
    check.reportAt(
        Severity::Warning, last->number,
        Tr::tr("The & lets the script end while this command still runs, and the job's end kills the command."),
        Fix{Tr::tr("Wait for it"),
            [](const QString &script) { return script + (script.endsWith('\n') ? "wait\n" : "\nwait\n"); }});
}

/// Grid Engine appends, and there and under PBS the path may be a folder.
void checkSharedLog(Check &check, QString JobRequest::*log)
{
    static const QRegularExpression differsByTask(R"(%\d*[ajJ]|\$|\A/dev/)");
    const JobRequest &request = check.request();
    const QString &path = request.*log;
    if (!check.checker.dialect().traits().truncatesLogs || !request.array || path.isEmpty() ||
        path.contains(differsByTask) || request.otherOptions.contains("--open-mode=append"))
        return;
    const QString suffix = QFileInfo(path).suffix();
    const QString fixed = QString(path).insert(path.size() - (suffix.isEmpty() ? 0 : suffix.size() + 1), "_%a");
    check.report(Severity::Warning, RequestField::Output,
                 Tr::tr("All tasks of the array write to %1, and overwrite each other's lines.").arg(path),
                 check.setting(Tr::tr("Change to %1").arg(fixed), log, fixed));
}

/// A staged job starts in an empty folder.
void checkStagedInputs(Check &check, const Staging &staging)
{
    static const QRegularExpression program(
        R"re((?<![^\s='"])(?:\./([\w.-]+)|((?:\w[\w.-]*/)*\w[\w.-]*\.(?:R|py|m|jl|jar|jou|sh|cu)))(?![^\s'";]))re");
    static const QRegularExpression goesElsewhere(
        R"re(\b(?:cd|cp|tar|unzip|git|rsync|make|ln)\s(?!"\$(?:STAGED|PBS_O_WORKDIR)"))re");
    QString earlier;
    for (const ScriptLine &line : check.lines) {
        const QString text = line.isComment() ? QString() : line.text.toString();
        if (text.contains(goesElsewhere))
            return;
        const QRegularExpressionMatch match = program.match(text);
        const QString file = match.captured(match.lastCapturedIndex());
        const auto holdsIt = [&file](const QString &input) {
            const QString path = QDir::cleanPath(input);
            return path == "." || (file + '/').startsWith(path + '/') ||
                   (file + '/').startsWith(path.section('/', -1) + '/');
        };
        if (match.hasMatch() && !earlier.contains(file) && std::ranges::none_of(staging.inputs, holdsIt)) {
            check.reportAt(Severity::Warning, line.number,
                           Tr::tr("%1 is not among the staged inputs, so the job will not find it.").arg(file),
                           Fix{Tr::tr("Stage it"), [file](const QString &script) {
                                   Staging wider = stagingOf(script).value_or(Staging());
                                   wider.inputs.append(file);
                                   return withStaging(script, wider);
                               }});
            return;
        }
        earlier += text + '\n';
    }
}

/// Staging whose lines or directives were edited, or written for another scheduler.
void checkStaging(Check &check, const Staging &staging)
{
    using namespace std::chrono_literals;
    const JobRequest &request = check.request();
    const ScriptDialect &dialect = check.checker.dialect();
    const QString option = dialect.traits().killNoticeOption;
    const bool hasFixedStop = !option.isEmpty() && request.earlyWarning;
    const bool isStale = hasFixedStop && *request.earlyWarning > std::max<Seconds>(*request.timeLimit / 2, 10min);
    const auto update = [&dialect,
                         margin = isStale ? usualStagingMargin : marginOf(staging, request)](const QString &script) {
        std::optional<Staging> updated = stagingOf(script);
        const QString edited =
            dialect.changing({}, [&](JobRequest &wanted) { stopInTime(wanted, updated, margin, dialect); })
                .apply(script);
        return withStaging(edited, updated);
    };
    const Fix fix{Tr::tr("Update the staging"), update};
    if (hasFixedStop)
        check.report(
            isStale ? Severity::Error : Severity::Warning, RequestField::Time,
            Tr::tr("s_rt stops this job after %1, although its time limit is %2.")
                .arg(displayDuration(*request.timeLimit - *request.earlyWarning), displayDuration(*request.timeLimit)),
            fix);
    else if (!option.isEmpty() && !request.otherOptions.contains(option))
        check.report(Severity::Warning, RequestField::EarlyWarning,
                     Tr::tr("Without %1, cancelling the job destroys its staged results.").arg(option), fix);
    if (request.array && !keepsTasksApart(check.script))
        check.report(Severity::Error, RequestField::Array,
                     Tr::tr("All tasks copy their results to one folder, and overwrite each other's files."), fix);
}

void checkLongRun(Check &check)
{
    const ScriptDialect &dialect = check.checker.dialect();
    const auto setting = [&dialect](const QString &title, bool isWanted) {
        return Fix{title, [&dialect, isWanted](const QString &script) {
                       return withLongRun(script, isWanted, dialect).value_or(script);
                   }};
    };
    const Fix removal = setting(Tr::tr("Remove the lines for a long run"), false);
    if (stagingOf(check.script))
        check.report(
            Severity::Warning, RequestField::EarlyWarning,
            Tr::tr("A staged job starts in an empty folder each time, so a long run would not find its checkpoints."),
            removal);
    else if (!isLongRunFor(check.script, dialect))
        check.report(
            Severity::Warning, RequestField::EarlyWarning,
            Tr::tr("The lines for a long run will not queue this job again under %1.").arg(dialect.traits().name),
            dialect.traits().requeueing ? setting(Tr::tr("Write them again"), true) : removal);
}

void checkRestart(Check &check, const Snapshot &snapshot)
{
    const JobRequest &request = check.request();
    const Partition *partition = snapshot.layout.findPartition(request.partition);
    const JobTerms terms = termsOf(request, partition ? partition->name : request.partition, snapshot);
    const Preemption preemption = preemptionOf(terms, snapshot.layout);
    if (!preemption.isPossible() || preemption.mode != "requeue" ||
        request.otherOptions.contains("--open-mode=append") || request.otherOptions.contains("--no-requeue"))
        return;
    const bool isByQos = snapshot.layout.config.preemptsByQos;
    check.report(
        Severity::Note, isByQos ? RequestField::Qos : RequestField::Partition,
        isByQos
            ? Tr::tr("A job with the QOS %1 can be preempted. It then starts again from the beginning, and overwrites "
                     "its log.")
                  .arg(terms.qos)
            : Tr::tr("A job in %1 can be preempted. It then starts again from the beginning, and overwrites its log.")
                  .arg(terms.partition),
        check.changing(Tr::tr("Append to the log"),
                       [](JobRequest &wanted) { wanted.otherOptions.append("--open-mode=append"); }));
}

/// The dialect has found them, but does not know the user's home.
void offerExpandedPaths(Check &check, const Snapshot &snapshot)
{
    for (QString JobRequest::*member : {&JobRequest::workDirectory, &JobRequest::outputPath, &JobRequest::errorPath}) {
        const QString &path = check.request().*member;
        const QString expanded = snapshot.expandedPath(path);
        for (Finding &finding : check.findings) {
            if (expanded != path && !finding.fix &&
                check.script.section('\n', finding.line - 1, finding.line - 1).contains(path))
                finding.fix = check.setting(Tr::tr("Change to %1").arg(expanded), member, expanded);
        }
    }
}

} // namespace

void checkLostWork(Check &check)
{
    if (shellOf(check.request().interpreter))
        checkBackground(check);
    checkSharedLog(check, &JobRequest::outputPath);
    checkSharedLog(check, &JobRequest::errorPath);
    if (isLongRun(check.script))
        checkLongRun(check);
    if (const SnapshotPtr &snapshot = check.checker.snapshot();
        snapshot && check.checker.dialect().traits().truncatesLogs) {
        checkRestart(check, *snapshot);
        offerExpandedPaths(check, *snapshot);
    }
    if (const std::optional<Staging> staging = stagingOf(check.script)) {
        checkStaging(check, *staging);
        checkStagedInputs(check, *staging);
    }
}

} // namespace slipway
