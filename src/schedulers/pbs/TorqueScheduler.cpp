#include "core/ShellQuote.h"
#include "schedulers/pbs/PbsScheduler.h"

namespace slipway::pbs {

QByteArray TorqueScheduler::detect() const
{
    return "command -v pbsnodes && qstat --version 2>&1 | grep -qi '^version: *[0-9]'";
}

QByteArray TorqueScheduler::describe(const QByteArray &jobIds) const
{
    return "qstat -f -t " + jobIds;
}

Query<void> TorqueScheduler::control(JobAction action, const QStringList &jobIds) const
{
    const QByteArray verb = action == JobAction::Cancel ? "qdel " : action == JobAction::Hold ? "qhold " : "qrls ";
    QByteArrayList commands;
    QStringList wholeJobs;
    for (const QString &jobId : jobIds) {
        if (const JobId id(jobId); id.isTaskSet())
            commands.append(verb + shellJoin({"-t", id.tasks().toString(), id.whole()}));
        else
            wholeJobs.append(jobId);
    }
    if (!wholeJobs.isEmpty())
        commands.append(verb + shellJoin(wholeJobs));
    return controlQuery(commands);
}

Query<QList<PastJob>> TorqueScheduler::pastJobs(TimeWindow window) const
{
    // A log is named for its day by the server's clock, which may be a day off ours.
    const auto day = [](Instant time) { return toLocalDateTime(time).toString("yyyyMMdd").toLatin1(); };
    constexpr std::chrono::hours margin{24};
    const QByteArray script = "cd \"${PBS_HOME:-/var/spool/torque}/server_priv/accounting\" && ls >/dev/null || exit\n"
                              "for log in [12]???????; do [ \"$log\" -lt " +
                              day(window.from - margin) + " ] || [ \"$log\" -gt " + day(window.until + margin) +
                              " ] || grep -aF \";user=$me \" \"$log\"; done; :";
    return {qsub::preamble + script, [this](const CommandOutput &output) -> Result<QList<PastJob>> {
                if (output.status != 0)
                    return fail(ErrorKind::Refused,
                                Tr::tr("Torque's accounting logs cannot be read from your account."),
                                Tr::tr("The history holds only the jobs that Slipway has watched. The cluster's staff "
                                       "can give you your lines of the logs to import."));
                QList<PastJob> jobs = jobsOf(readAccountingLog(QString::fromUtf8(output.out)), {flavour()});
                jobs.removeIf([](const PastJob &job) { return !job.isFinal; });
                return jobs;
            }};
}

} // namespace slipway::pbs
