#include "schedulers/ForeignVariables.h"

#include "core/ScriptLines.h"
#include "core/Tr.h"
#include "schedulers/Variables.h"

#include <QRegularExpression>

namespace slipway {

QMap<QString, int> variablesUsed(const QString &script)
{
    static const QRegularExpression variable(R"((?<!\\|:-)\$(?:\{([A-Z_]+)\}|([A-Z_]+)\b))");
    QMap<QString, int> lines;
    for (const ScriptLine &line : scriptLines(script)) {
        if (line.isComment() || !line.text.contains(u'$'))
            continue;
        for (const QRegularExpressionMatch &use : variable.globalMatch(line.text.toString())) {
            if (const QString name = use.captured(use.lastCapturedIndex()); !lines.contains(name))
                lines.insert(name, line.number);
        }
    }
    return lines;
}

QList<Finding> findForeignVariables(const QString &script, SchedulerKind kind, const JobRequest &request)
{
    QList<Finding> findings;
    const QMap<QString, int> uses = variablesUsed(script);
    for (const auto &[name, line] : uses.asKeyValueRange()) {
        std::optional<Meaning> meaning;
        for (const SchedulerKind other : allSchedulerKinds)
            meaning = meaning ? meaning : meaningOf(name, other);
        if (!meaning || meaningOf(name, kind) || isSetByScript(script, name))
            continue;
        Finding &finding = findings.emplaceBack(Finding{
            Severity::Warning, line,
            Tr::tr("$%1 is another scheduler's variable, which %2 does not set.").arg(name, displayName(kind))});
        const bool listsHosts = meaning == Meaning::HostOfEachTask || meaning == Meaning::SlotsOfEachHost;
        if (listsHosts && kind == SchedulerKind::Slurm)
            finding.message += ' ' + Tr::tr("scontrol show hostnames lists the job's nodes.");
        if (const QString own = equivalentVariable(*meaning, kind, request); !own.isEmpty()) {
            finding.fix = {Tr::tr("Use $%1").arg(own), [foreign = name, own](QString text) {
                               return text.replace(QRegularExpression(R"((\$\{?))" + foreign + R"(\b)"), R"(\1)" + own);
                           }};
        }
    }
    return findings;
}

} // namespace slipway
