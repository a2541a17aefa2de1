#include "schedulers/pbs/PbsScheduler.h"

#include "core/ArrayIndices.h"
#include "core/ShellQuote.h"
#include "schedulers/pbs/Layout.h"
#include "schedulers/qsub/Allocation.h"
#include "schedulers/qsub/Values.h"

#include <QRegularExpression>

namespace slipway::pbs {
namespace {

constexpr auto tagVariable = "SLIPWAY_TAG=";

/// qstat takes neither a set of tasks nor, for an array, its bare number.
QByteArray asSubject(const QString &jobId)
{
    return shellQuote(JobId(jobId).lasting());
}

QString forgottenLogOf(const QString &jobId, const KeptLogs &kept, LogStream stream, Flavour flavour)
{
    const JobId id(jobId);
    const QString number = id.number().toString();
    const QString index = id.tasks().toString();
    QString path = kept.paths.of(stream);
    path = path.isEmpty() ? "%x.o%j" + QString(index.isEmpty() ? "" : ".%a") : path;
    static const QRegularExpression usualNumber(R"((?<=%x\.[oe])%[jA])");
    path.replace(usualNumber, number).replace(number + ".%a", number + (flavour == Flavour::Pro ? ".%a" : "-%a"));
    path.replace("%j", jobId).replace("%A", jobId).replace("%a", index).replace("%x", kept.name);
    return path.startsWith('/') ? path : kept.folder + '/' + path;
}

Query<QList<PastJob>> torqueLogQuery(TimeWindow window)
{
    // A log is named for its day by the server's clock, which may be a day off ours.
    const auto day = [](Instant time) { return toLocalDateTime(time).toString("yyyyMMdd").toLatin1(); };
    constexpr std::chrono::hours margin{24};
    const QByteArray script = "cd \"${PBS_HOME:-/var/spool/torque}/server_priv/accounting\" && ls >/dev/null || exit\n"
                              "for log in [12]???????; do [ \"$log\" -lt " +
                              day(window.from - margin) + " ] || [ \"$log\" -gt " + day(window.until + margin) +
                              " ] || grep -aF \";user=$me \" \"$log\"; done; :";
    return {qsub::preamble + script, [](const CommandOutput &output) -> Result<QList<PastJob>> {
                if (output.status != 0)
                    return fail(ErrorKind::Refused,
                                Tr::tr("Torque's accounting logs cannot be read from your account."),
                                Tr::tr("The history holds only the jobs that Slipway has watched. The cluster's staff "
                                       "can give you your lines of the logs to import."));
                QList<PastJob> jobs = jobsOf(readAccountingLog(QString::fromUtf8(output.out)), {Flavour::Torque});
                jobs.removeIf([](const PastJob &job) { return !job.isFinal; });
                return jobs;
            }};
}

} // namespace

QByteArray PbsScheduler::detect() const
{
    return QByteArray("command -v pbsnodes && qstat --version 2>&1 | ") +
           (isPro() ? "grep -q '^pbs_version'" : "grep -qi '^version: *[0-9]'");
}

QByteArray PbsScheduler::describe(const QByteArray &jobIds) const
{
    // Where PBS Pro's server keeps no history, -x is an error.
    return (isPro() ? "qstat -x -f -t " + jobIds + " | grep '' || " : QByteArray()) + "qstat -f -t " + jobIds;
}

Query<Snapshot> PbsScheduler::poll(const PollRequest &request) const
{
    Batch batch;
    askWhoAndWhen(batch);
    if (request.scope == PollScope::OwnJobs) {
        batch.require("ids", "ids=$(qselect -u \"$me\")");
        // A job may end between the two commands, which fails the second.
        batch.require("jobs", "set -f; echo \"$ids\" | xargs -r qstat -f -t || qstat -B >/dev/null");
    } else {
        batch.require("jobs", "qstat -f -t");
        batch.require("server", "qstat -B -f");
        batch.require("queues", "qstat -Q -f");
        batch.require("nodes", isPro() ? "pbsnodes -a -v" : "pbsnodes -a");
        if (isPro())
            batch.attempt("reservations", "pbs_rstat -f");
    }
    const auto read = [=, this](const CommandOutput &output) -> Result<Snapshot> {
        const QHash<QByteArray, Batch::Section> sections = batch.split(output.out);
        if (output.status != 0 || !sections.value("jobs").succeeded)
            return noAnswer(output);
        Snapshot snapshot = readWhoAndWhen(sections);
        QList<Record> records;
        for (const char *name : {"server", "queues", "nodes", "reservations"})
            records += readText(sections.value(name).text);
        snapshot.layout = layoutOf(records, {flavour()}, snapshot.warnings, snapshot.user);
        allowAnyArrayIndex(snapshot.layout.config);
        for (PastJob &job : jobsIn(sections.value("jobs").text)) {
            const bool isOwn = job.user == snapshot.user;
            if (!isOwn)
                job.workDirectory.clear();
            if (isOwn || isActive(job.state))
                snapshot.jobs.append(job);
        }
        qsub::chargeJobsToNodes(snapshot);
        return snapshot;
    };
    return {qsub::preamble + batch.script(), read};
}

/// Torque lists ended jobs among the others, for as long as the server's keep_completed says.
Query<Accounting> PbsScheduler::accounting(Seconds finishedWithin, bool /*wantsPolicy*/) const
{
    const QByteArray script = "set -f; qselect -H -u \"$me\" -tm.ge.$(date -d @$(($(date +%s) - " +
                              QByteArray::number(finishedWithin.count()) + ")) +%Y%m%d%H%M) | xargs -r qstat -x -f -t";
    return {isPro() ? qsub::preamble + script : QByteArray(":"), [this](const CommandOutput &output) {
                const QList<PastJob> jobs = jobsIn(QString::fromUtf8(output.out));
                return Accounting{{jobs.begin(), jobs.end()}};
            }};
}

Scheduler::ReasonTable PbsScheduler::waitReasons() const
{
    using enum WaitReason;
    return {{"Insufficient amount|Not enough free|No available resources", Resources},
            {"Can Never Run", ClusterResources},
            {".*(has reached|would exceed|exceeds limit)", UsageLimit},
            {"Job would conflict", Priority},
            {".*held", LaunchFailed}};
}

QStringList PbsScheduler::submitOptions(const QString &script, const QString &tag) const
{
    // This -v replaces the script's own, so theirs are passed again.
    QStringList variables{tagVariable + tag};
    for (const qsub::Option &option : qsub::Directives(script, m_dialect.syntax()).options) {
        if (option.flag == "-v")
            variables.append(option.value);
    }
    return {"-v", variables.join(',')};
}

QByteArray PbsScheduler::findInQueue(const QString &tag) const
{
    return "ids=$(qselect -u \"$me\") || exit\n[ \"$ids\" ] || exit 0\nset -f; qstat -f $ids | awk -v tag=" +
           shellQuote(tagVariable + tag) +
           R"sh( '/^Job Id: / { id = $3 } { text = sub(/^\t/, "") ? text $0 : $0 } index(text, tag) { print id; exit }')sh";
}

Query<void> PbsScheduler::control(JobAction action, const QStringList &jobIds) const
{
    const QByteArray verb = action == JobAction::Cancel ? "qdel " : action == JobAction::Hold ? "qhold " : "qrls ";
    QStringList subjects;
    if (isPro()) {
        // An array's tasks can be deleted a range at a time, but held only all together.
        for (const QString &jobId : jobIds)
            subjects += action == JobAction::Cancel ? qsub::rangeByRange(jobId) : QStringList{JobId(jobId).whole()};
        subjects.removeDuplicates();
        return controlQuery({verb + shellJoin(subjects)});
    }
    QByteArrayList commands;
    for (const QString &jobId : jobIds) {
        if (const JobId id(jobId); id.isTaskSet())
            commands.append(verb + shellJoin({"-t", id.tasks().toString(), id.whole()}));
        else
            subjects.append(jobId);
    }
    if (!subjects.isEmpty())
        commands.append(verb + shellJoin(subjects));
    return controlQuery(commands);
}

Query<void> PbsScheduler::update(const QString &jobId, const JobChange &change) const
{
    QStringList words;
    if (change.timeLimit)
        words += {"-l", "walltime=" + qsub::timeLiteral(*change.timeLimit)};
    if (change.dependencies)
        words += {"-W", "depend=" + dependenciesLiteral(*change.dependencies, isPro())};
    if (const QString most = QString::number(change.maxConcurrent.value_or(0)); change.maxConcurrent)
        words += isPro()
                     ? QStringList{"-W", "max_run_subjobs=" + (most == "0" ? QString::number(largestArrayIndex) : most)}
                     : QStringList{"-t", '%' + most};

    // A queue takes a job only within its limits, so a longer time can be given only after the move, and a shorter
    // one may be needed before it.
    const QByteArray alter = "qalter " + shellJoin(words) + ' ' + asSubject(jobId);
    const QByteArray move = "qmove " + shellQuote(change.partition.value_or(QString())) + ' ' + asSubject(jobId);
    if (words.isEmpty() || !change.partition)
        return controlQuery({words.isEmpty() ? move : alter});
    return controlQuery({"if " + move + " 2>/dev/null; then " + alter + "; else " + alter + " && " + move + "; fi"});
}

Query<QList<TaskLog>> PbsScheduler::locateLogs(const QString &jobId, LogStream stream,
                                               const std::optional<KeptLogs> &kept) const
{
    Batch batch;
    batch.attempt("job", describe(asSubject(jobId)));
    batch.require("server", "qstat -B");
    askForJobNote(batch, jobId);

    const auto read = [=, this](const CommandOutput &output) -> Result<QList<TaskLog>> {
        const QHash<QByteArray, Batch::Section> sections = batch.split(output.out);
        if (output.status != 0)
            return noAnswer(output);
        const QChar letter = stream == LogStream::Output ? u'o' : u'e';
        const QList<Record> records = readText(sections.value("job").text);
        QList<TaskLog> logs;
        for (const Record &record : records) {
            if (!record.name.contains("[]") && !record.first({"stime", "start_time"}).isEmpty())
                logs.append({record.name, logPathOf(record, letter)});
        }
        if (!records.isEmpty())
            return logs;

        const std::optional<qsub::JobNote> note = readJobNote(sections.value("kept").bytes);
        if (!note && !kept)
            return unknownJob(jobId);
        KeptLogs known = kept.value_or(KeptLogs());
        if (note) {
            const JobRequest request = m_dialect.inspect(QString::fromUtf8(note->script)).request;
            known = {{request.outputPath, request.errorPath}, note->name, note->submitFolder, known.tasks};
        }
        for (const Job &task : jobId.contains("[]") ? known.tasks : QList<Job>{{.id = jobId}}) {
            if (!JobId(task.id).isTaskSet())
                logs.append({task.id, forgottenLogOf(task.id, known, stream, flavour())});
        }
        return logs;
    };
    return {qsub::preamble + batch.script(), read};
}

Query<JobRecord> PbsScheduler::fetchRecord(const QString &jobId) const
{
    return {qsub::preamble + describe(asSubject(jobId)), [](const CommandOutput &output) {
                const QList<Record> records = readText(QString::fromUtf8(output.out));
                return JobRecord{records.isEmpty() ? std::nullopt : std::optional(requestOf(records.first()))};
            }};
}

/// Torque has no record of an array that gives its tasks' files.
Query<JobSource> PbsScheduler::fetchSource(const QString &jobId) const
{
    if (!isPro() && jobId.contains("[]"))
        return {};
    return {qsub::preamble + ("qstat -f " + asSubject(jobId)), [](const CommandOutput &output) {
                const QList<Record> records = readText(QString::fromUtf8(output.out));
                return records.isEmpty() ? JobSource()
                                         : JobSource{.logs = LogPaths{logPathOf(records.first(), u'o'),
                                                                      logPathOf(records.first(), u'e')}};
            }};
}

Query<QList<Job>> PbsScheduler::finishedJobs(const QStringList &jobIds) const
{
    return {qsub::preamble + describe(shellJoin(jobIds)), [this](const CommandOutput &output) {
                const QList<PastJob> jobs = jobsIn(QString::fromUtf8(output.out));
                return QList<Job>(jobs.begin(), jobs.end());
            }};
}

Query<QList<PastJob>> PbsScheduler::pastJobs(TimeWindow window) const
{
    if (!isPro())
        return torqueLogQuery(window);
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

Query<QHash<QString, MemoryUse>> PbsScheduler::memoryInUse(const QList<Job> & /*running*/) const
{
    return {qsub::preamble + QByteArray("set -f; qselect -u \"$me\" -s ") + (isPro() ? "RB" : "R") +
                " | xargs -r qstat -f -t",
            [this](const CommandOutput &output) {
                QHash<QString, MemoryUse> uses;
                for (const PastJob &job : jobsIn(QString::fromUtf8(output.out))) {
                    if (job.state == JobState::Running && !job.steps.isEmpty())
                        uses.insert(job.id, job.steps.first().peak);
                }
                return uses;
            }};
}

bool PbsScheduler::isJobId(const QString &text) const
{
    static const QRegularExpression syntax(R"(\A\d+(\[[\d,:-]*\])?(\.[\w.-]+)?\z)");
    return text.contains(syntax);
}

QMap<Ability, QString> PbsScheduler::lacks() const
{
    QMap<Ability, QString> lacking = QsubScheduler::lacks();
    lacking.insert(Ability::LiveOutput, Tr::tr("%1 keeps a job's output on its node until the job ends, unless the "
                                               "script has the directive -k %2.")
                                            .arg(name(), isPro() ? "oed" : "oe"));
    return lacking;
}

} // namespace slipway::pbs
