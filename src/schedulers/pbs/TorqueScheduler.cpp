#include "core/ShellQuote.h"
#include "schedulers/pbs/PbsScheduler.h"

namespace slipway::pbs {

Query<bool> TorqueScheduler::detect() const
{
    return {"command -v pbsnodes && qstat --version 2>&1 | grep -qi '^version: *[0-9]'",
            [](const CommandOutput &output) { return output.status == 0; }};
}

void TorqueScheduler::askOwn(Batch &batch, const PollExtras & /*extras*/) const
{
    // Ended jobs are among the others, for as long as the server's keep_completed says.
    batch.require("nodes", "pbsnodes -a");
}

QByteArray TorqueScheduler::describe(const QByteArray &jobIds) const
{
    return "qstat -f -t " + jobIds;
}

Query<void> TorqueScheduler::control(JobAction action, const QStringList &jobIds) const
{
    const QByteArray verb = action == JobAction::Cancel ? "qdel " : action == JobAction::Hold ? "qhold " : "qrls ";
    QByteArrayList commands;
    for (const QString &jobId : jobIds) {
        const JobId id(jobId);
        commands.append(verb + shellJoin(id.isTaskSet() ? QStringList{"-t", id.tasks().toString(), id.whole()}
                                                        : QStringList{jobId}));
    }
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
                QList<PastJob> jobs = jobsOf(readAccountingLog(QString::fromUtf8(output.out)), {kind()});
                jobs.removeIf([](const PastJob &job) { return !job.isFinal; });
                return jobs;
            }};
}

} // namespace slipway::pbs
