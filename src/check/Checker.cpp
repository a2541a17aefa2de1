#include "check/Checker.h"

#include "check/Checks.h"
#include "core/Tr.h"
#include "policy/LimitText.h"
#include "script/ScriptFile.h"

#include <QLocale>

namespace slipway {
namespace {

/// A pasted dash or a placeholder explains whatever else is wrong on its line, and is as grave as that.
void putCausesFirst(QList<Finding> causes, QList<Finding> &findings)
{
    QHash<int, Severity> gravest;
    for (const Finding &cause : std::as_const(causes))
        gravest.insert(cause.line, Severity::Note);
    findings.removeIf([&gravest](const Finding &finding) {
        const auto found = gravest.find(finding.line);
        if (found != gravest.end())
            *found = std::min(*found, finding.severity);
        return found != gravest.end();
    });
    for (Finding &cause : causes)
        cause.severity = std::min(cause.severity, gravest[cause.line]);
    findings += causes;
}

/// Every directive of another scheduler's script has the same fault, and one remedy.
void dropRepeats(QList<Finding> &findings)
{
    const auto isRepeat = [](const Finding &first, const Finding &next) {
        return !next.fix && next.severity == Severity::Error && next.message == first.message;
    };
    findings.erase(std::unique(findings.begin(), findings.end(), isRepeat), findings.end());
}

void keepTheGravest(QList<Finding> &findings)
{
    if (const qsizetype surplus = findings.size() - Checker::maxFindings; surplus > 0) {
        std::ranges::stable_sort(findings, {}, &Finding::severity);
        findings.resize(Checker::maxFindings);
        findings.append({Severity::Note, 1, Tr::tr("Findings that are not listed: %L1").arg(surplus)});
    }
    std::ranges::stable_sort(findings, {},
                             [](const Finding &finding) { return std::pair(finding.line, finding.severity); });
}

QStringList uncheckedIn(const ScriptReading &reading, const Snapshot &snapshot, bool hasDryRun)
{
    QStringList unchecked = reading.unchecked + hiddenRules(snapshot);
    if (!hasDryRun && !snapshot.simulationSpeed && !snapshot.layout.config.submitPlugins.isEmpty())
        unchecked.append(Tr::tr("the rules of the site's submit plug-in"));
    for (const AppliedLimit &limit :
         limitsOn(termsOf(reading.asked(), reading.asked().partition, snapshot), snapshot.layout)) {
        if (!isCountable(limit.resource))
            unchecked.append(describeLimit(limit));
    }
    return unchecked;
}

} // namespace

qsizetype CheckReport::count(Severity severity) const
{
    return std::ranges::count(findings, severity, &Finding::severity);
}

QString CheckReport::describeUnchecked() const
{
    return unchecked.isEmpty() ? QString() : Tr::tr("Not checked: %1.").arg(unchecked.join("; "));
}

Checker::Checker(const ScriptDialect &dialect, Site site)
    : m_dialect(dialect)
    , m_site(std::move(site))
    , m_modules{m_site.modules}
    , m_matcher(std::make_unique<NodeMatcher>())
    , m_usage(std::make_unique<UsageCache>())
{}

Checker::~Checker() = default;

void Checker::setSnapshot(SnapshotPtr snapshot)
{
    m_snapshot = std::move(snapshot);
    m_matcher->setSnapshot(m_snapshot);
    *m_usage = {};
}

void Checker::setModules(ModuleList modules)
{
    if (!modules.names.isEmpty())
        m_modules = std::move(modules);
}

CheckReport Checker::check(const QString &script, const std::optional<DryRun> &dryRun)
{
    if (script.size() > maxScriptBytes) {
        return {{},
                {{Severity::Error, 1,
                  Tr::tr("The script is larger than the limit of %1.")
                      .arg(QLocale().formattedDataSize(maxScriptBytes, 0))}}};
    }
    const QString plain = plainScript(script);
    if (dryRun)
        m_environment = dryRun->environment;
    const SubmitEnvironment usual = m_snapshot ? m_snapshot->layout.policy.environment : SubmitEnvironment();
    const ScriptReading reading = m_dialect.inspectIn(m_environment.value_or(usual), plain);
    Check check{plain,
                scriptLines(plain),
                reading,
                *this,
                reading.findings,
                reading.asked(),
                dryRun ? std::optional(dryRun->verdict) : std::nullopt,
                reading.isReshaped};
    if (dryRun && !dryRun->partition.isEmpty() && !check.asked.partition.contains(','))
        check.asked.partition = dryRun->partition;
    if (const std::optional<Shell> shell = shellOf(check.request().interpreter)) {
        for (bool continuesCommand = false; const ScriptLine &line : std::as_const(check.lines)) {
            if (!std::exchange(continuesCommand, line.text.endsWith(u'\\')) && !line.isComment())
                check.commands.append({line, withoutQuotedText(line.text)});
        }
        checkShellSyntax(check, *shell);
        checkCommands(check);
    }
    checkLostWork(check);
    checkModules(check);
    checkSweep(check);

    std::optional<NodeMatch> nodes;
    const bool goesElsewhere = m_snapshot && reading.mayGoElsewhere(m_snapshot->layout.config.clusterName);
    if (goesElsewhere) {
        check.report(Severity::Warning, RequestField::Partition,
                     Tr::tr("The request is not checked, because Slipway does not see the nodes of the cluster %1.")
                         .arg(reading.clusters.join(", ")));
    } else if (m_snapshot) {
        const ClusterView cluster{*m_snapshot, *m_matcher, *m_usage};
        interpretRequest(check, cluster);
        checkAccess(check, *m_snapshot);
        checkLicences(check, *m_snapshot);
        nodes = checkResources(check, cluster);
    }
    if (!goesElsewhere)
        checkSiteRules(check, nodes);
    if (m_advisor)
        check.findings += m_advisor(reading);
    if (dryRun)
        checkDryRun(check, *dryRun, nodes);
    putCausesFirst(findPastingFaults(check), check.findings);
    checkFileForm(script, check);
    dropRepeats(check.findings);
    keepTheGravest(check.findings);
    return {reading.request, check.findings, nodes,
            m_snapshot ? check.unchecked + uncheckedIn(reading, *m_snapshot, dryRun.has_value()) : QStringList()};
}

QStringList Checker::partitionsFor(const JobRequest &request)
{
    if (!m_snapshot)
        return {};
    // A check lets an unknown user, group or QOS pass, but an offer must be sure.
    const auto mayBeClosed = [&](const QString &name) {
        const Partition &partition = *m_snapshot->layout.findPartition(name);
        const JobTerms terms = termsOf(request, name, *m_snapshot);
        return !partition.isDefault && name != request.partition &&
               ((!partition.allowedUsers.isEmpty() && terms.user.isEmpty()) ||
                (!partition.allowedGroups.isEmpty() && m_snapshot->groups.isEmpty()) ||
                (!partition.allowedQos.isEmpty() && terms.qos.isEmpty()));
    };
    QStringList names = usablePartitions(request, {*m_snapshot, *m_matcher, *m_usage});
    names.removeIf(mayBeClosed);
    return names;
}

} // namespace slipway
