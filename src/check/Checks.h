#pragma once

#include "check/Checker.h"
#include "check/NodeMatcher.h"
#include "check/UsageCache.h"
#include "core/ScriptLines.h"
#include "core/Shell.h"
#include "policy/Access.h"

/// The parts of the Checker, a file for each.
namespace slipway {

/// One script on its way through the checks.
struct Check
{
    struct Command : ScriptLine
    {
        QString code; ///< Without what is quoted.
    };

    const QString &script; ///< With LF line ends.
    QList<ScriptLine> lines;
    const ScriptReading &reading;
    const Checker &checker;
    QList<Finding> findings;

    JobRequest asked; ///< As the scheduler gets it, or has said that it would place it.
    std::optional<DryRun::Verdict> verdict;
    bool isInDoubt = false; ///< Something that is not modelled may let the job run after all.
    QStringList unchecked;
    QList<Command> commands; ///< The first line of each. Only a shell's script has any.

    [[nodiscard]] const JobRequest &request() const { return asked; }
    /// Of what would keep the job waiting for ever. An error needs proof.
    [[nodiscard]] Severity neverStarts() const { return isInDoubt ? Severity::Warning : Severity::Error; }
    /// Of what would get the job turned down.
    [[nodiscard]] Severity refusal() const
    {
        return verdict == DryRun::Verdict::Accepted ? Severity::Warning : neverStarts();
    }

    /// On the line of the field's directive.
    void report(Severity severity, RequestField field, const QString &message, std::optional<Fix> fix = {})
    {
        findings.append({severity, reading.lineOf(field), message, std::move(fix), field});
    }

    void reportAt(Severity severity, int line, const QString &message, std::optional<Fix> fix = {})
    {
        findings.append({severity, line, message, std::move(fix)});
    }

    [[nodiscard]] Fix changing(const QString &title, std::function<void(JobRequest &)> change) const
    {
        return checker.dialect().changing(title, std::move(change));
    }

    /// A fix that gives one field of the request a value.
    template <typename Field, typename Value>
    [[nodiscard]] Fix setting(const QString &title, Field JobRequest::*field, const Value &value) const
    {
        return changing(title, [field, value](JobRequest &request) { request.*field = value; });
    }
};

/// The first line that only Python could run.
std::optional<int> lineOfPython(const Check &check);
/// Line ends, the byte-order mark, the encoding and the interpreter line.
void checkFileForm(const QString &original, Check &check);
/// Typographic characters and placeholders.
QList<Finding> findPastingFaults(const Check &check);
/// An open quote, and one shell's syntax under the other.
void checkShellSyntax(Check &check, Shell shell);
/// What beginners get wrong in the commands themselves.
void checkCommands(Check &check);
/// A command left in the background, an array whose tasks share a log, and staging that would lose results.
void checkLostWork(Check &check);
void checkModules(Check &check);
/// A sweep's variables are the shell's own, so a program sees them only if it is given them.
void checkSweep(Check &check);
void checkSiteRules(Check &check, const std::optional<NodeMatch> &nodes);

/// The account, the QOS, the array and the jobs that it waits for.
void checkAccess(Check &check, const Snapshot &snapshot);
/// False if the job cannot be put in the reservation that it names.
bool checkReservation(Check &check, const Snapshot &snapshot);
void checkLicences(Check &check, const Snapshot &snapshot);
void checkDryRun(Check &check, const DryRun &dryRun, const std::optional<NodeMatch> &nodes);

/// What the checks know of the cluster.
struct ClusterView
{
    const Snapshot &snapshot;
    NodeMatcher &matcher;
    UsageCache &usage;
};

/// Turns what is asked into what qsub makes of it on this cluster: patterns, `queue@host`, and chunks.
void interpretRequest(Check &check, const ClusterView &cluster);

/// A limit that a job exceeds, alone or together with those that count now.
struct Breach
{
    LimitUsage usage;
    qint64 needed = 0;
    bool isForGood = false; ///< Else the job only waits for others to end.
};

/// Of a request that names one partition.
QList<Breach> breachesOf(const JobRequest &request, const Partition &partition, const ClusterView &cluster);
void reportBreach(Check &check, const Breach &breach, Severity severity, std::optional<Fix> fix = {});

/// Whether the partition's nodes and limits could ever give the job what it asks for.
std::optional<NodeMatch> checkResources(Check &check, const ClusterView &cluster);
bool isWithinTime(const JobRequest &request, const Partition &partition, const Snapshot &snapshot);
/// Whether nothing is known to keep the request from ever running there.
bool isUsable(const JobRequest &request, const Partition &partition, const ClusterView &cluster);
/// The default one first, and those whose jobs can be preempted last.
QStringList usablePartitions(const JobRequest &request, const ClusterView &cluster);
/// A move to that partition, whose title says what that costs.
std::optional<Fix> movingTo(const Check &check, const QString &partition);
/// Another QOS or account under which the request could run in the partition.
std::optional<Fix> otherTerms(const Check &check, const Partition &partition, const ClusterView &cluster);
/// For a request that does not fit the partition: each thing that it asks too much of, with the most that would fit.
void explainResourceFit(Check &check, const Partition &partition, NodeMatcher &matcher,
                        const QStringList &otherPartitions);

/// The line with the inside of its quotes, and its comment, turned into underscores and spaces. Positions stay the
/// same.
QString withoutQuotedText(QStringView line, qsizetype from = 0);

} // namespace slipway
