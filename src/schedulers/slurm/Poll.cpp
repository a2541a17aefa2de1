#include "schedulers/slurm/Poll.h"

#include "core/Tr.h"
#include "core/Units.h"
#include "schedulers/Batch.h"
#include "schedulers/slurm/Clusters.h"
#include "schedulers/slurm/LogPath.h"
#include "schedulers/slurm/Scontrol.h"
#include "schedulers/slurm/SlurmScheduler.h"
#include "schedulers/slurm/Table.h"
#include "schedulers/slurm/Values.h"

namespace slipway::slurm {
namespace {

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
    Priority,
    Dependencies,
    Features,
    RawId,
    QosName,
    Restarts,
    ReservationName,
    Licences,
    GresPerJob,
    GresPerNode,
    GresPerTask,
    Tasks,
    // Only in a poll of the user's own jobs.
    Output,
    Errors
};

Table queueTable()
{
    return Table({"JobArrayID",    "Name",          "UserName",   "Account",      "Partition",  "State",
                  "Reason",        "tres-alloc",    "TimeLimit",  "NodeList",     "SubmitTime", "StartTime",
                  "EndTime",       "exit_code",     "WorkDir",    "PriorityLong", "Dependency", "Feature",
                  "JobID",         "QOS",           "RestartCnt", "Reservation",  "Licenses",   "tres-per-job",
                  "tres-per-node", "tres-per-task", "NumTasks"});
}

/// A queue repeats few names many times. Sharing them saves memory, and keeps them in the processor's cache.
class SharedTexts
{
public:
    QString operator()(QStringView text, Column column)
    {
        QHash<QStringView, QString> &texts = m_texts.at(column);
        if (const auto known = texts.constFind(text); known != texts.cend())
            return *known;
        const QString kept = text.toString();
        return *texts.insert(kept, kept);
    }

    /// Of a constraint, a GPU model, a reservation and licences.
    Sparse<JobExtras> extras(const std::array<QStringView, 4> &texts)
    {
        if (const auto known = m_extras.find(texts); known != m_extras.end())
            return known->second;
        const Sparse<JobExtras> kept =
            JobExtras{texts[0].toString(), texts[1].toString(), texts[2].toString(), texts[3].toString()};
        return m_extras[{kept->constraint, kept->gpuModel, kept->reservation, kept->licences}] = kept;
    }

private:
    // Each key views its value.
    std::array<QHash<QStringView, QString>, Errors> m_texts; ///< By column, since most columns have few.
    std::map<std::array<QStringView, 4>, Sparse<JobExtras>> m_extras;
};

Job readRow(Table::Row row, const QString &ownUser, SharedTexts &shared)
{
    const Tres tres = parseTres(row[Resources]);
    Job job{.id = row[Id].toString(),
            .name = shared(row[Name], Name),
            .user = shared(row[User], User),
            .account = shared(valueOrEmpty(row[Account]), Account),
            .partition = shared(row[PartitionName], PartitionName),
            .state = parseJobState(row[State], row[Reason]),
            .reason = shared(valueOrEmpty(row[Reason]), Reason),
            .nodeCount = tres.nodes,
            .cpus = tres.cpus,
            .gpus = tres.cpus ? std::optional(tres.gpus) : std::nullopt,
            .memoryMiB = tres.memoryMiB,
            .timeLimit = parseDuration(row[Limit]),
            .hostList = shared(valueOrEmpty(row[Hosts]), Hosts),
            .submitted = parseTimestamp(row[Submit])};
    job.qos = shared(valueOrEmpty(row[QosName]), QosName);
    job.restarts = parseCount(row[Restarts]);
    job.extras = shared.extras({isWaiting(job.state) ? valueOrEmpty(row[Features]) : QStringView(), tres.gpuModel,
                                valueOrEmpty(row[ReservationName]), valueOrEmpty(row[Licences])});
    setRunTimes(job, row[Start], row[End]);
    if (job.state == JobState::Cancelled)
        job.reason.clear(); // It is why the job once waited.
    if (row[State] == u"COMPLETING")
        job.reason = "Completing";
    if (job.state == JobState::Completed || job.state == JobState::Failed)
        std::tie(job.exitCode, job.signal) = parseExit(row[Exit]);
    if (job.user == ownUser)
        job.workDirectory = row[Folder].toString();
    if (job.user == ownUser && job.state == JobState::Running && !job.arrayId().isEmpty())
        job.extras.set(&JobExtras::rawId, row[RawId].toString());
    if (isWaiting(job.state)) {
        job.priority = row[Priority].toLongLong();
        job.extras.set(&JobExtras::dependency, valueOrEmpty(row[Dependencies]).toString());
    }
    addUntrackedGpus(job, {row[GresPerJob], row[GresPerNode], row[GresPerTask], row[Tasks]});
    return job;
}

void addJobsElsewhere(const Table &table, const QByteArray &output, Snapshot &snapshot, const QString &cluster)
{
    SharedTexts shared;
    const Result<> read = table.forEachRow(output, [&](Table::Row row) {
        Job job = readRow(row, snapshot.user, shared);
        job.id = idOn(cluster, job.id);
        if (!isRefusedSubmission(job))
            snapshot.jobs.append(std::move(job));
    });
    if (!read)
        snapshot.warnings.append(Tr::tr("The cluster %1 did not list your jobs.").arg(cluster));
}

/// Several times as fast as QByteArrayView::count(), which looks at one byte at a time.
qsizetype lineCount(QByteArrayView text)
{
    qsizetype count = 0;
    for (qsizetype end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1))
        ++count;
    return count;
}

bool controllerDidNotAnswer(const QByteArray &complaint)
{
    // Where the site hides its partitions, squeue says so and still lists the jobs.
    const QByteArray rest = QByteArray(complaint).replace("slurm_load_partitions: Access/permission denied", "");
    return rest.contains("timed out") || rest.contains("Unable to contact") || rest.contains("slurm_load_");
}

} // namespace

bool isRefusedSubmission(const Job &job)
{
    const bool hasWaited = job.submitted && job.ended > *job.submitted + Seconds(1);
    return job.state == JobState::Failed && job.hostList.isEmpty() && !hasWaited;
}

Query<Snapshot> SlurmScheduler::poll(const PollRequest &request) const
{
    const bool isWhole = request.scope == PollScope::Cluster;
    const Table queue(queueTable().columns() + (isWhole ? QByteArrayList() : QByteArrayList{"StdOut", "StdErr"}));
    const QByteArray own = R"sh( -u "$(id -un)")sh";
    Batch batch;
    batch.require("user", "id -un");
    batch.attempt("groups", "id -Gn");
    batch.attempt("home", "printf %s \"$HOME\"");
    // The jobs first, so that one which has just started is never shown on a node that looks empty.
    batch.require("queue", "squeue --all --states=all" + queue.squeueOptions() + (isWhole ? "" : own));
    if (isWhole && request.wantsLayout) {
        batch.attemptKeepingComplaint("nodes", "scontrol --all -d -o show node");
        batch.attemptKeepingComplaint("partitions", "scontrol --all -o show partition");
        batch.attempt("reservations", "scontrol -o show reservation");
    }
    if (isWhole && request.wantsConfig)
        batch.attempt("settings", "scontrol show config");
    const ClusterLoop others;
    batch.attempt("elsewhere", others.script(usedClusters, "timeout 10 squeue --all --states=all -M \"$cluster\"" +
                                                               own + queue.squeueOptions()));
    batch.require("time", "date +%s");

    const auto read = [=](const CommandOutput &output) -> Result<Snapshot> {
        // squeue can time out with status 0 and no rows, which must not be read as an empty queue.
        if (output.status != 0 || controllerDidNotAnswer(output.err))
            return fail(ErrorKind::Unreachable,
                        Tr::tr("Slurm did not answer: %1").arg(QString::fromUtf8(output.err).trimmed()));

        QHash<QByteArray, Batch::Section> sections = batch.split(output.out, "queue");
        const std::optional<Instant> time = parseTimestamp(sections.value("time").text);
        if (!time)
            return fail(ErrorKind::Unreachable, Tr::tr("Slurm's answer is incomplete."));
        Snapshot snapshot{.time = *time, .user = sections.value("user").text.trimmed()};
        for (const char *name : {"nodes", "partitions"}) {
            const Batch::Section section = sections.value(name, {true});
            sections.remove(name); // The text of many nodes need not stay in memory while the jobs are read.
            if (section.succeeded)
                readScontrol(section.text, snapshot);
            else if (section.text.contains("permission denied", Qt::CaseInsensitive))
                snapshot.hidesLayout = true;
            else
                return fail(ErrorKind::Unreachable,
                            Tr::tr("Slurm did not answer: %1").arg(section.text.trimmed().section('\n', -1)));
        }
        for (const char *name : {"reservations", "settings"})
            readScontrol(sections.value(name).text, snapshot);
        snapshot.home = sections.value("home").text;
        snapshot.groups = sections.value("groups").text.simplified().split(' ', Qt::SkipEmptyParts);

        constexpr qsizetype roomForFinishedJobs = 1000;
        const QByteArrayView rows = sections.value("queue").bytes;
        snapshot.jobs.reserve(lineCount(rows) + roomForFinishedJobs);
        SharedTexts shared;
        const Result<> listed = queue.forEachRow(rows, [&](Table::Row row) {
            Job job = readRow(row, snapshot.user, shared);
            if (const auto logs =
                    isWhole ? std::nullopt
                            : logPathsIn(row[Output], row[Errors],
                                         {.rawId = row[RawId].toString(), .workDirectory = job.workDirectory}))
                snapshot.ownLogs.insert(JobId(job.id).number().toString(), *logs);
            if (isActive(job.state) || (job.user == snapshot.user && !isRefusedSubmission(job)))
                snapshot.jobs.append(std::move(job));
        });
        if (!listed)
            return fail(listed.error());
        for (const auto &[cluster, listing] : others.split(sections.value("elsewhere").bytes))
            addJobsElsewhere(queue, listing, snapshot, cluster);
        return snapshot;
    };
    return {plainOutputPreamble + batch.script(), read};
}

} // namespace slipway::slurm
