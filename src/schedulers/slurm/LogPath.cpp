#include "schedulers/slurm/LogPath.h"

#include "core/HostList.h"
#include "core/ShellQuote.h"
#include "core/Tr.h"
#include "schedulers/Batch.h"
#include "schedulers/LogPattern.h"
#include "schedulers/slurm/Accounting.h"
#include "schedulers/slurm/Poll.h"
#include "schedulers/slurm/SlurmDialect.h"
#include "schedulers/slurm/Table.h"
#include "schedulers/slurm/Values.h"

namespace slipway::slurm {
namespace {

enum Column { Id, RawId, Name, User, Hosts, WorkDirectory, State, Pattern };

struct FoundJob
{
    LogPathFacts facts;
    JobState state = JobState::Unknown;
    QString pattern;
};

/// An array's id stands for the lowest of its tasks that has started.
std::optional<FoundJob> pickRow(const Table &table, const Batch::Section &section)
{
    std::optional<FoundJob> found;
    const auto rank = [](const QString &id, const QString &host) { return std::tuple(host.isEmpty(), id.size(), id); };
    const Result<> read = table.forEachRow(section.bytes, [&](Table::Row row) {
        const QString firstHost = expandHostList(valueOrEmpty(row[Hosts])).value_or(QStringList()).value(0);
        if (found && rank(found->facts.id, found->facts.firstHost) < rank(row[Id].toString(), firstHost))
            return;
        found = {{row[Id].toString(), row[RawId].toString(), row[Name].toString(), row[User].toString(), firstHost,
                  row[WorkDirectory].toString()},
                 parseJobState(row[State], {}),
                 row.size() > Pattern ? valueOrEmpty(row[Pattern]).toString() : QString()};
    });
    return read ? found : std::nullopt;
}

/// Accounting keeps no output path before Slurm 24.05, but many sites have it keep the script.
QString patternInScript(const QString &listing, LogStream stream)
{
    const Result<JobRequest> request = SlurmDialect().read(listing.mid(listing.indexOf("\n#!") + 1));
    if (!request)
        return {};
    return stream == LogStream::Error && !request->errorPath.isEmpty() ? request->errorPath : request->outputPath;
}

} // namespace

Query<QString> locateLogQuery(const QString &jobId, LogStream stream)
{
    const Table queue({"JobArrayID", "JobID", "Name", "UserName", "NodeList", "WorkDir", "State",
                       stream == LogStream::Output ? "StdOut" : "StdErr"});
    const Table accounting({"JobID", "JobIDRaw", "JobName", "User", "NodeList", "WorkDir", "State"});
    const QByteArray job = " -j " + shellQuote(jobId);
    Batch batch;
    batch.attempt("queue", "squeue --all --states=all" + job + queue.squeueOptions() + " 2>&1");
    batch.attemptKeepingComplaint("accounting", "sacct -X" + job + accounting.sacctOptions());
    batch.attempt("script", "sacct --batch-script" + job);

    const auto read = [=](const CommandOutput &output) -> Result<QString> {
        const QHash<QByteArray, Batch::Section> sections = batch.split(output.out);
        std::optional<FoundJob> found = pickRow(queue, sections.value("queue"));
        if (found) {
            // squeue spells out the default, and wrongly for a task of an array.
            if (found->pattern == expandLogPattern("slurm-%j.out", found->facts))
                found->pattern.clear();
        } else {
            // Only the controller knows the path for certain, so it is not guessed while the controller may have the
            // job.
            if (const Batch::Section answer = sections.value("queue");
                !answer.succeeded && !answer.text.contains("Invalid job id"))
                return fail(ErrorKind::Unreachable, Tr::tr("Slurm did not answer: %1").arg(answer.text.trimmed()));
            const Batch::Section past = sections.value("accounting");
            if (!past.succeeded && !accountingFailure(past.text).isEmpty())
                return fail(ErrorKind::Unreachable, accountingFailure(past.text));
            found = pickRow(accounting, past);
            if (!found)
                return fail(ErrorKind::Refused, Tr::tr("Slurm knows no job %1.").arg(jobId));
            found->pattern = patternInScript(sections.value("script").text, stream);
        }
        if (found->facts.firstHost.isEmpty() || isWaiting(found->state))
            return QString();
        return expandLogPattern(found->pattern, found->facts);
    };
    return {plainOutputPreamble + batch.script(), read};
}

} // namespace slipway::slurm
