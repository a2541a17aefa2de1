#pragma once

#include "check/Checker.h"
#include "check/NodeMatcher.h"
#include "core/ScriptLines.h"

/// The parts of the Checker, a file for each.
namespace slipway {

/// One script on its way through the checks.
struct Check
{
    const QString &script; ///< With LF line ends.
    QList<ScriptLine> lines;
    const ScriptReading &reading;
    const Checker &checker;
    QList<Finding> findings;

    [[nodiscard]] const JobRequest &request() const { return reading.request; }

    /// On the line of the field's directive.
    void report(Severity severity, RequestField field, const QString &message, std::optional<Fix> fix = {})
    {
        findings.append({severity, reading.lineOf(field), message, std::move(fix), field});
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

/// Line ends, the byte-order mark, the encoding and the interpreter line.
void checkFileForm(const QString &original, Check &check);
/// Typographic characters and placeholders.
QList<Finding> findPastingFaults(const Check &check);
/// One shell's syntax under the other.
void checkShellSyntax(Check &check);
void checkQuotes(Check &check);
/// A command left in the background, an array whose tasks share a log, and staging that would lose results.
void checkLostWork(Check &check);
void checkModules(Check &check);
/// A sweep's variables are the shell's own, so a program sees them only if it is given them.
void checkSweep(Check &check);
void checkSiteRules(Check &check, const std::optional<NodeMatch> &nodes);

/// The account, the QOS, the array and the jobs that it waits for.
void checkAccess(Check &check, const Snapshot &snapshot);
/// Why the user may not run the request in the partition; empty if they may.
QString partitionBar(const JobRequest &request, const Partition &partition, const Snapshot &snapshot);

/// Whether the partition's nodes and limits could ever give the job what it asks for.
std::optional<NodeMatch> checkResources(Check &check, const Snapshot &snapshot, NodeMatcher &matcher);
QStringList usablePartitions(const JobRequest &request, const Snapshot &snapshot, NodeMatcher &matcher);
/// For a request that does not fit the partition: each thing that it asks too much of, with the most that would fit.
void explainResourceFit(Check &check, const Partition &partition, NodeMatcher &matcher,
                        const QStringList &otherPartitions);

/// The line with the inside of its quotes, and its comment, turned into underscores and spaces. Positions stay the
/// same.
QString withoutQuotedText(QStringView line, qsizetype from = 0);

} // namespace slipway
