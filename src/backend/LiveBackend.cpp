#include "backend/LiveBackend.h"

#include "backend/LogFile.h"
#include "core/Log.h"
#include "core/ShellQuote.h"
#include "core/Token.h"
#include "core/Tr.h"
#include "schedulers/Batch.h"
#include "schedulers/Modules.h"
#include "schedulers/Registry.h"

#include <QRegularExpression>

namespace slipway {
namespace {

template <typename T>
Result<T> send(Transport &transport, const Query<T> &query)
{
    return transport.run({query.script, commandTimeout, {}, query.shownAs}).and_then(query.read);
}

/// All in one command. One that has no script, or that fails, gives an empty value.
template <typename T>
Result<QList<T>> askAll(Transport &transport, const QList<Query<T>> &queries)
{
    Batch batch;
    for (qsizetype index = 0; index < queries.size(); ++index) {
        if (!queries[index].script.isEmpty())
            batch.attempt(QByteArray::number(index), "(\n" + queries[index].script + "\n)");
    }
    const auto read = [&](const CommandOutput &output) {
        const QHash<QByteArray, Batch::Section> sections = batch.split(output.out);
        QList<T> answers(queries.size());
        for (const auto &[name, section] : sections.asKeyValueRange())
            answers[name.toInt()] = queries[name.toInt()].read({0, section.bytes.toByteArray()}).value_or(T());
        return answers;
    };
    return batch.script().isEmpty() ? QList<T>(queries.size()) : ask<QList<T>>(transport, {batch.script(), read});
}

Error unknownOutcome(const Error &error)
{
    return error.kind != ErrorKind::OutcomeUnknown
               ? error
               : Error{error.kind, Tr::tr("It is not known whether the scheduler did it: %1").arg(error.message),
                       Tr::tr("It may still do so. Look at the job's state in a moment.")};
}

} // namespace

Result<std::unique_ptr<ClusterBackend>> LiveBackend::open(std::unique_ptr<Transport> transport,
                                                          std::optional<PollScope> firstPoll)
{
    // All in one script, since each costs three round trips.
    const QByteArray marker = randomToken();
    QByteArray script;
    QList<Query<Poller::FirstPoll>> polls;
    QStringList names;
    for (const Scheduler *scheduler : allSchedulers()) {
        polls.append(firstPoll ? Poller::firstPollQuery(*scheduler, *firstPoll) : Query<Poller::FirstPoll>());
        script += "if (" + scheduler->detect() + ") >/dev/null 2>&1; then echo " + marker +
                  QByteArray::number(names.size()) + '\n' + polls.last().script + "\nexit; fi\n";
        names.append(scheduler->name());
    }
    Result<CommandOutput> output = transport->query({.script = script, .timeout = commandTimeout, .isFixed = true});
    if (!output)
        return fail(output.error());
    if (output->out.startsWith(marker)) {
        const qsizetype lineEnd = output->out.indexOf('\n');
        const int found = output->out.first(lineEnd).sliced(marker.size()).toInt();
        output->out.remove(0, lineEnd + 1);
        auto backend = std::make_unique<LiveBackend>(*allSchedulers().at(found), std::move(transport));
        qCInfo(schedulerLog).noquote() << "Found" << names[found];
        if (firstPoll)
            backend->m_poller.beginWith(polls[found].read(*output));
        return backend;
    }
    return fail(
        ErrorKind::LoginFailed,
        Tr::tr("No working scheduler is on the PATH there (looked for %1).").arg(names.join(", ")),
        Tr::tr("Use the cluster's login node. If the scheduler is a module, load it in your shell's login file."));
}

LiveBackend::LiveBackend(const Scheduler &scheduler, std::unique_ptr<Transport> transport)
    : m_scheduler(scheduler)
    , m_transport(std::move(transport))
{}

Capabilities LiveBackend::capabilities() const
{
    return {.scheduler = m_scheduler.name(),
            .dialect = &m_scheduler.dialect(),
            .takesJobs = true,
            .hasLogs = true,
            .hasFiles = true,
            .isConcurrent = true,
            .connection = m_transport->description(),
            .lacks = m_scheduler.lacks()};
}

Result<SnapshotPtr> LiveBackend::poll(PollScope scope)
{
    return m_poller.poll(scope);
}

Result<QString> LiveBackend::submit(const JobScript &script, const QString &tag)
{
    Query<QString> query = m_scheduler.submit(script, tag);
    if (!script.submitFolder.isEmpty())
        query.script.prepend("cd " + RemoteFiles::word(script.submitFolder) + " || exit\n");
    return send(*m_transport, query).map([this](const QString &id) {
        m_poller.noteSubmitted(id);
        return id;
    });
}

Result<std::optional<QString>> LiveBackend::findByTag(const QString &tag, Seconds age)
{
    // The tag is among the arguments of a slow sbatch or qsub, which goes on when the link to it has dropped. It is
    // looked for first, so that the job cannot arrive between the two looks.
    const Query<bool> isOnItsWay{R"sh(case $(ps -ww -u "$(id -u)" -o args=) in *)sh" + shellQuote(tag) +
                                     "*) echo yes; esac",
                                 [](const CommandOutput &output) { return !output.out.isEmpty(); }};
    return ask(*m_transport, isOnItsWay).and_then([&](bool isRunning) {
        Result<std::optional<QString>> found = ask(*m_transport, m_scheduler.findByTag(tag, age));
        return found && !*found && isRunning ? fail(ErrorKind::OutcomeUnknown, Tr::tr("The job is still on its way."))
                                             : found;
    });
}

Result<> LiveBackend::control(JobAction action, const QStringList &jobIds)
{
    Result<> done =
        m_scheduler.checkIds(jobIds).and_then([&] { return send(*m_transport, m_scheduler.control(action, jobIds)); });
    if (!done && done.error().kind == ErrorKind::OutcomeUnknown)
        return fail(unknownOutcome(done.error()));
    for (const QString &id : action == JobAction::Cancel ? jobIds : QStringList()) {
        const QRegularExpression named(R"(\b)" + JobId(JobId(id).number()).withoutCluster() + R"(\b)");
        if (done || (done.error().kind == ErrorKind::Refused && !done.error().message.contains(named)))
            m_poller.noteCancelled(id);
    }
    return done;
}

Result<> LiveBackend::update(const QString &jobId, const JobChange &change)
{
    QStringList ids{jobId};
    std::ranges::transform(change.dependencies.value_or(QList<Dependency>()), std::back_inserter(ids),
                           &Dependency::jobId);
    ids.removeIf([&jobId](const QString &id) { return id.isEmpty() && !jobId.isEmpty(); });
    const auto isFixed = [this](RequestField field) { return !m_scheduler.traits().changeableFields.contains(field); };
    if (std::ranges::any_of(change.fields(), isFixed))
        return fail(ErrorKind::Refused,
                    Tr::tr("Slipway cannot change that in a queued job under %1.").arg(m_scheduler.name()),
                    Tr::tr("Cancel the job, and submit it again."));
    return change.check()
        .and_then([&] { return m_scheduler.checkIds(ids); })
        .and_then([&] { return send(*m_transport, m_scheduler.update(jobId, change)); })
        .map_error(unknownOutcome);
}

Result<QList<Job>> LiveBackend::queuedJobs()
{
    return ask(*m_transport, m_scheduler.poll({PollScope::OwnJobs})).map(&Snapshot::ownJobs);
}

Result<QList<JobSource>> LiveBackend::sourcesOf(const QStringList &jobIds)
{
    QList<Query<JobSource>> queries;
    for (const QString &id : jobIds)
        queries.append(m_scheduler.isJobId(id) ? m_scheduler.fetchSource(id) : Query<JobSource>());
    return askAll(*m_transport, queries);
}

Result<LogChunk> LiveBackend::readLog(const LogRequest &request)
{
    return logPath(request).and_then([&](const QString &path) {
        return path.isEmpty() ? LogChunk() : ask(*m_transport, readLogQuery(path, request));
    });
}

Result<QString> LiveBackend::logPath(const LogRequest &request)
{
    const std::pair key(request.jobId, request.stream);
    if (const std::scoped_lock lock(m_logPathsMutex); !m_logPaths.value(key).isEmpty())
        return m_logPaths.value(key);
    bool isFirst = true;
    return locateLogs(request.jobId, request.stream,
                      [&isFirst](const TaskLog &) { return std::exchange(isFirst, false); })
        .map([&](const QList<TaskLog> &logs) {
            const std::scoped_lock lock(m_logPathsMutex);
            return m_logPaths[key] = logs.value(0).path;
        });
}

Result<QList<TaskLog>> LiveBackend::locateLogs(const QString &jobId, LogStream stream,
                                               const std::function<bool(const TaskLog &)> &isWanted)
{
    const std::optional<KeptJob> job = kept().find(jobId);
    const auto known =
        job && job->logs ? std::optional(KeptLogs{*job->logs, job->name, job->folder, job->tasks}) : std::nullopt;
    return m_scheduler.checkIds({jobId})
        .and_then([&] { return ask(*m_transport, m_scheduler.locateLogs(jobId, stream, known)); })
        .and_then([&](QList<TaskLog> &&all) {
            std::ranges::stable_sort(all, {}, [](const TaskLog &log) { return JobId(log.jobId).tasks().toInt(); });
            QList<TaskLog> logs;
            std::ranges::copy_if(all, std::back_inserter(logs), isWanted);
            QList<Query<QString>> within;
            for (const TaskLog &log : std::as_const(logs))
                within.append(m_scheduler.logWithin(log.path, log.jobId, stream));
            return askAll(*m_transport, within).map([&](const QStringList &paths) {
                for (qsizetype index = 0; index < logs.size(); ++index)
                    logs[index].path = within[index].script.isEmpty() ? logs[index].path : paths[index];
                return logs;
            });
        });
}

Result<QHash<QString, LogEnd>> LiveBackend::logEnds(const QStringList &taskIds, const QString &label)
{
    const QString array = JobId(taskIds.value(0)).whole();
    const auto isWanted = [&taskIds](const TaskLog &log) { return taskIds.contains(log.jobId); };
    QStringList ids;
    QStringList paths;
    for (const LogStream stream : {LogStream::Output, LogStream::Error}) {
        const Result<QList<TaskLog>> logs = locateLogs(array, stream, isWanted);
        if (!logs)
            return fail(logs.error());
        for (const auto &[id, path] : *logs) {
            if (const qsizetype output = ids.indexOf(id); output < 0 || paths[output] != path) {
                ids.append(id);
                paths.append(path);
            }
        }
    }
    return ask(*m_transport, logEndsQuery(paths, label)).map([&](const QList<LogEnd> &found) {
        QHash<QString, LogEnd> ends;
        for (qsizetype index = 0; index < ids.size(); ++index) {
            // A file that several tasks wrote to says nothing of any one of them.
            if (paths.count(paths[index]) > 1)
                continue;
            LogEnd &end = ends[ids[index]];
            end = {end.tail + found[index].tail + '\n', end.figure.isEmpty() ? found[index].figure : end.figure};
        }
        return ends;
    });
}

Result<std::optional<QByteArray>> LiveBackend::scriptOf(const QString &jobId)
{
    return m_scheduler.checkIds({jobId}).and_then([&] { return ask(*m_transport, m_scheduler.fetchScript(jobId)); });
}

Result<QList<qint64>> LiveBackend::searchLog(const LogRequest &request, const QString &text)
{
    return logPath(request).and_then([&](const QString &path) {
        Query<QList<qint64>> search = searchLogQuery(path, text);
        search.shownAs = "grep (its text is withheld) " + path.toUtf8();
        return path.isEmpty() ? QList<qint64>() : ask(*m_transport, search);
    });
}

Result<JobRecord> LiveBackend::recordOf(const QString &jobId)
{
    return m_scheduler.checkIds({jobId}).and_then([&] { return ask(*m_transport, m_scheduler.fetchRecord(jobId)); });
}

Result<QList<Job>> LiveBackend::finishedJobs(const QStringList &jobIds)
{
    return m_scheduler.checkIds(jobIds).and_then([&] { return ask(*m_transport, m_scheduler.finishedJobs(jobIds)); });
}

Result<QList<GpuReading>> LiveBackend::measureGpus(const QString &jobId)
{
    return m_scheduler.checkIds({jobId}).and_then([&] { return ask(*m_transport, m_scheduler.measureGpus(jobId)); });
}

Result<QList<PastJob>> LiveBackend::pastJobs(TimeWindow window)
{
    return ask(*m_transport, m_scheduler.pastJobs(window));
}

Result<QList<Job>> LiveBackend::everyonesRuns(TimeWindow window)
{
    const Query<QList<Job>> query = m_scheduler.everyonesRuns(window);
    return query.script.isEmpty() ? ClusterBackend::everyonesRuns(window) : ask(*m_transport, query);
}

Result<QHash<QString, MemoryUse>> LiveBackend::memoryInUse(const QList<Job> &running)
{
    return ask(*m_transport, m_scheduler.memoryInUse(running));
}

Result<std::optional<DryRun>> LiveBackend::dryRun(const JobScript &script)
{
    const Query<DryRun> query = m_scheduler.dryRun(script);
    if (query.script.isEmpty())
        return std::nullopt;
    return ask(*m_transport, query).map([](const DryRun &answer) { return std::optional(answer); });
}

Result<ModuleList> LiveBackend::withPrerequisites(const ModuleList &modules, const QStringList &names)
{
    return names.isEmpty() ? modules : ask(*m_transport, prerequisitesQuery(modules, names));
}

Result<ModuleList> LiveBackend::modules()
{
    return ask(*m_transport, modulesQuery());
}

} // namespace slipway
