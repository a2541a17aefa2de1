#include "core/ShellQuote.h"
#include "schedulers/pbs/PbsScheduler.h"
#include "schedulers/qsub/Values.h"

namespace slipway::pbs {
namespace {} // namespace

Query<bool> PbsProScheduler::detect() const
{
    return {"command -v pbsnodes && qstat --version 2>&1 | grep -q '^pbs_version'",
            [](const CommandOutput &output) { return output.status == 0; }};
}

void PbsProScheduler::askOwn(Batch &batch, const PollExtras &extras) const
{
    batch.require("nodes", "pbsnodes -a -v");
    batch.attempt("reservations", "pbs_rstat -f");
    if (extras.finishedWithin) {
        batch.attempt("finished", "qselect -H -u \"$me\" -tm.ge.$(date -d @$(($(date +%s) - " +
                                      QByteArray::number(extras.finishedWithin->count()) +
                                      ")) +%Y%m%d%H%M) | xargs -r qstat -x -f -t");
    }
}

QByteArray PbsProScheduler::describe(const QByteArray &jobIds) const
{
    // Where the server keeps no history, -x is an error.
    return "qstat -x -f -t " + jobIds + " | grep '' || qstat -f -t " + jobIds;
}

Query<void> PbsProScheduler::control(JobAction action, const QStringList &jobIds) const
{
    QByteArrayList commands;
    for (const QString &jobId : jobIds) {
        const JobId id(jobId);
        // An array's tasks can be deleted a range at a time, but held only all together.
        if (action != JobAction::Cancel)
            commands.append((action == JobAction::Hold ? "qhold " : "qrls ") + shellQuote(id.whole()));
        else if (id.tasks().isEmpty())
            commands.append("qdel " + shellQuote(jobId));
        for (const QStringView range :
             action == JobAction::Cancel ? id.tasks().split(u',', Qt::SkipEmptyParts) : QList<QStringView>())
            commands.append("qdel " + shellQuote(id.ofTask(range.toString())));
    }
    return controlQuery(commands);
}

Query<QList<PastJob>> PbsProScheduler::pastJobs(TimeWindow window) const
{
    const QByteArray script = "ids=$(qselect -x -u \"$me\" -tc.le." + qsub::momentLiteral(window.until) + " -tm.ge." +
                              qsub::momentLiteral(window.from) + ") || exit\necho \"$ids\" | xargs -r qstat -x -f -t";
    return {qsub::preamble + script, [this](const CommandOutput &output) -> Result<QList<PastJob>> {
                if (output.err.contains("job history"))
                    return fail(ErrorKind::Refused, Tr::tr("This PBS server keeps no history of jobs."),
                                Tr::tr("The history holds only the jobs that Slipway has watched."));
                if (output.status != 0)
                    return noAnswer(output);
                QList<PastJob> jobs = jobsIn(QString::fromUtf8(output.out));
                jobs.removeIf([](const PastJob &job) { return isWaiting(job.state); });
                return jobs;
            }};
}

} // namespace slipway::pbs
