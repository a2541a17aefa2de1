#include "schedulers/slurm/Accounting.h"

#include "core/ShellQuote.h"
#include "core/Tr.h"
#include "schedulers/Batch.h"
#include "schedulers/slurm/Clusters.h"
#include "schedulers/slurm/Policy.h"
#include "schedulers/slurm/Poll.h"
#include "schedulers/slurm/SacctParser.h"
#include "schedulers/slurm/SlurmScheduler.h"

namespace slipway::slurm {
namespace {

Table jobTable()
{
    return Table({"JobID", "JobName", "User", "Account", "Partition", "State", "AllocTRES", "Timelimit", "NodeList",
                  "Submit", "Start", "End", "ExitCode", "WorkDir", "QOS"});
}

QList<Job> finishedJobsIn(const Table &table, QByteArrayView output, QStringView cluster = {})
{
    QList<Job> jobs;
    for (const PastJob &job : SacctParser::read(table, output).value_or(QList<PastJob>())) {
        if (!isActive(job.state) && !isRefusedSubmission(job))
            jobs.emplaceBack(job).id = idOn(cluster, job.id);
    }
    return jobs;
}

} // namespace

QString accountingFailure(const QString &complaint)
{
    const bool hasNone = complaint.contains("disabled") || complaint.contains("not found");
    return hasNone ? QString()
                   : Tr::tr("Slurm's accounting did not answer: %1").arg(complaint.trimmed().section('\n', -1));
}

Query<Accounting> SlurmScheduler::accounting(Seconds finishedWithin, bool wantsPolicy) const
{
    const Table table = jobTable();
    const QByteArray options =
        R"sh( -X -u "$(id -un)" -S now-)sh" + QByteArray::number(finishedWithin.count()) + table.sacctOptions();
    const ClusterLoop others;
    Batch batch;
    batch.attemptKeepingComplaint("finished", "sacct" + options);
    batch.attempt("elsewhere", others.script(usedClusters, "timeout 10 sacct -M \"$cluster\"" + options));
    if (wantsPolicy)
        askForPolicy(batch);
    const auto read = [=](const CommandOutput &output) -> Result<Accounting> {
        const QHash<QByteArray, Batch::Section> sections = batch.split(output.out);
        const Batch::Section finished = sections.value("finished");
        if (const QString failure = accountingFailure(finished.text); !finished.succeeded && !failure.isEmpty())
            return fail(ErrorKind::Unreachable, failure);
        Accounting accounting{finishedJobsIn(table, finished.bytes)};
        for (const auto &[cluster, listing] : others.split(sections.value("elsewhere").bytes))
            accounting.finishedJobs += finishedJobsIn(table, listing, cluster);
        if (wantsPolicy)
            accounting.policy = policyIn(sections);
        return accounting;
    };
    return {plainOutputPreamble + batch.script(), read};
}

Query<QList<Job>> SlurmScheduler::finishedJobs(const QStringList &jobIds) const
{
    const Table table = jobTable();
    const QMap<QString, QStringList> ids = byCluster(jobIds);
    Batch batch;
    for (const auto &[cluster, own] : ids.asKeyValueRange())
        batch.attempt("on-" + cluster.toUtf8(), '(' + switchTo(cluster) + plainOutputPreamble +
                                                    "sacct -X -u \"$(id -un)\" -j " + shellQuote(own.join(',')) +
                                                    table.sacctOptions() + ')');
    return {batch.script(), [=](const CommandOutput &output) {
                const QHash<QByteArray, Batch::Section> sections = batch.split(output.out);
                QList<Job> jobs;
                for (const QString &cluster : ids.keys())
                    jobs += finishedJobsIn(table, sections.value("on-" + cluster.toUtf8()).bytes, cluster);
                return jobs;
            }};
}

} // namespace slipway::slurm
