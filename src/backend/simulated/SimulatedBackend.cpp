#include "backend/simulated/SimulatedBackend.h"

#include "async/Pool.h"
#include "backend/simulated/SimulationView.h"
#include "core/SshTarget.h"
#include "core/Tr.h"
#include "schedulers/Registry.h"
#include "schedulers/slurm/Options.h"
#include "schedulers/slurm/SlurmDialect.h"
#include "store/Simulations.h"

#include <QScopeGuard>

namespace slipway {
namespace {

using namespace std::chrono_literals;

/// Its ids and its rules are Slurm's, whichever scripts it takes.
const Scheduler &imitated()
{
    return schedulerOf(defaultScheduler);
}

/// What a Slurm without plug-ins would not take, or would read and the simulation cannot, is refused.
Result<JobRequest> requestIn(const QString &script, const QString &fileName, const ScriptDialect &dialect)
{
    Result<JobRequest> request = dialect.read(script);
    if (!request)
        return request;
    if (request->name.isEmpty())
        request->name = fileName.simplified();
    if (&dialect != &imitated().dialect()) {
        request->otherOptions.clear();
        if (const QStringList losses = imitated().dialect().dropUnsupported(*request); !losses.isEmpty())
            return fail(ErrorKind::Refused, losses.first());
        return request;
    }
    for (const slurm::Option &option : slurm::parseOptions(request->otherOptions).value_or(QList<slurm::Option>())) {
        if (!option.isKnown)
            return fail(ErrorKind::Refused, "unrecognized option '--" + option.name + "'");
    }
    if (slurm::hasForeignDirectives(script) && !request->otherOptions.contains("--ignore-pbs"))
        return fail(ErrorKind::Refused,
                    Tr::tr("A simulated cluster reads only #SBATCH directives, and this script has others."));
    return request;
}

struct Steerer
{
    Simulation &simulation;
    SimulatedClock &clock;

    Result<> operator()(steering::SetSpeed command) const
    {
        clock.speed = std::clamp(command.speed, 0, SimulatedBackend::fastestSpeed);
        return {};
    }

    Result<> operator()(steering::Advance command) const
    {
        if (command.by > 366 * 24h)
            return fail(ErrorKind::BadInput, Tr::tr("The clock moves at most a year at a time."));
        simulation.advanceTo(simulation.now() + command.by);
        return {};
    }

    Result<> operator()(steering::NextEvent /*command*/) const
    {
        simulation.advanceToNextEvent();
        return {};
    }

    Result<> operator()(steering::AddExamples /*command*/) const { return submitCurrentExamples(simulation); }

    Result<> operator()(const steering::SetNodeState &command) const
    {
        return simulation.setNodeState(command.node, command.state, command.reason);
    }
};

} // namespace

SimulatedBackend::SimulatedBackend(Profile profile, QString key, Database &database, Clock clock, bool wantsExamples)
    : m_profile(std::move(profile))
    , m_load(m_profile)
    , m_key(std::move(key))
    , m_database(database)
    , m_realTime(std::move(clock))
    , m_wantsExamples(wantsExamples)
{}

Capabilities SimulatedBackend::capabilities() const
{
    return {.scheduler = schedulerOf(m_profile.scheduler).name(),
            .dialect = &schedulerOf(m_profile.scheduler).dialect(),
            .takesJobs = true,
            .hasLogs = true,
            .canSteer = true,
            .secondDialect = &imitated().dialect()};
}

Result<> SimulatedBackend::reload()
{
    const Result<qint64> revision = simulationRevision(m_database, m_key);
    if (!revision || (m_simulation && *revision == m_revision))
        return revision.map([](qint64) {});

    // A new cluster starts in the past, so that it is busy by now.
    const Instant birth = m_realTime() - 36h;
    const Result<Checkpoint> checkpoint =
        *revision == 0 ? Checkpoint{{birth, birth}} : loadSimulation(m_database, m_key).and_then(checkpointFromJson);
    return checkpoint.and_then([&](const Checkpoint &stored) {
        return Simulation::resume(m_profile, m_load, stored).map([&](Simulation resumed) {
            m_simulation = std::move(resumed);
            if (*revision == 0 && m_wantsExamples)
                playExamples(*m_simulation, m_realTime());
            m_clock = stored.clock;
            m_revision = *revision;
        });
    });
}

Result<> SimulatedBackend::savePast(const Simulation::Past &past, SliceSource source)
{
    return saveSlices(m_database, m_key, past.slices, source).and_then([&] {
        return addLoadSamples(m_database, m_key, past.load);
    });
}

Result<> SimulatedBackend::commit(const Change &change, const ExamplePast &earlier)
{
    const Result<> done = m_database.transaction([&] {
        return reload().and_then([&] {
            SimulatedClock clock = m_clock.at(m_realTime());
            m_simulation->advanceTo(clock.time);
            return change(*m_simulation, clock).and_then([&] {
                Checkpoint checkpoint = m_simulation->checkpoint();
                checkpoint.clock = {m_simulation->now(), clock.setAt, clock.speed};
                // Another window may have been quicker.
                if (missingExamplePast(*m_simulation))
                    checkpoint.jobs = earlier.jobs + checkpoint.jobs;
                return toJson(checkpoint)
                    .and_then([&](const QByteArray &json) { return saveSimulation(m_database, m_key, json); })
                    .and_then([&] { return savePast(earlier.cluster, SliceSource::ExamplePast); })
                    .and_then([&] { return savePast(m_simulation->past(), SliceSource::Poll); });
            });
        });
    });
    // Go on from what was stored, exactly as every other process will.
    m_simulation.reset();
    return done;
}

Result<> SimulatedBackend::catchUp()
{
    const auto renewIfOld = [this]() -> Result<> {
        if (m_clock.speed == 0 || m_realTime() - m_clock.setAt < SimulatedClock::unattendedLimit / 2)
            return {};
        return commit([](Simulation &, SimulatedClock &) { return Result<>(); }).and_then([this] { return reload(); });
    };
    return reload().and_then(renewIfOld).map([this] { m_simulation->advanceTo(m_clock.at(m_realTime()).time); });
}

Result<> SimulatedBackend::completeExamples()
{
    if (m_examplePast.valid() && m_examplePast.wait_for(0s) == std::future_status::ready) {
        return m_examplePast.get()
            .and_then([this](const ExamplePast &past) {
                return commit([](Simulation &, SimulatedClock &) { return Result<>(); }, past);
            })
            .and_then([this] { return catchUp(); });
    }
    const std::optional<ExampleGap> gap = m_wantsExamples ? missingExamplePast(*m_simulation) : std::nullopt;
    if (gap && !std::exchange(m_hasRunExamplePast, true)) {
        const auto promise = std::make_shared<std::promise<Result<ExamplePast>>>();
        m_examplePast = promise->get_future();
        runInPool([promise, gap, profile = m_profile, stop = m_stop.get_token()] {
            promise->set_value(runExamplePast(profile, *gap, stop));
        });
    }
    return {};
}

Result<SnapshotPtr> SimulatedBackend::poll(PollScope /*scope*/)
{
    return catchUp().and_then([this] { return completeExamples(); }).map([this] {
        Snapshot snapshot = snapshotOf(*m_simulation, localUserName());
        snapshot.simulationSpeed = m_clock.speed;
        snapshot.scheduler = m_profile.scheduler;
        imitated().interpret(snapshot.jobs);
        return std::make_shared<const Snapshot>(std::move(snapshot));
    });
}

Result<QString> SimulatedBackend::submit(const JobScript &script, const QString &tag)
{
    const QString text = QString::fromUtf8(script.text);
    const Result<JobRequest> request = requestIn(text, script.fileName, capabilities().dialectFor(text));
    if (!request)
        return fail(ErrorKind::Refused, request.error().message);
    QString id;
    const auto enqueue = [&](Simulation &simulation, SimulatedClock &) {
        return simulation.submit(text, *request, tag).map([&id](const QString &given) { id = given; });
    };
    return commit(enqueue).map([&id] { return id; });
}

Result<std::optional<QString>> SimulatedBackend::findByTag(const QString &tag, Seconds /*age*/)
{
    return catchUp().map([&]() -> std::optional<QString> {
        for (const auto &[number, entry] : m_simulation->entries()) {
            if (entry.job.tag == tag)
                return QString::number(number);
        }
        return {};
    });
}

Result<> SimulatedBackend::control(JobAction action, const QStringList &jobIds)
{
    if (Result<> checked = imitated().checkIds(jobIds); !checked)
        return checked;
    QStringList complaints;
    const auto act = [&](Simulation &simulation, SimulatedClock &) {
        for (const QString &id : jobIds) {
            if (const Result<> done = simulation.control(action, id); !done)
                complaints.append(done.error().message);
        }
        return Result<>();
    };
    return commit(act).and_then(
        [&] { return complaints.isEmpty() ? Result<>() : fail(ErrorKind::Refused, complaints.join('\n')); });
}

Result<> SimulatedBackend::update(const QString &jobId, const JobChange &change)
{
    return change.check().and_then([&] { return imitated().checkIds({jobId}); }).and_then([&] {
        return commit([&](Simulation &simulation, SimulatedClock &) { return simulation.update(jobId, change); });
    });
}

Result<LogChunk> SimulatedBackend::readLog(const LogRequest &request)
{
    return imitated()
        .checkIds({request.jobId})
        .and_then([this] { return catchUp(); })
        .and_then([&] { return logOf(*m_simulation, request.jobId); })
        .map([&request](const QByteArray &log) {
            if (log.isEmpty())
                return LogChunk();
            const qint64 wanted = request.offset.value_or(log.size() - request.maxBytes);
            const qint64 offset = wanted < 0 || wanted > log.size() ? 0 : wanted;
            return LogChunk{Tr::tr("simulated output"), log.size(), offset, log.mid(offset, request.maxBytes)};
        });
}

Result<std::optional<QByteArray>> SimulatedBackend::scriptOf(const QString &jobId)
{
    return catchUp().and_then([&]() -> Result<std::optional<QByteArray>> {
        const Simulation::Entry *entry = m_simulation->findEntry(jobId);
        if (!entry)
            return std::nullopt;

        JobRequest request = entry->job.request;
        request.commands = isExample(entry->job)
                               ? commentFor(entry->job.behaviour) + '\n' + exampleCommands(entry->job)
                               : "# A simulated job's commands are not stored.\n" + commentFor(entry->job.behaviour);
        const ScriptDialect &dialect = *capabilities().dialect;
        if (&dialect != &imitated().dialect())
            request.otherOptions.clear();
        dialect.dropUnsupported(request);
        return dialect.write(request).map([](const QString &script) { return std::optional(script.toUtf8()); });
    });
}

Result<QList<PastJob>> SimulatedBackend::pastJobs(TimeWindow window)
{
    return catchUp().map([&] { return pastJobsOf(*m_simulation, localUserName(), window); });
}

Result<QHash<QString, MemoryUse>> SimulatedBackend::memoryInUse(const QList<Job> & /*running*/)
{
    return catchUp().map([this] {
        QHash<QString, MemoryUse> uses;
        for (const PastJob &job : pastJobsOf(*m_simulation, {}, {m_simulation->now(), m_simulation->now()})) {
            if (!job.isFinal && !job.samples.isEmpty())
                uses.insert(job.id, job.samples.last().use);
        }
        return uses;
    });
}

Result<JobRecord> SimulatedBackend::recordOf(const QString &jobId)
{
    return catchUp().map([&] {
        const Simulation::Entry *entry = m_simulation->findEntry(jobId);
        return JobRecord{entry ? std::optional(entry->job.request) : std::nullopt};
    });
}

Result<> SimulatedBackend::steer(const steering::Command &command)
{
    const auto wantExamples =
        qScopeGuard([&] { m_wantsExamples |= std::holds_alternative<steering::AddExamples>(command); });
    return commit([&command](Simulation &simulation, SimulatedClock &clock) {
        return std::visit(Steerer{simulation, clock}, command);
    });
}

} // namespace slipway
