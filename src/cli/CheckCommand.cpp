#include "check/Checker.h"
#include "cli/Command.h"
#include "cli/JobOutput.h"
#include "cli/Output.h"
#include "core/Files.h"
#include "core/HostList.h"
#include "core/Tr.h"
#include "script/ModuleLines.h"
#include "script/ScriptFile.h"
#include "session/SourceProfiles.h"

#include <QFileInfo>

namespace slipway::cli {
namespace {

QStringList namesOf(const QList<qsizetype> &nodes, const Snapshot &snapshot)
{
    QStringList names;
    for (const qsizetype node : nodes)
        names.append(snapshot.layout.nodes[node].name);
    return names;
}

void printAsJson(const CheckReport &report, const Snapshot &snapshot)
{
    QJsonArray findings;
    for (const Finding &finding : report.findings) {
        findings.append(QJsonObject{{"severity", severityName(finding.severity)},
                                    {"line", finding.line},
                                    {"message", finding.message},
                                    {"fix", finding.fix ? toJson(finding.fix->title) : QJsonValue()}});
    }
    const auto list = [&](QList<qsizetype> NodeMatch::*which) {
        return report.nodes ? QJsonArray::fromStringList(namesOf((*report.nodes).*which, snapshot)) : QJsonValue();
    };
    printJson(QJsonObject{{"request", requestJson(report.request)},
                          {"matching_nodes", list(&NodeMatch::matching)},
                          {"free_nodes", list(&NodeMatch::free)},
                          {"findings", findings},
                          {"not_checked", QJsonArray::fromStringList(report.unchecked)}});
}

void printAsText(const QString &path, const CheckReport &report, const Snapshot &snapshot)
{
    QStringList lines;
    for (const Finding &finding : report.findings) {
        lines.append(QString("%1:%2: %3: %4")
                         .arg(path, QString::number(finding.line), severityName(finding.severity), finding.message));
        if (finding.fix)
            lines.append("    " + Tr::tr("Fix: %1").arg(finding.fix->title));
    }
    if (!report.unchecked.isEmpty())
        lines.append(report.describeUnchecked());
    else if (report.count(Severity::Note) == report.findings.size())
        lines.append(Tr::tr("No problems found in %1.").arg(path));
    if (report.nodes && !report.nodes->matching.isEmpty() && report.count(Severity::Error) == 0) {
        lines.append(Tr::tr("Nodes that match: %1").arg(compressHostList(namesOf(report.nodes->matching, snapshot))));
        lines.append(report.nodes->fitsNow ? Tr::tr("There is room for it now.")
                                           : Tr::tr("There is no room for it now."));
    }
    say(lines.join('\n'));
}

Result<> run(const Invocation &invocation)
{
    const QString path = invocation.arguments().first();
    const Result<QString> script = readFile(path, maxScriptBytes).map(scriptText);
    const Result<Site> site = script.and_then([&](const QString &) { return invocation.source(); }).and_then(siteOf);
    const auto backend = site.and_then([&](const Site &) { return invocation.backend(); });
    const Result<SnapshotPtr> snapshot = backend.and_then(&ClusterBackend::pollCluster);
    if (!snapshot)
        return fail(snapshot.error());

    Checker checker((*backend)->capabilities().dialectFor(plainScript(*script)), *site);
    checker.setSnapshot(*snapshot);
    if (const QStringList loaded = loadedNames(plainScript(*script)); !loaded.isEmpty()) {
        const ModuleList modules = (*backend)->modules().value_or(ModuleList());
        checker.setModules(
            (*backend)->withPrerequisites(modules, withUnknownPrerequisites(loaded, modules)).value_or(modules));
    }
    const Result<std::optional<DryRun>> dryRun =
        (*backend)->dryRun({plainScript(*script).toUtf8(), QFileInfo(path).fileName()});
    if (!dryRun)
        tell(dryRun.error().message);
    const CheckReport report = checker.check(*script, dryRun.value_or(std::nullopt));
    if (invocation.wantsJson())
        printAsJson(report, **snapshot);
    else
        printAsText(path, report, **snapshot);
    if (const qsizetype errors = report.count(Severity::Error); errors > 0)
        return fail(ErrorKind::Refused, Tr::tr("Errors: %1").arg(errors));
    return {};
}

} // namespace

Command checkCommand()
{
    return {.name = "check",
            .syntax = "SOURCE SCRIPT",
            .summary = Tr::tr("Find what is wrong with a job script, without submitting it."),
            .run = run};
}

} // namespace slipway::cli
