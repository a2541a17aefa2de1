#include "schedulers/ForeignVariables.h"

#include "core/ScriptLines.h"
#include "core/Tr.h"
#include "schedulers/Registry.h"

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

QList<Finding> findForeignVariables(const QString &script, const ScriptDialect &dialect, const JobRequest &request)
{
    QList<Finding> findings;
    const QMap<QString, int> uses = variablesUsed(script);
    for (const auto &[name, line] : uses.asKeyValueRange()) {
        std::optional<Meaning> meaning;
        for (const Scheduler *other : allSchedulers())
            meaning = meaning ? meaning : meaningOf(name, other->dialect());
        if (!meaning || meaningOf(name, dialect) || isSetByScript(script, name))
            continue;
        Finding &finding = findings.emplaceBack(Finding{
            Severity::Warning, line,
            Tr::tr("$%1 is another scheduler's variable, which %2 does not set.").arg(name, dialect.traits().name)});
        const bool listsHosts = meaning == Meaning::HostOfEachTask || meaning == Meaning::SlotsOfEachHost;
        if (listsHosts && dialect.variableFor(Meaning::HostOfEachTask, request).isEmpty())
            finding.message +=
                ' ' + Tr::tr("This command lists the job's nodes: %1").arg(dialect.hostListCommand(request));
        if (const QString own = equivalentVariable(*meaning, dialect, request); !own.isEmpty()) {
            finding.fix = {Tr::tr("Use $%1").arg(own), [foreign = name, own](QString text) {
                               return text.replace(QRegularExpression(R"((\$\{?))" + foreign + R"(\b)"), R"(\1)" + own);
                           }};
        }
    }
    return findings;
}

} // namespace slipway
