#include "backend/simulated/SimulationView.h"

#include "core/ArrayIndices.h"
#include "core/HostList.h"
#include "core/Tr.h"
#include "core/Units.h"
#include "policy/AppliedLimit.h"
#include "schedulers/slurm/RequestOptions.h"

namespace slipway {
namespace {

void addAllocation(Job &job, const Simulation &simulation, engine::JobId id)
{
    const std::span<const engine::Share> held = simulation.engine().status(id).shares;
    std::vector<engine::Share> shares(held.begin(), held.end());
    std::ranges::sort(shares, {}, &engine::Share::node);
    QStringList hosts;
    job.cpus = job.gpus = 0;
    job.memoryMiB = 0;
    for (const auto &[node, resources] : shares) {
        hosts.append(simulation.profile().layout.nodes[node].name);
        *job.cpus += resources.cpus;
        *job.gpus += resources.gpuCount();
        *job.memoryMiB += resources.memoryMiB;
    }
    if (job.memoryMiB == 0)
        job.memoryMiB.reset();
    job.nodeCount = static_cast<int>(hosts.size());
    job.hostList = compressHostList(hosts);
    for (const engine::MemorySample &sample : simulation.engine().memoryCurve(id))
        job.peakMemoryMiB = std::max<qint64>(job.peakMemoryMiB.value_or(0), sample.mib);
}

Job jobOf(const Simulation &simulation, const Simulation::Entry &entry, engine::JobId id)
{
    const engine::Simulator &simulator = simulation.engine();
    const engine::JobStatus status = simulator.status(id);
    const engine::ShapeSize size = simulator.size(status.shape);
    const JobRequest &request = entry.job.request;
    Job job{.id = QString::number(entry.job.number) +
                  (status.taskIndex ? '_' + QString::number(*status.taskIndex) : QString()),
            .name = request.name,
            .user = entry.job.user,
            .account = request.account,
            .partition = request.partition,
            .state =
                status.state == engine::JobState::Pending && status.isHeld ? JobState::Held : jobStateOf(status.state),
            .nodeCount = size.nodes,
            .cpus = size.cpus,
            .gpus = size.gpus,
            .memoryMiB = size.memoryMiB,
            .submitted = entry.job.submitted};
    if (const std::string reason = simulator.reasonName(id); reason != slurmName(engine::Reason::None))
        job.reason = QString::fromStdString(reason);
    if (status.started && job.partition.contains(','))
        job.partition = QString::fromStdString(simulator.cluster().partitions[size.partition].name);
    if (status.restarts > 0)
        job.restarts = status.restarts;

    job.extras = JobExtras{request.constraint, request.gpus ? request.gpus->model : QString(), request.reservation,
                           request.licences};
    if (isWaiting(job.state)) {
        job.priority = simulator.priority(id);
        job.extras.set(&JobExtras::dependency, slurm::dependenciesLiteral(request.dependencies));
    }
    if (status.timeLimit != engine::unlimited)
        job.timeLimit = Seconds(status.timeLimit);
    if (status.started)
        job.started = fromEpoch(*status.started);
    if (status.ended)
        job.ended = fromEpoch(*status.ended);
    if (job.state == JobState::Completed || job.state == JobState::Failed)
        job.exitCode = entry.job.behaviour.exitCode;
    if (!status.shares.empty())
        addAllocation(job, simulation, id);
    return job;
}

/// The one row for an array's tasks that wait, or that were cancelled while they did.
std::optional<Job> restOfArray(const Simulation &simulation, const Simulation::Entry &entry)
{
    const engine::JobStatus status = simulation.engine().status(entry.id);
    std::vector<int> indices(status.waitingIndices.begin(), status.waitingIndices.end());
    if (entry.arrayCancelled) {
        indices = arrayIndices(*entry.job.request.array);
        for (const engine::JobId task : status.tasks)
            std::erase(indices, *simulation.engine().status(task).taskIndex);
    }
    if (indices.empty())
        return {};

    Job job = jobOf(simulation, entry, entry.id);
    job.id += "_[" + arrayLiteral({arrayOf(indices).ranges, entry.job.request.array->maxConcurrent}) + ']';
    if (entry.arrayCancelled) {
        job.state = JobState::Cancelled;
        job.ended = entry.arrayCancelled;
        job.exitCode.reset();
    }
    return job;
}

void addOwnGpus(Snapshot &snapshot, const Simulation &simulation, const QString &jobId, engine::JobId id)
{
    for (const auto &[node, resources] : simulation.engine().status(id).shares) {
        const Node &holder = snapshot.layout.nodes.at(node);
        for (qsizetype group = 0; group < holder.gpus.size(); ++group) {
            if (const int count = resources.gpus.at(group); count > 0)
                snapshot.ownGpus.append({jobId, holder.name, {holder.gpus[group].model, count}});
        }
    }
}

void addLoad(Snapshot &snapshot, std::span<const engine::Share> shares, double busyShare)
{
    for (const auto &[node, resources] : shares) {
        std::optional<double> &load = snapshot.layout.nodes[node].load;
        load = load.value_or(0) + busyShare * resources.cpus;
    }
}

QString ending(const Job &job)
{
    switch (job.state) {
    case JobState::Completed:
    case JobState::Failed: return Tr::tr("Ended with exit code %1.").arg(job.exitCode.value_or(0));
    case JobState::Timeout: return Tr::tr("Killed at its time limit.");
    case JobState::OutOfMemory: return Tr::tr("Killed for using more memory than it asked for.");
    case JobState::NodeFailure: return Tr::tr("Killed when its node failed.");
    default: return Tr::tr("Cancelled.");
    }
}

} // namespace

Snapshot snapshotOf(const Simulation &simulation, const QString &user)
{
    const engine::Simulator &simulator = simulation.engine();
    Snapshot snapshot{.time = simulation.now(),
                      .user = user,
                      .accounts = simulation.profile().accounts,
                      .layout = simulation.profile().layout};
    snapshot.layout.nodes = simulation.nodes();
    for (Node &node : snapshot.layout.nodes)
        node.load = node.state == NodeState::Down ? std::nullopt : std::optional(0.0);

    for (const auto &[number, entry] : simulation.entries()) {
        const engine::JobStatus status = simulator.status(entry.id);
        const auto add = [&, isOwn = entry.job.isOwn(), &asked = entry.job.request,
                          busy = entry.job.busyShare()](std::optional<Job> job, engine::JobId id) {
            if (job && isOwn)
                job->user = user;
            if (job && !snapshot.layout.policy.qos.isEmpty())
                job->qos = termsOf(asked, job->partition, snapshot).qos;
            if (job && isOwn && holdsNodes(job->state))
                addOwnGpus(snapshot, simulation, job->id, id);
            if (job && holdsNodes(job->state))
                addLoad(snapshot, simulator.status(id).shares, busy);
            if (job && (isOwn || isActive(job->state)))
                snapshot.jobs.append(std::move(*job));
        };
        add(status.isArray ? restOfArray(simulation, entry) : jobOf(simulation, entry, entry.id), entry.id);
        for (const engine::JobId task : status.tasks)
            add(jobOf(simulation, entry, task), task);
    }
    return snapshot;
}

QList<PastJob> pastJobsOf(const Simulation &simulation, const QString &user, TimeWindow window)
{
    QList<PastJob> jobs;
    const auto add = [&](const Simulation::Entry &entry, engine::JobId id) {
        const engine::JobStatus status = simulation.engine().status(id);
        if (status.isArray || !status.started || fromEpoch(*status.started) > window.until ||
            (status.ended && fromEpoch(*status.ended) < window.from))
            return;
        PastJob &job = jobs.emplaceBack(PastJob{jobOf(simulation, entry, id)});
        job.user = user;
        job.isFinal = job.ended.has_value();
        job.runtime = job.elapsed(simulation.now());
        job.peakField = "simulation";
        if (job.isFinal)
            job.cpuTime = Seconds(
                qRound64(entry.job.busyShare() * job.cpus.value_or(0) * static_cast<double>(job.runtime->count())));
        if (job.isFinal && job.gpus > 0)
            job.gpuUsage = {{.meanPercent = qRound64(100 * entry.job.busyShare())}};
        job.wasKilledForMemory = job.state == JobState::OutOfMemory;
        for (const engine::MemorySample &sample : simulation.engine().memoryCurve(id))
            job.samples.append({fromEpoch(sample.time), {sample.mib}});
    };
    for (const auto &[number, entry] : simulation.entries()) {
        if (!entry.job.isOwn())
            continue;
        add(entry, entry.id);
        for (const engine::JobId task : simulation.engine().status(entry.id).tasks)
            add(entry, task);
    }
    return jobs;
}

Result<QByteArray> logOf(const Simulation &simulation, const QString &jobId)
{
    const Simulation::Entry *entry = simulation.findEntry(jobId);
    if (!entry)
        return fail(ErrorKind::Refused, Tr::tr("There is no job %1.").arg(jobId));
    std::optional<engine::JobId> id = entry->id;
    if (jobId.contains('_'))
        id = jobId.contains('[') ? std::nullopt
                                 : findTask(simulation.engine(), entry->id, jobId.section('_', 1).toInt());
    else if (const engine::JobStatus status = simulation.engine().status(entry->id); !status.tasks.empty())
        id = status.tasks.front();
    if (!id)
        return QByteArray();
    const Job job = jobOf(simulation, *entry, *id);
    if (!job.started)
        return QByteArray();

    QStringList lines{Tr::tr("This job is simulated: its commands are not run.")};
    if (const QStringList ignored = unsimulatedOn(simulation.profile().layout, unsimulatedOptions(entry->job.request));
        !ignored.isEmpty())
        lines.append(Tr::tr("Not simulated: %1").arg(ignored.join(' ')));
    const auto note = [&](Instant time, const QString &text) {
        lines.append('[' + durationLiteral(time - *job.started) + "] " + text);
    };
    note(*job.started, Tr::tr("Started on %1.").arg(job.hostList));
    for (const engine::MemorySample &sample : simulation.engine().memoryCurve(*id)) {
        // The curve's last point moves with the clock, so it would not stay in the log.
        if (const Instant time = fromEpoch(sample.time);
            time > *job.started && time < job.ended.value_or(simulation.now()))
            note(time, Tr::tr("Using %1 of memory.").arg(displayMemory(sample.mib)));
    }
    if (job.ended)
        note(*job.ended, ending(job));
    return (lines.join('\n') + '\n').toUtf8();
}

} // namespace slipway
