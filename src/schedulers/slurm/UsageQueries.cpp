#include "schedulers/slurm/UsageQueries.h"

#include "core/Tr.h"
#include "schedulers/Batch.h"
#include "schedulers/slurm/Poll.h"
#include "schedulers/slurm/StepFolder.h"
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
    if (output.err.contains(tooWide))
        return Error{ErrorKind::BadInput, Tr::tr("Accounting will not list so much at once.")};
    if (output.err.contains("storage is disabled") || output.err.contains("not found") ||
        output.status == commandNotFound)
        return Error{ErrorKind::Refused, Tr::tr("This cluster keeps no accounting."),
                     Tr::tr("The history holds only the jobs that Slipway has watched.")};
    if (output.status != 0 || output.err.contains("Problem talking"))
        return Error{ErrorKind::Unreachable, Tr::tr("Accounting did not answer: %1").arg(complaint)};
    return {};
}

} // namespace

Query<QList<PastJob>> pastJobsQuery(TimeWindow window)
{
    constexpr int mostJobsAtOnce = 20'000;
    const QByteArrayList columns =
        QByteArray("JobID JobName User Account Partition State ExitCode Submit Start End ElapsedRaw "
                   "Timelimit NTasks ReqMem ReqTRES AllocTRES NodeList TotalCPU MaxRSS AveRSS "
                   "MaxVMSize TRESUsageInTot WorkDir")
            .split(' ');
    const Table table(columns);
    // Given a window, sacct leaves out the steps that ended before it, and with them a long job's peak. So the window
    // only finds the ids.
    QByteArray script = "ids=$(TZ=UTC sacct -nXDP -u \"$(id -un)\" -o JobIDRaw -S " + utc(window.from) + " -E " +
                        utc(window.until + Seconds(1)) + ") || exit\n[ \"$ids\" ] || exit 0\n";
    if (window.until - window.from > narrowestAccountingWindow)
        script += "[ $(echo \"$ids\" | wc -l) -le " + QByteArray::number(mostJobsAtOnce) + " ] || { echo " + tooWide +
                  " >&2; exit 1; }\n";
    script += R"sh(echo "$ids" | sort -un | xargs -n 2000 | tr ' ' , | while read -r some; do
sacct -D --noconvert -u "$(id -un)" -j "$some")sh" +
              table.sacctOptions() + " || exit\ndone";

    const auto read = [table, names = QString::fromLatin1(columns.join(' ')).toLower().split(' ')](
                          const CommandOutput &output) -> Result<QList<PastJob>> {
        if (const std::optional<Error> complaint = complaintOf(output))
            return fail(*complaint);
        QList<PastJob> jobs;
        if (output.out.isEmpty())
            return jobs;
        StepFolder folder([&names](const QStringList &wanted) { return names.indexOf(wanted.first()); },
                          [&jobs](PastJob &&job) {
                              if (!isWaiting(job.state) && !isRefusedSubmission(job.state, job.hostList))
                                  jobs.append(std::move(job));
                          });
        // The headers of later calls have no id, and so are passed over.
        const Result<> listed =
            table.forEachRow(output.out, [&folder](Table::Row row) { std::ignore = folder.take(row); });
        folder.finish();
        return listed.map([&jobs] { return jobs; });
    };
    return {plainOutputPreamble + script, read};
}

Query<QHash<QString, MemoryUse>> memoryInUseQuery()
{
    // sstat takes an array's task only by its own number. It asks every node of a job, so only the oldest are sampled.
    Batch batch;
    batch.require("ids", R"sh(ids=$(squeue -h -u "$(id -un)" -t running -S S -o '%A %i' | head -n 50); echo "$ids")sh");
    batch.attempt("steps", R"sh([ "$ids" ] && timeout 20 sstat -anP --noconvert -o JobID,TRESUsageInTot \
    -j "$(echo "$ids" | cut -d ' ' -f 1 | paste -sd ,)")sh");
    const auto read = [batch](const CommandOutput &output) -> Result<QHash<QString, MemoryUse>> {
        const QHash<QByteArray, Batch::Section> sections = batch.split(output.out);
        QHash<QString, QString> ids;
        for (const QString &line : sections.value("ids").text.split('\n', Qt::SkipEmptyParts))
            ids.insert(line.section(' ', 0, 0), line.section(' ', 1));
        QHash<QString, MemoryUse> uses;
        // One task of an array has the array's own number, for which sstat prints all the tasks a second time.
        QSet<QString> counted;
        for (const QString &line : sections.value("steps").text.split('\n', Qt::SkipEmptyParts)) {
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
    return {plainOutputPreamble + batch.script(), read};
}

} // namespace slipway::slurm
