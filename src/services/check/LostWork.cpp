#include "core/Tr.h"
#include "services/check/Checks.h"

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
    check.findings.append(
        {Severity::Warning, last->number,
         Tr::tr("The & lets the script end while this command still runs, and the job's end kills the command."),
         Fix{Tr::tr("Wait for it"),
             [](const QString &script) { return script + (script.endsWith('\n') ? "wait\n" : "\nwait\n"); }}});
}

/// Grid Engine appends, and there and under PBS the path may be a folder.
void checkSharedLog(Check &check, QString JobRequest::*log)
{
    static const QRegularExpression differsByTask(R"(%\d*[ajJ]|\$|\A/dev/)");
    const JobRequest &request = check.request();
    const QString &path = request.*log;
    if (check.checker.dialect().kind() != SchedulerKind::Slurm || !request.array || path.isEmpty() ||
        path.contains(differsByTask) || request.otherOptions.contains("--open-mode=append"))
        return;
    const QString suffix = QFileInfo(path).suffix();
    const QString mended = QString(path).insert(path.size() - (suffix.isEmpty() ? 0 : suffix.size() + 1), "_%a");
    check.report(Severity::Warning, RequestField::Output,
                 Tr::tr("All tasks of the array write to %1, and overwrite each other's lines.").arg(path),
                 check.setting(Tr::tr("Change to %1").arg(mended), log, mended));
}

} // namespace

void checkLostWork(Check &check)
{
    if (shellOf(check.request().interpreter))
        checkBackground(check);
    checkSharedLog(check, &JobRequest::outputPath);
    checkSharedLog(check, &JobRequest::errorPath);
}

} // namespace slipway
