#include "check/Checks.h"
#include "core/HostList.h"
#include "core/Language.h"
#include "core/Tr.h"
#include "core/Units.h"

namespace slipway {
namespace {

/// Past the last point the overhead grows in proportion; before the first it stays the same.
qint64 memoryForHeap(qint64 heapMiB, const QList<SiteRule::JavaMemory> &points)
{
    const auto above = std::ranges::lower_bound(points, heapMiB, {}, &SiteRule::JavaMemory::heapMiB);
    if (above == points.begin())
        return heapMiB + above->jobMiB - above->heapMiB;
    const SiteRule::JavaMemory from = above == points.end() ? SiteRule::JavaMemory() : *std::prev(above);
    const SiteRule::JavaMemory to = above == points.end() ? points.last() : *above;
    return from.jobMiB +
           (heapMiB - from.heapMiB) * (to.jobMiB - from.jobMiB) / std::max<qint64>(to.heapMiB - from.heapMiB, 1);
}

class RuleCheck
{
public:
    RuleCheck(Check &check, const SiteRule &rule, const std::optional<NodeMatch> &nodes)
        : m_check(check)
        , m_request(check.request())
        , m_snapshot(check.checker.snapshot().get())
        , m_rule(rule)
        , m_message(translatedData(rule.message))
        , m_nodes(nodes ? nodes->matching : QList<qsizetype>())
    {}

    void run()
    {
        if (!applies())
            return;
        const bool hasDemands = m_rule.needsMemory || m_rule.maxCpus || m_rule.maxCpusPerNode || m_rule.maxNodes ||
                                m_rule.maxTime || m_rule.maxMemoryShare || !m_rule.javaMemory.isEmpty();
        if (!hasDemands) {
            reportCondition();
            return;
        }
        checkCounts();
        checkMemory();
        if (!m_rule.javaMemory.isEmpty())
            checkJava();
    }

private:
    [[nodiscard]] std::optional<int> lineMatching(const QRegularExpression &pattern) const
    {
        const auto found = std::ranges::find_if(m_check.lines, [&pattern](const ScriptLine &line) {
            return !line.isComment() && line.text.contains(pattern);
        });
        return found == m_check.lines.end() ? std::nullopt : std::optional(found->number);
    }

    [[nodiscard]] QStringList nodesAtRisk() const
    {
        const QSet<QString> named(m_rule.nodes.begin(), m_rule.nodes.end());
        QStringList names;
        for (const qsizetype node : m_nodes) {
            if (named.contains(m_snapshot->layout.nodes[node].name))
                names.append(m_snapshot->layout.nodes[node].name);
        }
        return names;
    }

    [[nodiscard]] bool applies() const
    {
        const Partition *usual = m_snapshot ? m_snapshot->layout.findPartition({}) : nullptr;
        const QString partition = m_request.partition.isEmpty() && usual ? usual->name : m_request.partition;
        const QString account =
            m_request.account.isEmpty() && m_snapshot ? m_snapshot->accounts.value(0) : m_request.account;
        const bool isPerProcess =
            m_request.memory && (m_request.memory->per == Per::Task || m_request.memory->per == Per::Cpu);
        return (m_rule.partition.isEmpty() || m_rule.partition == partition) &&
               (m_rule.account.isEmpty() || m_rule.account == account) &&
               m_request.totalGpus() >= m_rule.minGpus.value_or(0) && (!m_rule.memoryPerProcess || isPerProcess) &&
               (m_rule.script.pattern().isEmpty() || lineMatching(m_rule.script)) &&
               (m_rule.unlessScript.pattern().isEmpty() || !lineMatching(m_rule.unlessScript)) &&
               (m_rule.nodes.isEmpty() || !nodesAtRisk().isEmpty());
    }

    /// The site's words take the place of a general finding about the same thing.
    void report(RequestField field, const QString &detail, std::optional<Fix> fix = {})
    {
        const auto same = std::ranges::find_if(m_check.findings, [&](const Finding &finding) {
            return finding.field == field && finding.severity == Severity::Error && m_rule.severity == Severity::Error;
        });
        const bool holdsEverywhere = m_rule.partition.isEmpty();
        if (same != m_check.findings.end() && !holdsEverywhere) {
            // Another partition is still a way out.
            same->message.prepend(same->message.startsWith(m_message) ? QString() : m_message + ' ');
            return;
        }
        if (same != m_check.findings.end())
            m_check.findings.erase(same);
        m_check.report(m_rule.severity, field, (m_message + ' ' + detail).trimmed(), std::move(fix));
    }

    void reportCondition()
    {
        Finding finding{m_rule.severity,
                        m_check.reading.lineOf(m_rule.memoryPerProcess ? RequestField::Memory : RequestField::Gpus),
                        m_message};
        if (!m_rule.script.pattern().isEmpty())
            finding.line = *lineMatching(m_rule.script);
        if (const std::optional<qint64> total = m_request.memoryPerNodeMiB(); total && m_rule.memoryPerProcess)
            finding.message += ' ' + Tr::tr("This job gets %1 per node.").arg(displayMemory(*total));
        if (const QStringList names = nodesAtRisk(); !names.isEmpty() && names.size() < m_nodes.size()) {
            const QStringList excluded = expandHostList(m_request.excludedHosts).value_or(QStringList()) + names;
            finding.fix = m_check.setting(Tr::tr("Exclude %1").arg(compressHostList(names)), &JobRequest::excludedHosts,
                                          compressHostList(excluded));
        }
        m_check.findings.append(finding);
    }

    void reportCpus(qint64 asked, int most, const QString &detail)
    {
        const int cpusPerTask = m_request.cpusPerTask.value_or(1);
        const auto tasks = static_cast<int>(asked / cpusPerTask);
        if (m_request.cpusPerTask > 1 && tasks <= most) {
            report(RequestField::Cpus, detail,
                   m_check.setting(Tr::tr("Ask for %1").arg(most / tasks), &JobRequest::cpusPerTask, most / tasks));
        } else if (!m_request.tasksPerNode && cpusPerTask <= most) {
            report(
                RequestField::Tasks, detail,
                m_check.setting(Tr::tr("Ask for %1").arg(most / cpusPerTask), &JobRequest::tasks, most / cpusPerTask));
        } else {
            report(RequestField::Tasks, detail);
        }
    }

    void checkCounts()
    {
        if (m_rule.maxCpus && m_request.totalCpus() > m_rule.maxCpus)
            reportCpus(m_request.totalCpus(), *m_rule.maxCpus,
                       Tr::tr("This one asks for %L1.").arg(m_request.totalCpus()));
        const std::optional<qint64> perNode =
            m_rule.maxNodes == 1 && m_request.minNodes() == 1 ? m_request.totalCpus() : m_request.cpusPerNode();
        if (m_rule.maxCpusPerNode && perNode > m_rule.maxCpusPerNode)
            reportCpus(*perNode, *m_rule.maxCpusPerNode, {});
        if (m_rule.maxNodes && m_request.minNodes() > m_rule.maxNodes) {
            report(RequestField::Nodes, {},
                   m_check.setting(Tr::tr("Ask for %1").arg(*m_rule.maxNodes), &JobRequest::nodes,
                                   NodeCount{*m_rule.maxNodes, *m_rule.maxNodes}));
        }
        if (m_rule.maxTime && m_request.timeLimit > m_rule.maxTime) {
            report(RequestField::Time, {},
                   m_check.setting(Tr::tr("Ask for %1").arg(displayDuration(*m_rule.maxTime)), &JobRequest::timeLimit,
                                   m_rule.maxTime));
        }
    }

    [[nodiscard]] Fix askingFor(qint64 mib) const
    {
        return m_check.setting(Tr::tr("Ask for %1").arg(displayMemory(mib)), &JobRequest::memory, MemoryRequest{mib});
    }

    void checkMemory()
    {
        if (m_rule.needsMemory && !m_check.reading.lines.contains(RequestField::Memory))
            report(RequestField::Memory, {}, askingFor(4 * mibPerGiB));
        if (!m_rule.maxMemoryShare)
            return;
        std::optional<qint64> smallest;
        for (const qsizetype node : m_nodes) {
            if (const std::optional<qint64> mib = m_snapshot->layout.nodes[node].memoryMiB;
                mib && (!smallest || mib < smallest))
                smallest = mib;
        }
        const auto most = static_cast<qint64>(static_cast<double>(smallest.value_or(0)) * *m_rule.maxMemoryShare);
        if (smallest && m_request.memoryPerNodeMiB() > most) {
            report(RequestField::Memory, Tr::tr("The job could be given a node of %1.").arg(displayMemory(*smallest)),
                   askingFor(most > mibPerGiB ? most - most % mibPerGiB : most));
        }
    }

    void checkJava()
    {
        static const QRegularExpression heapOption(R"(-Xmx(\d{1,9}[kKmMgGtT])\b)");
        const std::optional<qint64> given = m_request.memoryPerNodeMiB();
        for (const ScriptLine &line : m_check.lines) {
            if (line.isComment() || !line.text.contains(u"-Xmx"))
                continue;
            const QRegularExpressionMatch match = heapOption.match(line.text.toString());
            const std::optional<qint64> heap = parseMemoryMiB(match.captured(1));
            constexpr qint64 largestHeapMiB = 1 << 30;
            const qint64 needed = heap ? memoryForHeap(std::min(*heap, largestHeapMiB), m_rule.javaMemory) : 0;
            if (given > 0 && given < needed) {
                const qint64 rounded = (needed + mibPerGiB - 1) / mibPerGiB * mibPerGiB;
                const bool isGuess = heap < m_rule.javaMemory.first().heapMiB;
                m_check.findings.append({isGuess ? Severity::Warning : m_rule.severity, line.number,
                                         m_message + ' ' +
                                             Tr::tr("%1 needs %2, and the job asks for %3.")
                                                 .arg(match.captured(), memoryLiteral(rounded), memoryLiteral(*given)),
                                         askingFor(rounded), RequestField::Memory});
            }
        }
    }

    Check &m_check;
    const JobRequest &m_request;
    const Snapshot *m_snapshot;
    const SiteRule &m_rule;
    QString m_message;
    QList<qsizetype> m_nodes;
};

} // namespace

void checkSiteRules(Check &check, const std::optional<NodeMatch> &nodes)
{
    for (const SiteRule &rule : check.checker.site().rules)
        RuleCheck(check, rule, nodes).run();
    if (std::ranges::all_of(check.checker.site().rules,
                            [](const SiteRule &rule) { return rule.javaMemory.isEmpty(); })) {
        const SiteRule anywhere{.message = Tr::tr("Java's heap must fit in the job's memory."),
                                .severity = Severity::Warning,
                                .javaMemory = {{mibPerGiB, mibPerGiB}}};
        RuleCheck(check, anywhere, nodes).run();
    }
}

} // namespace slipway
