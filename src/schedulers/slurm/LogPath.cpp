#include "schedulers/slurm/LogPath.h"

#include "core/HostList.h"
#include "core/ShellQuote.h"
#include "core/Tr.h"
#include "schedulers/Batch.h"
#include "schedulers/slurm/Accounting.h"
#include "schedulers/slurm/Clusters.h"
#include "schedulers/slurm/SlurmDialect.h"
#include "schedulers/slurm/SlurmScheduler.h"
#include "schedulers/slurm/Submission.h"
#include "schedulers/slurm/Table.h"
#include "schedulers/slurm/Values.h"

namespace slipway::slurm {
namespace {

enum Column { Id, RawId, Name, User, Hosts, WorkDirectory, State, Output, Errors, Restarts };

struct FoundJob
{
    LogPathFacts facts;
    bool hasRun = false;
    std::optional<LogPaths> patterns;
};

QString firstHostOf(QStringView hostList)
{
    return expandHostList(hostList).value_or(QStringList()).value(0);
}

/// By id.
QMap<QString, FoundJob> jobsIn(const Table &table, const Batch::Section &section)
{
    QMap<QString, FoundJob> found;
    const Result<> read = table.forEachRow(section.bytes, [&found](Table::Row row) {
        FoundJob job{{row[Id].toString(), row[RawId].toString(), row[Name].toString(), row[User].toString(),
                      firstHostOf(valueOrEmpty(row[Hosts])), row[WorkDirectory].toString()}};
        job.hasRun = (!job.facts.firstHost.isEmpty() && !isWaiting(parseJobState(row[State], {}))) ||
                     (row.size() > Restarts && parseCount(row[Restarts]) > 0);
        if (row.size() > Errors)
            job.patterns = logPathsIn(row[Output], row[Errors], job.facts);
        found.insert(job.facts.id, job);
    });
    return read ? found : QMap<QString, FoundJob>();
}

/// For a site without accounting.
QMap<QString, FoundJob> jobsIn(const KeptLogs &kept, const QString &jobId)
{
    QMap<QString, FoundJob> found;
    for (const Job &task : kept.tasks) {
        const QString id = JobId(task.id).withoutCluster();
        if (task.belongsTo(jobId))
            found.insert(id, {{id, task.arrayId().isEmpty() ? id : task.extras->rawId, task.name, task.user,
                               firstHostOf(task.hostList), kept.folder},
                              task.started.has_value()});
    }
    return found;
}

/// Accounting keeps no output path before Slurm 24.05, but many sites have it keep the script.
LogPaths patternsInScript(const QString &listing)
{
    const JobRequest request = SlurmDialect().read(listing.mid(listing.indexOf("\n#!") + 1)).value_or(JobRequest());
    return {request.outputPath, request.errorPath};
}

} // namespace

Query<QList<TaskLog>> SlurmScheduler::locateLogs(const QString &jobId, LogStream stream,
                                                 const std::optional<KeptLogs> &kept) const
{
    const Table queue(
        {"JobArrayID", "JobID", "Name", "UserName", "NodeList", "WorkDir", "State", "StdOut", "StdErr", "RestartCnt"});
    const Table older({"JobID", "JobIDRaw", "JobName", "User", "NodeList", "WorkDir", "State"});
    const Table newer(older.columns() + QByteArrayList{"StdOut", "StdErr"});
    const QByteArray job = " -j " + shellQuote(asArguments(JobId(jobId).withoutCluster()).first());
    Batch batch;
    batch.attempt("queue", "squeue --all --states=all" + job + queue.squeueOptions() + " 2>&1");
    batch.attempt("newer", "sacct -X" + job + newer.sacctOptions());
    batch.attemptKeepingComplaint("older", "[ $status = 0 ] || sacct -X" + job + older.sacctOptions());
    if (!kept)
        batch.attempt("script", "sacct --batch-script" + job);

    const auto read = [=](const CommandOutput &output) -> Result<QList<TaskLog>> {
        const QHash<QByteArray, Batch::Section> sections = batch.split(output.out);
        const Batch::Section answer = sections.value("queue");
        const Batch::Section past = sections.value("older");
        const QMap<QString, FoundJob> queued = jobsIn(queue, answer);
        // Only the controller knows the path for certain, so it is not guessed while the controller may have the job.
        if (queued.isEmpty() && !answer.succeeded && !answer.text.contains("Invalid job id"))
            return fail(ErrorKind::Unreachable, Tr::tr("Slurm did not answer: %1").arg(answer.text.trimmed()));
        QMap<QString, FoundJob> found = kept ? jobsIn(*kept, jobId) : QMap<QString, FoundJob>();
        for (const auto &better : {jobsIn(older, past), jobsIn(newer, sections.value("newer")), queued})
            found.insert(better);
        if (found.isEmpty() && !past.succeeded && !accountingFailure(past.text).isEmpty())
            return fail(ErrorKind::Unreachable, accountingFailure(past.text));
        if (found.isEmpty())
            return fail(ErrorKind::Refused, Tr::tr("Slurm knows no job %1.").arg(jobId));

        const LogPaths usual = (queued.isEmpty() ? std::nullopt : queued.first().patterns)
                                   .value_or(kept ? kept->paths : patternsInScript(sections.value("script").text));
        QList<TaskLog> logs;
        for (const FoundJob &each : std::as_const(found)) {
            if (each.hasRun)
                logs.append({idOn(JobId(jobId).cluster(), each.facts.id),
                             expandLogPattern(each.patterns.value_or(usual).of(stream), each.facts)});
        }
        return logs;
    };
    return {preambleFor(jobId) + batch.script(), read};
}

/// For %S, the SLUID of Slurm 25.11, which a poll does not have.
Query<QString> SlurmScheduler::logWithin(const QString &path, const QString &jobId, LogStream stream) const
{
    if (!path.contains("%S"))
        return {};
    return {preambleFor(jobId) + "sacct -XnP --expand-patterns -j " + shellQuote(JobId(jobId).withoutCluster()) +
                " -o " + (stream == LogStream::Output ? "StdOut" : "StdErr"),
            [](const CommandOutput &output) { return QString::fromUtf8(output.out).section('\n', 0, 0); }};
}

std::optional<LogPaths> logPathsIn(QStringView output, QStringView errors, const LogPathFacts &job)
{
    // squeue spells out the default, and wrongly for a task of an array.
    const auto patternOf = [usual = expandLogPattern("slurm-%j.out", job)](QStringView cell) {
        return cell == usual ? QString() : valueOrEmpty(cell).toString();
    };
    return valueOrEmpty(output).isEmpty() ? std::nullopt
                                          : std::optional(LogPaths{patternOf(output), patternOf(errors)});
}

} // namespace slipway::slurm
