#include "core/ScriptLines.h"
#include "core/Tr.h"
#include "schedulers/ForeignVariables.h"
#include "schedulers/qsub/QsubDialect.h"

#include <QRegularExpression>

namespace slipway::qsub {
namespace {

std::optional<Finding> inspectComment(const ScriptLine &line, const Directives &directives, const QsubDialect &dialect)
{
    static const QRegularExpression directive(R"(\A\s*(#(?:\$|PBS|SBATCH|BSUB))\s+-)");
    const QString text = line.text.toString();
    const QString prefix = directive.match(text).captured(1);
    const QString scheduler = dialect.traits().name;
    if (directives.comments.contains(line.number)) {
        const QString comment = directives.comments[line.number];
        if (!dialect.refusesTrailingComments() || !comment.trimmed().startsWith('#'))
            return {};
        return Finding{Severity::Error, line.number, Tr::tr("%1 refuses a comment after a directive.").arg(scheduler),
                       replacingLine(Tr::tr("Put it above"), line.number,
                                     comment.trimmed() + '\n' + text.trimmed().chopped(comment.size()))};
    }
    if (prefix.isEmpty())
        return {};
    if (prefix != directives.prefix) {
        return Finding{directives.options.isEmpty() ? Severity::Error : Severity::Warning, line.number,
                       Tr::tr("%1 is another scheduler's directive, which %2 ignores.").arg(prefix, scheduler)};
    }
    if (dialect.syntax().isGridEngine) {
        return Finding{Severity::Warning, line.number, Tr::tr("This directive is ignored, because it is indented."),
                       replacingLine(Tr::tr("Make it a directive"), line.number, text.trimmed())};
    }
    return Finding{
        Severity::Warning, line.number,
        Tr::tr("This directive is ignored, because it comes after the first command, on line %1.")
            .arg(directives.firstCommandLine),
        Fix{Tr::tr("Move it up"), [from = line.number, to = directives.lastHeaderLine](const QString &script) {
                QStringList lines = script.split('\n');
                lines.move(from - 1, to);
                return lines.join('\n');
            }}};
}

} // namespace

void inspectLines(const QString &script, const Directives &directives, const QsubDialect &dialect,
                  ScriptReading &reading)
{
    static const QRegularExpression srun(R"((?:\A|[;&|(`])\s*srun\s)");
    for (const ScriptLine &line : scriptLines(script)) {
        if (!line.isComment() && line.text.contains(u"srun") && line.text.toString().contains(srun))
            reading.findings.append({Severity::Warning, line.number, Tr::tr("Only Slurm has srun. Use mpiexec.")});
        else if (const auto finding = line.isComment() ? inspectComment(line, directives, dialect) : std::nullopt)
            reading.findings.append(*finding);
    }
    reading.findings += findForeignVariables(script, dialect, reading.request);

    if (reading.request.workDirectory == homeFolder && !directives.options.isEmpty()) {
        reading.findings.append(
            {Severity::Note, std::max(directives.firstCommandLine, 1),
             Tr::tr("The job will start in your home folder, not in the one that you submit it from."),
             dialect.changing(Tr::tr("Start where it is submitted"),
                              [](JobRequest &request) { request.workDirectory.clear(); })});
    }
}

} // namespace slipway::qsub
