#include "backend/CommandedBackend.h"

#include "backend/LogFile.h"
#include "core/ArrayIndices.h"
#include "core/ShellQuote.h"
#include "core/Tr.h"
#include "schedulers/Modules.h"

#include <QSet>

#include <set>

namespace slipway {
namespace {

using namespace std::chrono_literals;

constexpr Seconds commandTimeout = 120s;
constexpr Seconds finishedJobsShownFor = 24h;
constexpr Seconds accountingRetryGap = 2min;
constexpr Seconds accountingLag = 30s; // Grid Engine writes its file every 15 s.

bool listsAll(const Snapshot &snapshot, const QStringList &jobIds)
{
    return std::ranges::all_of(jobIds, [&snapshot](const QString &id) {
        return std::ranges::any_of(snapshot.jobs, [&id](const Job &job) { return job.belongsTo(id); });
    });
}

template <typename T>
Result<T> ask(Transport &transport, const Query<T> &query)
{
    return transport.run(query.script, commandTimeout).and_then(query.read);
}

/// For a query that changes nothing, so that it does not matter whether it ran.
template <typename T>
Result<T> read(Transport &transport, const Query<T> &query)
{
    return ask(transport, query).map_error([](Error error) {
        if (error.kind == ErrorKind::OutcomeUnknown)
            error.kind = ErrorKind::Unreachable;
        return error;
    });
}

/// Such a row stands for whichever tasks still wait, so its id changes as they start.
bool isWaitingTasks(const Job &job)
{
    return JobId(job.id).isTaskSet() && isWaiting(job.state);
}

/// Once an array's waiting tasks are cancelled, Slurm may list them under the array's bare id, as if that were a job.
/// Such a row gets the tasks that `last` knew and that are now listed nowhere, or is dropped if there are none.
void nameCancelledTasks(Snapshot &snapshot, const Snapshot &last)
{
    const auto tasksIn = [&snapshot](const Snapshot &listing) {
        QMultiHash<QString, const Job *> tasks;
        for (const Job &job : listing.jobs) {
            if (job.user == snapshot.user && !job.arrayId().isEmpty())
                tasks.insert(job.arrayId().toString(), &job);
        }
        return tasks;
    };
    const QMultiHash<QString, const Job *> before = tasksIn(last);
    const QMultiHash<QString, const Job *> now = tasksIn(snapshot);
    QList<Job> named;
    const auto isBare = [&](const Job &job) {
        return job.state == JobState::Cancelled && (before.contains(job.id) || now.contains(job.id));
    };
    for (const Job &job : std::as_const(snapshot.jobs)) {
        if (!isBare(job))
            continue;
        std::set<int> indices;
        for (const Job *task : before.values(job.id))
            std::ranges::copy(task->taskIndices(), std::inserter(indices, indices.end()));
        for (const Job *task : now.values(job.id)) {
            for (const int index : task->taskIndices())
                indices.erase(index);
        }
        if (!indices.empty())
            named.emplaceBack(job).id += "_[" + arrayLiteral(arrayOf({indices.begin(), indices.end()})) + ']';
    }
    snapshot.jobs.removeIf(isBare);
    snapshot.jobs += named;
}

} // namespace

Result<std::unique_ptr<ClusterBackend>> CommandedBackend::open(std::unique_ptr<Transport> transport)
{
    QStringList names;
    // Slurm is first, since it may come with a qsub and a qstat of its own.
    for (const SchedulerKind kind : allSchedulerKinds) {
        const Scheduler *scheduler = &schedulerOf(kind);
        const Result<bool> isThere = read(*transport, scheduler->detect());
        if (!isThere)
            return fail(isThere.error());
        if (*isThere)
            return std::make_unique<CommandedBackend>(*scheduler, std::move(transport));
        names.append(scheduler->name());
    }
    return fail(
        ErrorKind::LoginFailed,
        Tr::tr("No working scheduler is on the PATH there (looked for %1).").arg(names.join(", ")),
        Tr::tr("Use the cluster's login node. If the scheduler is a module, load it in your shell's login file."));
}

CommandedBackend::CommandedBackend(const Scheduler &scheduler, std::unique_ptr<Transport> transport)
    : m_scheduler(scheduler)
    , m_transport(std::move(transport))
{}

Capabilities CommandedBackend::capabilities() const
{
    return {.scheduler = m_scheduler.name(),
            .dialect = &m_scheduler.dialect(),
            .takesJobs = true,
            .hasLogs = true,
            .hasFiles = true,
            .connection = m_transport->description(),
            .lacks = m_scheduler.lacks()};
}

Result<SnapshotPtr> CommandedBackend::poll()
{
    const PollExtras everything{.settings = !m_last, .finishedWithin = finishedJobsShownFor};
    const bool retriesAccounting = m_last && !m_last->accountingProblem.isEmpty() && m_accountingRetry.hasExpired();
    bool asksAccounting = !m_last || m_last->time < m_awaitsAccountingUntil || retriesAccounting;
    Result<Snapshot> snapshot = read(*m_transport, m_scheduler.poll(asksAccounting ? everything : PollExtras()));
    if (snapshot && !asksAccounting && mayHaveMissedAnEnd(*snapshot)) {
        asksAccounting = true;
        snapshot = read(*m_transport, m_scheduler.poll(everything));
    }
    if (!snapshot)
        return fail(snapshot.error());
    if (asksAccounting)
        m_accountingRetry.setRemainingTime(accountingRetryGap);
    else
        snapshot->accountingProblem = m_last->accountingProblem;

    if (m_last) {
        snapshot->accounts = m_last->accounts;
        snapshot->qos = m_last->qos;
        snapshot->groups = m_last->groups;
        snapshot->layout.settings = m_last->layout.settings;
        for (Job &job : ownJobsMissingFrom(*snapshot)) {
            const auto isThis = [&job](const QString &id) { return job.belongsTo(id); };
            if (isWaiting(job.state) && std::ranges::any_of(m_justCancelled, isThis)) {
                // A job that never ran may be in no accounting, but the scheduler agreed to cancel it.
                job.state = JobState::Cancelled;
                job.reason.clear();
                job.ended = snapshot->time;
            } else if (isActive(job.state)) {
                job.state = JobState::Unknown;
                job.reason = Tr::tr("It left the queue, and accounting has no record of how");
                m_awaitsAccountingUntil = snapshot->time + accountingLag;
            }
            if (job.ended.value_or(snapshot->time) + finishedJobsShownFor >= snapshot->time)
                snapshot->jobs.append(std::move(job));
        }
    }
    static const Snapshot nothing;
    if (m_scheduler.kind() == SchedulerKind::Slurm)
        nameCancelledTasks(*snapshot, m_last ? *m_last : nothing);
    if (!listsAll(*snapshot, m_justSubmitted))
        m_awaitsAccountingUntil = snapshot->time + accountingLag;
    m_justSubmitted.clear();
    m_justCancelled.clear();

    return m_last = share(std::move(*snapshot));
}

/// Accounting is asked again only if a job may have left the queue without being seen to end.
bool CommandedBackend::mayHaveMissedAnEnd(const Snapshot &snapshot) const
{
    constexpr Seconds finishedJobsStayListedFor = 4min; // Slurm's default is five.
    QStringList expected = m_justSubmitted;
    for (const Job &job : m_last->jobs) {
        if (job.user == snapshot.user && isWaitingTasks(job))
            expected.append(JobId(job.id).whole());
    }
    return snapshot.time - m_last->time > finishedJobsStayListedFor || !listsAll(snapshot, expected) ||
           std::ranges::any_of(ownJobsMissingFrom(snapshot), isActive, &Job::state);
}

QList<Job> CommandedBackend::ownJobsMissingFrom(const Snapshot &snapshot) const
{
    QSet<QString> listed;
    for (const Job &job : snapshot.jobs) {
        if (job.user == snapshot.user)
            listed.insert(job.id);
    }
    QList<Job> missing;
    for (const Job &job : m_last->jobs) {
        if (job.user == snapshot.user && !isWaitingTasks(job) && !listed.contains(job.id))
            missing.append(job);
    }
    return missing;
}

Result<QString> CommandedBackend::submit(const JobScript &script, const QString &tag)
{
    return ask(*m_transport, m_scheduler.submit(script, tag)).map([this](const QString &id) {
        return m_justSubmitted.emplaceBack(id);
    });
}

Result<std::optional<QString>> CommandedBackend::findByTag(const QString &tag, Seconds age)
{
    // The tag is among the arguments of a slow sbatch or qsub, which goes on when the link to it has dropped. It is
    // looked for first, so that the job cannot arrive between the two looks.
    const Query<bool> isOnItsWay{R"sh(case $(ps -ww -u "$(id -u)" -o args=) in *)sh" + shellQuote(tag) +
                                     "*) echo yes; esac",
                                 [](const CommandOutput &output) { return !output.out.isEmpty(); }};
    return read(*m_transport, isOnItsWay).and_then([&](bool isRunning) {
        Result<std::optional<QString>> found = read(*m_transport, m_scheduler.findByTag(tag, age));
        return found && !*found && isRunning ? fail(ErrorKind::OutcomeUnknown, Tr::tr("The job is still on its way."))
                                             : found;
    });
}

Result<> CommandedBackend::control(JobAction action, const QStringList &jobIds)
{
    Result<> done =
        m_scheduler.checkIds(jobIds).and_then([&] { return ask(*m_transport, m_scheduler.control(action, jobIds)); });
    if (!done && done.error().kind == ErrorKind::OutcomeUnknown)
        return fail(ErrorKind::OutcomeUnknown,
                    Tr::tr("It is not known whether the scheduler did it: %1").arg(done.error().message),
                    Tr::tr("It may still do so. Look at the job's state in a moment."));
    for (const QString &id : action == JobAction::Cancel ? jobIds : QStringList()) {
        const QRegularExpression named(R"(\b)" + JobId(JobId(id).number()).withoutCluster() + R"(\b)");
        if (done || (done.error().kind == ErrorKind::Refused && !done.error().message.contains(named)))
            m_justCancelled.append(id);
    }
    return done;
}

Result<LogChunk> CommandedBackend::readLog(const LogRequest &request)
{
    return logPath(request).and_then([&](const QString &path) {
        return path.isEmpty() ? LogChunk() : read(*m_transport, readLogQuery(path, request));
    });
}

Result<QString> CommandedBackend::logPath(const LogRequest &request)
{
    QString &known = m_logPaths[{request.jobId, request.stream}];
    if (!known.isEmpty())
        return known;
    return m_scheduler.checkIds({request.jobId})
        .and_then([&] { return read(*m_transport, m_scheduler.locateLog(request.jobId, request.stream)); })
        .map([&known](const QString &path) { return known = path; });
}

Result<std::optional<QByteArray>> CommandedBackend::scriptOf(const QString &jobId)
{
    return m_scheduler.checkIds({jobId}).and_then([&] { return read(*m_transport, m_scheduler.fetchScript(jobId)); });
}

Result<QList<qint64>> CommandedBackend::searchLog(const LogRequest &request, const QString &text)
{
    return logPath(request).and_then([&](const QString &path) {
        return path.isEmpty() ? QList<qint64>() : read(*m_transport, searchLogQuery(path, text));
    });
}

Result<JobRecord> CommandedBackend::recordOf(const QString &jobId)
{
    return m_scheduler.checkIds({jobId}).and_then([&] { return read(*m_transport, m_scheduler.fetchRecord(jobId)); });
}

Result<QList<Job>> CommandedBackend::finishedJobs(const QStringList &jobIds)
{
    return m_scheduler.checkIds(jobIds).and_then([&] { return read(*m_transport, m_scheduler.finishedJobs(jobIds)); });
}

Result<QList<GpuReading>> CommandedBackend::measureGpus(const QString &jobId)
{
    return m_scheduler.checkIds({jobId}).and_then([&] { return read(*m_transport, m_scheduler.measureGpus(jobId)); });
}

Result<QList<PastJob>> CommandedBackend::pastJobs(TimeWindow window)
{
    return read(*m_transport, m_scheduler.pastJobs(window));
}

Result<QHash<QString, MemoryUse>> CommandedBackend::memoryInUse()
{
    return read(*m_transport, m_scheduler.memoryInUse());
}

Result<ModuleList> CommandedBackend::modules()
{
    return read(*m_transport, modulesQuery());
}

} // namespace slipway
