#include "schedulers/gridengine/GridEngineScheduler.h"

#include "core/ShellQuote.h"
#include "schedulers/LogPattern.h"
#include "schedulers/Modules.h"
#include "schedulers/gridengine/Accounting.h"
#include "schedulers/gridengine/Listings.h"
#include "schedulers/gridengine/Quotas.h"
#include "schedulers/gridengine/Values.h"
#include "schedulers/qsub/Allocation.h"
#include "schedulers/qsub/Values.h"

#include <QRegularExpression>
#include <QSet>

namespace slipway::gridengine {
namespace {

constexpr auto ownIds = R"sh($(qstat -u "$me" | awk '$1 ~ /^[0-9]+$/ && !seen[$1]++ { printf "%s,", $1 }'))sh";

/// Without the environment, which is private and may hold bytes that XML does not allow.
QByteArray describe(const QByteArray &numbers)
{
    return "ids=" + numbers +
           R"sh(; [ -z "$ids" ] || qstat -xml -j "$ids" | sed '/<JB_env_list>/,/<\/JB_env_list>/d')sh";
}

QByteArray numberOf(const QString &jobId)
{
    return shellQuote(JobId(jobId).number().toString());
}

QList<JobDetails> detailsIn(const QString &xml)
{
    return qsub::readXml(xml).map(readJobDetails).value_or(QList<JobDetails>());
}

void addDetails(const QList<JobDetails> &own, Snapshot &snapshot)
{
    QHash<QStringView, const JobDetails *> byNumber;
    for (const JobDetails &details : own)
        byNumber.insert(details.job.id, &details);
    for (Job &job : snapshot.jobs) {
        const JobDetails *details = byNumber.value(JobId(job.id).number());
        if (!details)
            continue;
        job.submitted = details->job.submitted;
        job.workDirectory = details->job.workDirectory;
        const Instant *begin = details->request.begin ? std::get_if<Instant>(&*details->request.begin) : nullptr;
        if (job.state == JobState::Pending && job.reason.isEmpty() && begin && *begin > snapshot.time) {
            job.reason = "BeginTime";
            job.extras.set(&JobExtras::expectedStart, *begin);
        } else if (isWaiting(job.state) && (job.reason.isEmpty() || job.reason == "Error") &&
                   !details->message.isEmpty()) {
            job.reason = details->message.contains("max_aj_instances") ? "JobArrayTaskLimit" : details->message;
        }
    }
}

/// Of a task that is listed twice, the first row counts.
QList<TaskLog> logsOf(const QList<Job> &tasks, const LogPaths &paths, LogStream stream, const QString &folder)
{
    QList<TaskLog> logs;
    QSet<QString> seen;
    for (const Job &task : tasks) {
        if (seen.contains(task.id))
            continue;
        seen.insert(task.id);
        const JobId id(task.id);
        QString pattern = paths.of(stream);
        if (pattern.isEmpty() || pattern.endsWith('/'))
            pattern += qsub::defaultLogName(stream == LogStream::Error && !paths.error.isEmpty() ? 'e' : 'o',
                                            !id.tasks().isEmpty());
        logs.append({task.id, expandLogPattern(pattern, {task.id, id.number().toString(), task.name, task.user,
                                                         task.hostList, folder})});
    }
    return logs;
}

/// A job that names no queue may run in any.
void addAnyQueue(Snapshot &snapshot)
{
    Partition any{.name = anyQueue,
                  .description = QT_TRANSLATE_NOOP("Data", "Any queue that can run the job"),
                  .isDefault = true};
    std::ranges::transform(snapshot.layout.nodes, std::back_inserter(any.nodes), &Node::name);
    snapshot.layout.partitions.append(any);
    snapshot.layout.linkNodesToPartitions();
}

} // namespace

QByteArray GridEngineScheduler::detect() const
{
    return "command -v qhost && qstat -xml -u \"$(id -un)\" | grep -q '<job_info'";
}

Query<Snapshot> GridEngineScheduler::poll(const PollRequest &request) const
{
    Batch batch;
    askWhoAndWhen(batch);
    const QByteArray users = request.scope == PollScope::OwnJobs ? "\"$me\"" : "'*'";
    // First, since only the details have a running job's submit time, and it may end between the two commands.
    batch.attempt("own", describe(ownIds));
    batch.require("queues", "qstat -xml -r -u " + users + " -f -F num_proc,m_socket,mem_total,h_rt," +
                                gpuNames.join(',').toLatin1());
    batch.attempt("complexes", "qconf -sc");
    if (request.scope == PollScope::Cluster) {
        batch.attempt("environments", "qconf -spl");
        batch.attempt("allowed", "qselect -U \"$me\" | sed 's/@.*//' | sort -u");
    }
    const auto read = [=, this](const CommandOutput &output) -> Result<Snapshot> {
        const QHash<QByteArray, Batch::Section> sections = batch.split(output.out);
        const Result<qsub::XmlElement> listing = qsub::readXml(sections.value("queues").text);
        if (output.status != 0 || !listing || listing->name != "job_info")
            return noAnswer(output);
        Snapshot snapshot = readWhoAndWhen(sections);
        static const QRegularExpression perSlot("^(" + gpuNames.join('|') + R"()(\s+\S+){4}\s+YES)",
                                                QRegularExpression::MultilineOption);
        readQueueListing(*listing, Qt::UTC, sections.value("complexes").text.contains(perSlot), snapshot);
        addDetails(detailsIn(sections.value("own").text), snapshot);
        qsub::chargeJobsToNodes(snapshot);
        snapshot.layout.parallelEnvironments = sections.value("environments").text.split('\n', Qt::SkipEmptyParts);
        allowAnyArrayIndex(snapshot.layout.config);
        const QStringList allowed = sections.value("allowed").text.split('\n', Qt::SkipEmptyParts);
        for (Partition &queue : snapshot.layout.partitions) {
            if (!allowed.isEmpty() && !allowed.contains(queue.name))
                queue.deniedUsers.append(snapshot.user);
        }
        addAnyQueue(snapshot);
        return snapshot;
    };
    return {qsub::preamble + batch.script(), read};
}

Query<Accounting> GridEngineScheduler::accounting(Seconds finishedWithin, bool wantsPolicy) const
{
    Batch batch;
    // qacct chooses by a job's start, so a week is allowed for its run.
    batch.attempt("jobs", "qacct -o \"$me\" -j -d " + QByteArray::number(finishedWithin.count() / 86400 + 7));
    if (wantsPolicy)
        batch.attempt("quotas", "echo \"$me\"; qconf -srqs; qconf -ssconf; qconf -sconf");
    return {qsub::preamble + batch.script(), [=](const CommandOutput &output) {
                const QHash<QByteArray, Batch::Section> sections = batch.split(output.out);
                const QList<PastJob> jobs = readAccounting(sections.value("jobs").text, Qt::UTC);
                Accounting accounting{{jobs.begin(), jobs.end()}};
                if (const QString quotas = sections.value("quotas").text; wantsPolicy)
                    accounting.policy = SitePolicy{.quotas = readQuotas(quotas, quotas.section('\n', 0, 0))};
                return accounting;
            }};
}

Query<DryRun> GridEngineScheduler::dryRun(const JobScript &script) const
{
    const auto read = [this](const CommandOutput &output) -> Result<DryRun> {
        const QString message = QString::fromUtf8(output.out).remove("Exiting.").trimmed();
        if (message.contains("verification: no suitable"))
            return DryRun{DryRun::Verdict::NoNodes, message};
        if (message.contains("rejected") || message.contains("unknown"))
            return DryRun{DryRun::Verdict::Refused, message};
        if (message.contains("verification: found"))
            return DryRun{DryRun::Verdict::Accepted, message};
        return noAnswer({output.status, {}, output.out});
    };
    return {terminalEnvironment() + "printf %s " + shellQuote(script.text) + " | LC_ALL=C timeout 20 qsub -w v 2>&1",
            read, "qsub -w v (its script is withheld)"};
}

void GridEngineScheduler::reconcile(Snapshot &snapshot, const Snapshot & /*previous*/) const
{
    for (Job &job : snapshot.jobs) {
        job.partition = job.partition.isEmpty() ? anyQueue : job.partition;
        if (const Partition *queue = job.timeLimit ? nullptr : snapshot.layout.findPartition(job.partition))
            job.timeLimit = queue->maxTime;
    }
}

Scheduler::ReasonTable GridEngineScheduler::waitReasons() const
{
    using enum WaitReason;
    return {{"cannot run .*offers only|cannot run in PE|.*is full", Resources},
            {"Error", LaunchError},
            {".*(has reached|would exceed|exceeds limit)", UsageLimit},
            {"cannot run", Resources}};
}

QStringList GridEngineScheduler::submitOptions(const QString & /*script*/, const QString &tag) const
{
    return {"-terse", "-ac", "slipway=" + tag};
}

QByteArray GridEngineScheduler::findInQueue(const QString &tag) const
{
    return "qstat -u \"$me\" >/dev/null || exit\n" + describe(ownIds) + " | awk -F '[<>]' -v tag=" + shellQuote(tag) +
           R"sh( '$2 == "JB_job_number" { id = $3 } $2 == "VA_value" && $3 == tag { print id; exit }')sh";
}

Query<void> GridEngineScheduler::control(JobAction action, const QStringList &jobIds) const
{
    QStringList subjects;
    for (const QString &jobId : jobIds)
        subjects += qsub::rangeByRange(jobId);
    const QByteArray words = shellJoin(subjects);
    // A job that failed to start is held by its error state.
    return controlQuery({action == JobAction::Cancel ? "qdel " + words
                         : action == JobAction::Hold ? "qhold " + words
                                                     : "{ qmod -cj " + words + " >/dev/null; qrls " + words + "; }"});
}

Query<void> GridEngineScheduler::update(const QString &jobId, const JobChange &change) const
{
    QStringList words;
    if (change.partition)
        words += {"-q", *change.partition == anyQueue ? "*" : *change.partition};
    if (change.dependencies) {
        QStringList ids;
        std::ranges::transform(*change.dependencies, std::back_inserter(ids), &Dependency::jobId);
        words += {"-hold_jid", ids.isEmpty() ? "0" : ids.join(',')};
    }
    if (change.maxConcurrent)
        words += {"-tc", QString::number(*change.maxConcurrent)};
    const QByteArray command = "qalter " + shellJoin(words) + ' ';
    if (!change.timeLimit)
        return controlQuery({command + numberOf(jobId)});
    // The new list takes the place of all the job's resources, so the others are given again.
    return controlQuery({"{ shown=$(qstat -j " + numberOf(jobId) + R"sh() && others=$(echo "$shown" |
sed -n 's/^hard[ _]resource_list: *//p' | tr , '\n' | grep -v '^h_rt=' | tr '\n' ,) && )sh" +
                         command + "-l \"${others}h_rt=" + QByteArray::number(change.timeLimit->count()) + "\" " +
                         numberOf(jobId) + "; }"});
}

Query<QList<TaskLog>> GridEngineScheduler::locateLogs(const QString &jobId, LogStream stream,
                                                      const std::optional<KeptLogs> &kept) const
{
    Batch batch;
    batch.require("own", "qstat -xml -r -u \"$me\"");
    batch.attempt("job", describe(numberOf(jobId)));
    // qacct reads its whole file, so a job that is running is not looked for there.
    batch.attempt("ended",
                  "qstat -u \"$me\" -s r | awk -v id=" + numberOf(jobId) +
                      " -v task=" + shellQuote(JobId(jobId).tasks().toString()) +
                      R"sh( '$1 == id && (NF < 10 || $10 == task) { found = 1 } END { exit !found }' || qacct -j )sh" +
                      numberOf(jobId));
    askForJobNote(batch, jobId);

    const auto read = [=, this](const CommandOutput &output) -> Result<QList<TaskLog>> {
        const QHash<QByteArray, Batch::Section> sections = batch.split(output.out);
        if (output.status != 0)
            return noAnswer(output);
        Snapshot known;
        readQueueListing(qsub::readXml(sections.value("own").text).value_or(qsub::XmlElement()), Qt::UTC, false, known);
        const QList<PastJob> ended = readAccounting(sections.value("ended").text, Qt::UTC);
        known.jobs += QList<Job>(ended.rbegin(), ended.rend());
        const QList<JobDetails> details = detailsIn(sections.value("job").text);
        const std::optional<qsub::JobNote> note = readJobNote(sections.value("kept").bytes);
        known.jobs += kept ? kept->tasks : QList<Job>();
        known.jobs.removeIf([&jobId](const Job &job) { return !job.belongsTo(jobId) || !job.started; });
        if (known.jobs.isEmpty() && details.isEmpty() && !note && !kept)
            return unknownJob(jobId);

        // Accounting has no paths, so for an ended job that Slipway never saw the defaults are all that there is to go
        // by.
        JobRequest request = !details.isEmpty()
                                 ? details.first().request
                                 : m_dialect.inspect(note ? QString::fromUtf8(note->script) : QString()).request;
        if (details.isEmpty() && !note && kept)
            request = {.workDirectory = kept->folder, .outputPath = kept->paths.output, .errorPath = kept->paths.error};
        const QString home = sections.value("home").text;
        QString folder = request.workDirectory == homeFolder ? home : request.workDirectory;
        if (!folder.startsWith('/'))
            folder = (note ? note->submitFolder : home) + (folder.isEmpty() ? QString() : '/' + folder);
        return logsOf(known.jobs, {request.outputPath.replace("$HOME", home), request.errorPath.replace("$HOME", home)},
                      stream, folder);
    };
    return {qsub::preamble + batch.script(), read};
}

Query<QString> GridEngineScheduler::logWithin(const QString &path, const QString &jobId, LogStream stream) const
{
    if (path.isEmpty() || path.section('/', -1).contains(JobId(jobId).number()))
        return {};
    // Where errors are joined to the output, they have no file of their own.
    const QByteArray id = shellQuote(jobId);
    return {"path=" + shellQuote(path) + R"sh(; [ -d "$path" ] || { printf %s "$path"; exit; }; for file in )sh" +
                (stream == LogStream::Error ? R"("$path"/*.e)" + id : QByteArray()) + R"( "$path"/*.o)" + id +
                R"sh(; do [ ! -f "$file" ] || { printf %s "$file"; exit; }; done)sh",
            [](const CommandOutput &output) -> Result<QString> { return QString::fromUtf8(output.out); }};
}

Query<JobRecord> GridEngineScheduler::fetchRecord(const QString &jobId) const
{
    return {qsub::preamble + describe(numberOf(jobId)), [](const CommandOutput &output) {
                const QList<JobDetails> details = detailsIn(QString::fromUtf8(output.out));
                return JobRecord{details.isEmpty() ? std::nullopt : std::optional(details.first().request)};
            }};
}

Query<JobSource> GridEngineScheduler::fetchSource(const QString &jobId) const
{
    const Query<JobRecord> record = fetchRecord(jobId);
    return {record.script, [record](const CommandOutput &output) {
                return record.read(output).map([](const JobRecord &found) {
                    return found.request
                               ? JobSource{.logs = LogPaths{found.request->outputPath, found.request->errorPath}}
                               : JobSource();
                });
            }};
}

Query<QList<Job>> GridEngineScheduler::finishedJobs(const QStringList &jobIds) const
{
    // One pass over the accounting file, however many jobs are asked about.
    return {qsub::preamble + QByteArray("qacct -o \"$me\" -j"), [jobIds](const CommandOutput &output) {
                QList<Job> jobs;
                for (const PastJob &job : readAccounting(QString::fromUtf8(output.out), Qt::UTC)) {
                    if (std::ranges::any_of(jobIds, [&job](const QString &id) { return job.belongsTo(id); }))
                        jobs.append(job);
                }
                return jobs;
            }};
}

Query<QList<PastJob>> GridEngineScheduler::pastJobs(TimeWindow window) const
{
    constexpr std::chrono::days longestRun{31};
    return {qsub::preamble +
                ("qacct -o \"$me\" -b " + qsub::momentLiteral(std::max(window.from - longestRun, fromEpoch(86400)))) +
                " -e " + qsub::momentLiteral(window.until) + " -j",
            [window](const CommandOutput &output) -> Result<QList<PastJob>> {
                QList<PastJob> jobs = readAccounting(QString::fromUtf8(output.out), Qt::UTC);
                if (output.status != 0 && jobs.isEmpty() && !output.err.contains("no jobs running since"))
                    return fail(ErrorKind::Refused,
                                Tr::tr("Grid Engine's accounting cannot be read here: %1").arg(output.complaint()),
                                Tr::tr("The history holds only the jobs that Slipway has watched."));
                jobs.removeIf([&window](const PastJob &job) { return job.ended < window.from; });
                return jobs;
            }};
}

Query<QHash<QString, MemoryUse>> GridEngineScheduler::memoryInUse(const QList<Job> & /*running*/) const
{
    return {qsub::preamble + describe(ownIds), [](const CommandOutput &output) {
                QHash<QString, MemoryUse> uses;
                for (const JobDetails &details : detailsIn(QString::fromUtf8(output.out))) {
                    for (const auto &[id, use] : details.usage.asKeyValueRange())
                        uses.insert(id, use);
                }
                return uses;
            }};
}

bool GridEngineScheduler::isJobId(const QString &text) const
{
    static const QRegularExpression syntax(R"(\A[1-9]\d*(\.\d[\d,:-]*)?\z)");
    return text.contains(syntax);
}

} // namespace slipway::gridengine
