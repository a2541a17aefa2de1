#include "core/ShellQuote.h"
#include "schedulers/pbs/PbsScheduler.h"
#include "schedulers/qsub/Values.h"

namespace slipway::pbs {

QByteArray PbsProScheduler::detect() const
{
    return "command -v pbsnodes && qstat --version 2>&1 | grep -q '^pbs_version'";
}

QByteArray PbsProScheduler::describe(const QByteArray &jobIds) const
{
    // Where the server keeps no history, -x is an error.
    return "qstat -x -f -t " + jobIds + " | grep '' || qstat -f -t " + jobIds;
}

Query<void> PbsProScheduler::control(JobAction action, const QStringList &jobIds) const
{
    QStringList subjects;
    for (const QString &jobId : jobIds) {
        const JobId id(jobId);
        // An array's tasks can be deleted a range at a time, but held only all together.
        if (action != JobAction::Cancel || id.tasks().isEmpty())
            subjects.append(action == JobAction::Cancel ? jobId : id.whole());
        for (const QStringView range :
             action == JobAction::Cancel ? id.tasks().split(u',', Qt::SkipEmptyParts) : QList<QStringView>())
            subjects.append(id.ofTask(range.toString()));
    }
    subjects.removeDuplicates();
    return controlQuery({(action == JobAction::Cancel ? "qdel "
                          : action == JobAction::Hold ? "qhold "
                                                      : "qrls ") +
                         shellJoin(subjects)});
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
