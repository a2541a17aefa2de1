#include "schedulers/slurm/Poll.h"

#include "core/ShellQuote.h"
#include "core/Tr.h"
#include "core/Units.h"
#include "schedulers/Batch.h"
#include "schedulers/slurm/Clusters.h"
#include "schedulers/slurm/Scontrol.h"
#include "schedulers/slurm/Table.h"
#include "schedulers/slurm/Values.h"

#include <QSet>

namespace slipway::slurm {
namespace {

// squeue and sacct are asked for the same facts in the same order, so that one function reads both.
enum Column {
    Id,
    Name,
    User,
    Account,
    PartitionName,
    State,
    Reason,
    Resources,
    Limit,
    Hosts,
    Submit,
    Start,
    End,
    Exit,
    Folder,
    // Only squeue has these.
    Priority,
    Dependencies,
    Features
};

Table queueTable()
{
    return Table({"JobArrayID", "Name", "UserName", "Account", "Partition", "State", "Reason", "tres-alloc",
                  "TimeLimit", "NodeList", "SubmitTime", "StartTime", "EndTime", "exit_code", "WorkDir", "PriorityLong",
                  "Dependency", "Feature"});
}

Table accountingTable()
{
    return Table({"JobID", "JobName", "User", "Account", "Partition", "State", "State", "AllocTRES", "Timelimit",
                  "NodeList", "Submit", "Start", "End", "ExitCode", "WorkDir"});
}

/// A queue repeats few names many times. Sharing them saves memory, and keeps them in the processor's cache.
class SharedTexts
{
public:
    QString operator()(QStringView text)
    {
        if (const auto known = m_texts.constFind(text); known != m_texts.cend())
            return *known;
        const QString kept = text.toString();
        return *m_texts.insert(kept, kept);
    }

private:
    QHash<QStringView, QString> m_texts; ///< Each key views its value.
};

Job readRow(Table::Row row, const QString &ownUser, SharedTexts &shared)
{
    const Tres tres = parseTres(row[Resources]);
    Job job{.id = row[Id].toString(),
            .name = shared(row[Name]),
            .user = shared(row[User]),
            .account = shared(valueOrEmpty(row[Account])),
            .partition = shared(row[PartitionName]),
            .state = parseJobState(row[State], row[Reason]),
            .reason = shared(valueOrEmpty(row[Reason])),
            .nodeCount = tres.nodes,
            .cpus = tres.cpus,
            .gpus = tres.cpus ? std::optional(tres.gpus) : std::nullopt,
            .memoryMiB = tres.memoryMiB,
            .timeLimit = parseDuration(row[Limit]),
            .hostList = shared(valueOrEmpty(row[Hosts])),
            .submitted = parseTimestamp(row[Submit])};
    setRunTimes(job, row[Start], row[End]);
    if (job.state == JobState::Cancelled)
        job.reason.clear(); // It is why the job once waited.
    if (row[State] == u"COMPLETING")
        job.reason = "Completing";
    if (job.state == JobState::Completed || job.state == JobState::Failed)
        std::tie(job.exitCode, job.signal) = parseExit(row[Exit]);
    if (job.user == ownUser)
        job.workDirectory = row[Folder].toString();
    if (isWaiting(job.state) && row.size() > Dependencies) {
        job.priority = row[Priority].toLongLong();
        job.dependency = valueOrEmpty(row[Dependencies]).toString();
        job.constraint = shared(valueOrEmpty(row[Features]));
    }
    if (!tres.gpuModel.isEmpty())
        job.gpuModel = shared(tres.gpuModel);
    return job;
}

void addFinishedJobs(const Table &table, QByteArrayView output, Snapshot &snapshot, QStringView cluster = {})
{
    QSet<QString> listed;
    for (const Job &job : std::as_const(snapshot.jobs)) {
        if (job.user == snapshot.user)
            listed.insert(job.id);
    }
    SharedTexts shared;
    const Result<> read = table.forEachRow(output, [&](Table::Row row) {
        Job job = readRow(row, snapshot.user, shared);
        job.id = idOn(cluster, job.id);
        job.reason.clear(); // Older versions of sacct have no such column, so the state stands in its place.
        if (!isActive(job.state) && !listed.contains(job.id) && !isRefusedSubmission(job.state, job.hostList))
            snapshot.jobs.append(std::move(job));
    });
    if (!read)
        snapshot.warnings.append(read.error().message);
}

void addJobsElsewhere(const Table &table, const QByteArray &output, Snapshot &snapshot, const QString &cluster)
{
    SharedTexts shared;
    const Result<> read = table.forEachRow(output, [&](Table::Row row) {
        Job job = readRow(row, snapshot.user, shared);
        job.id = idOn(cluster, job.id);
        if (!isRefusedSubmission(job.state, job.hostList))
            snapshot.jobs.append(std::move(job));
    });
    if (!read)
        snapshot.warnings.append(Tr::tr("The cluster %1 did not list your jobs.").arg(cluster));
}

void readAssociations(const QString &text, const QString &defaultAccount, Snapshot &snapshot)
{
    for (const QString &line : text.split('\n', Qt::SkipEmptyParts)) {
        snapshot.accounts.append(line.section('|', 0, 0));
        snapshot.qos += parseList(line.section('|', 1));
    }
    for (QStringList *names : {&snapshot.accounts, &snapshot.qos}) {
        names->sort();
        names->removeDuplicates();
    }
    if (snapshot.accounts.removeOne(defaultAccount))
        snapshot.accounts.prepend(defaultAccount);
}

bool controllerDidNotAnswer(const QByteArray &complaint)
{
    return complaint.contains("timed out") || complaint.contains("Unable to contact") ||
           complaint.contains("slurm_load_");
}

} // namespace

bool isRefusedSubmission(JobState state, QStringView hostList)
{
    return state == JobState::Failed && valueOrEmpty(hostList).isEmpty();
}

QString accountingFailure(const QString &complaint)
{
    const bool hasNone = complaint.contains("disabled") || complaint.contains("not found");
    return hasNone ? QString()
                   : Tr::tr("Slurm's accounting did not answer: %1").arg(complaint.trimmed().section('\n', -1));
}

Query<Snapshot> pollQuery(const PollExtras &extras)
{
    const Table queue = queueTable();
    const Table accounting = accountingTable();
    Batch batch;
    batch.require("user", "id -un");
    // The jobs first, so that one which has just started is never shown on a node that looks empty.
    batch.require("queue", "squeue --all --states=all" + queue.squeueOptions());
    // scontrol can show one job or all, so only a few of the user's are asked about.
    batch.attempt("gpus",
                  R"sh(squeue -h -u "$(id -un)" -t running -O JobID:' ',tres-alloc:' ',tres-per-node:' ',tres-per-job: |
grep gpu | head -n 20 | while read -r job rest; do scontrol -d -o show job "$job"; done)sh");
    batch.require("nodes", "scontrol -d -o show node");
    batch.require("partitions", "scontrol -o show partition");
    batch.attempt("reservations", "scontrol -o show reservation");
    const ClusterLoop others;
    const QByteArray usedClusters =
        "$(find " + QByteArray(usedClustersFolder) + R"sh( -type f -mtime -90 -printf '%f\n'))sh";
    const QByteArray mineThere = R"sh( -M "$cluster" -u "$(id -un)")sh";
    batch.attempt("elsewhere", others.script(usedClusters, "timeout 10 squeue --all --states=all" + mineThere +
                                                               queue.squeueOptions()));
    if (extras.settings) {
        batch.attempt("settings", R"sh(config=$(scontrol show config) && echo "$config")sh");
        batch.attempt("accounts", R"sh(own=$(echo "$config" | sed -n 's/^ClusterName *= *//p')
sacctmgr -nP show associations where user="$(id -un)" ${own:+cluster="$own"} format=account,qos)sh");
        batch.attempt("default", R"sh(sacctmgr -nP show user "$(id -un)" format=defaultaccount)sh");
        batch.attempt("groups", "id -Gn");
    }
    if (extras.finishedWithin) {
        const QByteArray finished =
            " -X -S now-" + QByteArray::number(extras.finishedWithin->count()) + accounting.sacctOptions();
        batch.attemptKeepingComplaint("finished", "sacct -u \"$(id -un)\"" + finished);
        batch.attempt("finished-elsewhere", others.script(usedClusters, "timeout 10 sacct" + mineThere + finished));
    }
    batch.require("time", "date +%s");

    const auto read = [=](const CommandOutput &output) -> Result<Snapshot> {
        // squeue can time out with status 0 and no rows, which must not be read as an empty queue.
        if (output.status != 0 || controllerDidNotAnswer(output.err))
            return fail(ErrorKind::Unreachable,
                        Tr::tr("Slurm did not answer: %1").arg(QString::fromUtf8(output.err).trimmed()));

        const QHash<QByteArray, Batch::Section> sections = batch.split(output.out, "queue");
        const std::optional<Instant> time = parseTimestamp(sections.value("time").text);
        if (!time)
            return fail(ErrorKind::Unreachable, Tr::tr("Slurm's answer is incomplete."));
        Snapshot snapshot{.time = *time, .user = sections.value("user").text.trimmed()};
        for (const char *name : {"nodes", "partitions", "reservations", "settings"})
            readScontrol(sections.value(name).text, snapshot);
        readAssociations(sections.value("accounts").text, sections.value("default").text.trimmed(), snapshot);
        snapshot.groups = sections.value("groups").text.simplified().split(' ', Qt::SkipEmptyParts);

        constexpr qsizetype roomForFinishedJobs = 1000;
        const QByteArrayView rows = sections.value("queue").bytes;
        snapshot.jobs.reserve(rows.count('\n') + roomForFinishedJobs);
        SharedTexts shared;
        const Result<> listed = queue.forEachRow(rows, [&](Table::Row row) {
            Job job = readRow(row, snapshot.user, shared);
            if (isActive(job.state) || (job.user == snapshot.user && !isRefusedSubmission(job.state, job.hostList)))
                snapshot.jobs.append(std::move(job));
        });
        if (!listed)
            return fail(listed.error());
        snapshot.ownGpus = readGpuHoldings(sections.value("gpus").text);
        for (const auto &[cluster, listing] : others.split(sections.value("elsewhere").bytes))
            addJobsElsewhere(queue, listing, snapshot, cluster);
        const Batch::Section finished = sections.value("finished");
        if (finished.succeeded) {
            addFinishedJobs(accounting, finished.bytes, snapshot);
            for (const auto &[cluster, listing] : others.split(sections.value("finished-elsewhere").bytes))
                addFinishedJobs(accounting, listing, snapshot, cluster);
        } else if (const QString failure = accountingFailure(finished.text);
                   sections.contains("finished") && !failure.isEmpty()) {
            snapshot.accountingProblem = Tr::tr("Finished jobs may be missing. %1").arg(failure);
        }
        return snapshot;
    };
    return {plainOutputPreamble + batch.script(), read};
}

Query<QList<Job>> finishedJobsQuery(const QStringList &jobIds)
{
    const Table accounting = accountingTable();
    const QMap<QString, QStringList> ids = byCluster(jobIds);
    Batch batch;
    for (const auto &[cluster, own] : ids.asKeyValueRange())
        batch.attempt("on-" + cluster.toUtf8(), '(' + switchTo(cluster) + plainOutputPreamble +
                                                    "sacct -X -u \"$(id -un)\" -j " + shellQuote(own.join(',')) +
                                                    accounting.sacctOptions() + ')');
    return {batch.script(), [=](const CommandOutput &output) -> Result<QList<Job>> {
                const QHash<QByteArray, Batch::Section> sections = batch.split(output.out);
                Snapshot found;
                for (const QString &cluster : ids.keys())
                    addFinishedJobs(accounting, sections.value("on-" + cluster.toUtf8()).bytes, found, cluster);
                return found.jobs;
            }};
}

} // namespace slipway::slurm
