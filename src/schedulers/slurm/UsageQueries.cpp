// Questions about what jobs used.

#include "core/ShellQuote.h"
#include "core/Tr.h"
#include "schedulers/slurm/Poll.h"
#include "schedulers/slurm/SacctParser.h"
#include "schedulers/slurm/SlurmScheduler.h"
#include "schedulers/slurm/Table.h"

#include <QSet>

namespace slipway::slurm {
namespace {

constexpr auto tooWide = "Too wide";
constexpr int commandNotFound = 127; // The shell says so in the language of the user's account.

QByteArray utc(Instant time)
{
    return toLocalDateTime(time).toUTC().toString("yyyy-MM-ddTHH:mm:ss").toLatin1();
}

std::optional<Error> complaintOf(const CommandOutput &output)
{
    const QString complaint = QString::fromUtf8(output.err).trimmed().section('\n', -1);
    if (output.err.contains(tooWide) || output.err.contains("too large"))
        return Error{ErrorKind::BadInput, Tr::tr("Accounting refuses to list this many jobs at once.")};
    if (output.err.contains("storage is disabled") || output.err.contains("not found") ||
        output.status == commandNotFound)
        return Error{ErrorKind::Refused, Tr::tr("This cluster keeps no accounting."),
                     Tr::tr("The history holds only the jobs that Slipway has watched.")};
    if (output.status != 0 || output.err.contains("Problem talking"))
        return Error{ErrorKind::Unreachable, Tr::tr("Accounting did not answer: %1").arg(complaint)};
    return {};
}

} // namespace

Query<QList<PastJob>> SlurmScheduler::pastJobs(TimeWindow window) const
{
    constexpr int maxJobsAtOnce = 20'000;
    const QByteArrayList columns =
        QByteArray("JobID JobName User Account Partition State ExitCode Submit Start End ElapsedRaw "
                   "Timelimit NTasks ReqMem ReqTRES AllocTRES NodeList TotalCPU MaxRSS AveRSS "
                   "MaxVMSize TRESUsageInTot WorkDir AdminComment")
            .split(' ');
    const Table table(columns);
    // Given a window, sacct leaves out the steps that ended before it, and with them a long job's peak. So the window
    // only finds the ids.
    QByteArray script = "ids=$(TZ=UTC sacct -nXDP -u \"$(id -un)\" -o JobIDRaw -S " + utc(window.from) + " -E " +
                        utc(window.until + Seconds(1)) + ") || exit\n[ \"$ids\" ] || exit 0\n";
    if (window.until - window.from > narrowestAccountingWindow)
        script += "[ $(echo \"$ids\" | wc -l) -le " + QByteArray::number(maxJobsAtOnce) + " ] || { echo " + tooWide +
                  " >&2; exit 1; }\n";
    script += R"sh(echo "$ids" | sort -un | xargs -n 2000 | tr ' ' , | while read -r some; do
sacct -D --noconvert -u "$(id -un)" -j "$some")sh" +
              table.sacctOptions() + " || exit\ndone";

    const auto read = [table](const CommandOutput &output) -> Result<QList<PastJob>> {
        if (const std::optional<Error> complaint = complaintOf(output))
            return fail(*complaint);
        Result<QList<PastJob>> jobs = output.out.isEmpty() ? QList<PastJob>() : SacctParser::read(table, output.out);
        if (jobs)
            jobs->removeIf([](const PastJob &job) { return isWaiting(job.state) || isRefusedSubmission(job); });
        return jobs;
    };
    return {plainOutputPreamble + script, read};
}

Query<QList<Job>> SlurmScheduler::everyonesRuns(TimeWindow window) const
{
    const Table table({"JobID", "User", "State", "Start", "End", "Timelimit", "AllocTRES", "NodeList"});
    const auto read = [table](const CommandOutput &output) -> Result<QList<Job>> {
        if (const std::optional<Error> complaint = complaintOf(output))
            return fail(*complaint);
        return SacctParser::read(table, output.out).map([](const QList<PastJob> &jobs) {
            return QList<Job>(jobs.begin(), jobs.end());
        });
    };
    // The state leaves out those that only waited.
    return {plainOutputPreamble + ("export TZ=UTC\nsacct -aXD -s R --noconvert -S " + utc(window.from) + " -E " +
                                   utc(window.until) + table.sacctOptions()),
            read};
}

Query<QHash<QString, MemoryUse>> SlurmScheduler::memoryInUse(const QList<Job> &running) const
{
    // sstat takes an array's task only by its own number.
    QHash<QString, QString> ids;
    for (const Job &job : running)
        ids.insert(job.extras->rawId.isEmpty() ? job.id : job.extras->rawId, job.id);
    const auto read = [ids](const CommandOutput &output) -> Result<QHash<QString, MemoryUse>> {
        QHash<QString, MemoryUse> uses;
        // One task of an array has the array's own number, for which sstat prints all the tasks a second time.
        QSet<QString> counted;
        for (const QString &line : QString::fromUtf8(output.out).split('\n', Qt::SkipEmptyParts)) {
            const QString number = line.section('.', 0, 0);
            const QString step = ids.value(number, number) + '.' + line.section('|', 0, 0).section('.', 1);
            if (counted.contains(step))
                continue;
            counted.insert(step);
            const QString usage = line.section('|', 1);
            for (const auto &[key, member] :
                 {std::pair(u"mem", &MemoryUse::residentMiB), {u"vmem", &MemoryUse::virtualMiB}}) {
                if (const std::optional<double> mib = parseUsedMiB(tresValue(usage, key))) {
                    std::optional<qint64> &sum = uses[ids.value(number, number)].*member;
                    sum = sum.value_or(0) + qRound64(*mib);
                }
            }
        }
        return uses;
    };
    return {plainOutputPreamble +
                ("timeout 20 sstat -anP --noconvert -o JobID,TRESUsageInTot -j " + shellQuote(ids.keys().join(','))),
            read};
}

} // namespace slipway::slurm
