#include "backend/simulated/Simulation.h"

#include "core/ArrayIndices.h"
#include "core/Tr.h"
#include "simulation/EngineCluster.h"

namespace slipway {
namespace {

using namespace std::chrono_literals;

/// Long enough for an empty cluster to fill. Of a longer jump, only this last part gets other users' jobs.
constexpr Seconds settlingTime = 36h;

template <typename T>
Result<T> accepted(const engine::OrRefusal<T> &answer)
{
    if (const auto *refusal = std::get_if<engine::Refusal>(&answer))
        return fail(ErrorKind::Refused, "Batch job submission failed: " + refusalText(*refusal));
    return std::get<T>(answer);
}

} // namespace

Simulation::Simulation(const Profile &profile, const BackgroundLoad &load, engine::Simulator simulator)
    : m_profile(&profile)
    , m_load(&load)
    , m_engine(std::move(simulator))
{
    for (const Node &node : profile.layout.nodes)
        m_nodeIds.insert(node.name, static_cast<engine::NodeId>(m_nodeIds.size()));
}

void Simulation::advanceTo(Instant time)
{
    if (time - now() > 2 * settlingTime) {
        m_engine.runUntil(toEpoch(time - settlingTime));
        m_filledAt = now() + fillingTime;
        beginSpan();
    }
    while (now() < time) {
        const Instant until = std::min(time, m_spanEnd);
        while (!m_arrivals.isEmpty() && m_arrivals.first().submitted < until) {
            SimulatedJob job = m_arrivals.takeFirst();
            job.number = m_nextNumber;
            m_engine.runUntil(toEpoch(job.submitted));
            m_nextNumber += enqueue(job, job.request) ? 1 : 0;
        }
        m_engine.runUntil(toEpoch(until));
        if (until == m_spanEnd) {
            beginSpan();
            observe();
        }
    }
}

void Simulation::beginSpan()
{
    const bool hasLimits = !m_profile->layout.policy.qos.isEmpty();
    QHash<QString, qsizetype> waiting;
    QSet<std::pair<QString, QString>> atALimit; // Users, each with the partition.
    std::erase_if(m_entries, [&](const auto &numbered) {
        const Entry &entry = numbered.second;
        const engine::JobState state = m_engine.status(entry.id).state;
        if (state == engine::JobState::Pending && hasLimits && m_engine.reason(entry.id) == engine::Reason::Limit)
            atALimit.insert({entry.job.user, entry.job.request.partition});
        else if (state == engine::JobState::Pending)
            ++waiting[entry.job.request.partition];
        return !entry.job.isOwn() && hasEnded(state);
    });

    const Instant start = now() - now().time_since_epoch() % BackgroundLoad::span;
    m_spanEnd = start + BackgroundLoad::span;
    m_arrivals = m_load->arrivals(start);
    // People stop submitting to a long queue, or at a limit. Without that, the queue could grow for ever.
    m_arrivals.removeIf([&](const SimulatedJob &job) {
        const qsizetype tolerated =
            std::min<qsizetype>(3 + m_profile->layout.findPartition(job.request.partition)->nodes.size() / 2, 20);
        return job.submitted < now() || waiting.value(job.request.partition) > tolerated ||
               atALimit.contains({job.user, job.request.partition});
    });
}

std::optional<std::uint64_t> Simulation::ownProgress() const
{
    std::uint64_t transitions = 0;
    bool isUnderWay = false;
    const auto count = [&](engine::JobId id) {
        const engine::JobStatus status = m_engine.status(id);
        transitions += (status.started ? 1 : 0) + (hasEnded(status.state) ? 1 : 0);
        isUnderWay |= !hasEnded(status.state) && !status.isHeld;
        return status.tasks;
    };
    for (const auto &[number, entry] : m_entries) {
        if (entry.job.isOwn())
            std::ranges::for_each(count(entry.id), count);
    }
    return isUnderWay ? std::optional(transitions) : std::nullopt;
}

void Simulation::advanceToNextEvent()
{
    const std::optional<std::uint64_t> own = ownProgress();
    const std::uint64_t all = m_engine.transitions();
    const Instant giveUp = now() + 24h;
    while ((own ? ownProgress() == own : m_engine.transitions() == all) && now() < giveUp) {
        const Instant arrival = m_arrivals.isEmpty() ? m_spanEnd : m_arrivals.first().submitted;
        advanceTo(fromEpoch(std::min<qint64>(m_engine.nextEventTime(), toEpoch(std::min(arrival, giveUp))) + 1));
    }
}

engine::OwnerId Simulation::ownerOf(const QString &user, const QString &account)
{
    return m_owners[{user, account}] =
               m_engine.owner(user.isEmpty() ? "me" : user.toStdString(), account.toStdString());
}

Result<engine::ShapeId> Simulation::shapeOf(const JobRequest &request)
{
    return accepted(m_engine.shape(engineRequest(request)));
}

Result<> Simulation::enqueue(const SimulatedJob &job, const JobRequest &request)
{
    const Result<engine::ShapeId> shape = shapeOf(request);
    if (!shape)
        return fail(shape.error());
    SubmissionTerms terms(request);
    engine::Submission submission = terms.submission(job.submitted, [this](const QString &id) { return isolate(id); });
    submission.owner = ownerOf(job.user, request.account);
    submission.shape = *shape;
    submission.behaviour = job.behaviour;
    return accepted(m_engine.submit(submission)).map([&](engine::JobId id) { m_entries[job.number] = {job, id}; });
}

Result<QString> Simulation::submit(const QString &script, JobRequest request, const QString &tag)
{
    request.commands.clear();
    request.otherOptions.removeIf(
        [](const QString &option) { return option.startsWith("--export") || option.startsWith("--wrap"); });
    if (request.account.isEmpty())
        request.account = m_profile->accounts.value(0);
    if (request.name.isEmpty())
        request.name = "sbatch";
    if (!m_profile->accounts.isEmpty() && !m_profile->accounts.contains(request.account))
        return accepted<QString>(engine::Refusal::AccountNotAllowed);
    // Another user's job is forgotten once it ends, so the dependency could not be restored.
    for (const Dependency &dependency : std::as_const(request.dependencies)) {
        if (const Entry *entry = findEntry(dependency.jobId);
            !dependency.jobId.isEmpty() && !(entry && entry->job.isOwn() && isolate(dependency.jobId)))
            return fail(ErrorKind::Refused, "Batch job submission failed: Job dependency problem");
    }

    const Result<engine::ShapeId> shape = shapeOf(request);
    if (!shape)
        return fail(shape.error());
    const engine::ShapeSize size = m_engine.size(*shape);
    if (request.partition.isEmpty())
        request.partition = m_profile->layout.partitions[static_cast<qsizetype>(size.partition)].name;
    // Where the nodes are not fixed, one of them may get as little as a single task.
    const int parts = request.nodes || !request.tasks ? size.nodes : *request.tasks;
    const auto memoryPerNode = size.memoryMiB ? std::optional(*size.memoryMiB / parts) : std::nullopt;
    const int number = m_nextNumber;
    return behaviourOf(script, request.timeLimit, memoryPerNode, number)
        .and_then(
            [&](const Conduct &behaviour) { return enqueue({number, {}, tag, request, behaviour, now()}, request); })
        .map([this] { return QString::number(m_nextNumber++); });
}

const Simulation::Entry *Simulation::findEntry(const QString &jobId) const
{
    const auto found = m_entries.find(jobId.section('_', 0, 0).toInt());
    return found == m_entries.end() ? nullptr : &found->second;
}

/// The job or array, or else the task as a job of its own.
std::optional<engine::JobId> Simulation::isolate(const QString &jobId)
{
    const Entry *entry = findEntry(jobId);
    if (!entry)
        return {};
    return jobId.contains('_') ? isolateTask(m_engine, entry->id, jobId.section('_', 1).toInt()) : entry->id;
}

std::vector<engine::JobId> Simulation::targetsOf(const Entry &entry, const QString &jobId)
{
    const std::span<const engine::JobId> tasks = m_engine.status(entry.id).tasks;
    std::vector<engine::JobId> targets(tasks.begin(), tasks.end());
    if (!jobId.contains('_')) {
        targets.insert(targets.begin(), entry.id);
        return targets;
    }
    const std::vector<int> indices =
        arrayIndices(parseArray(jobId.section('_', 1).remove('[').remove(']')).value_or(ArrayRequest()));
    std::erase_if(targets, [&](engine::JobId task) {
        return !std::ranges::binary_search(indices, *m_engine.status(task).taskIndex);
    });
    for (const int index : indices) {
        if (const std::optional<engine::JobId> task = m_engine.splitTask(entry.id, index))
            targets.push_back(*task);
    }
    return targets;
}

Result<const Simulation::Entry *> Simulation::findOwnEntry(const QString &jobId) const
{
    const Entry *entry = findEntry(jobId);
    if (entry && entry->job.isOwn())
        return entry;
    return fail(ErrorKind::Refused,
                (entry ? Tr::tr("Job %1 is another user's.") : Tr::tr("There is no job %1.")).arg(jobId));
}

Result<> Simulation::update(const QString &jobId, const JobChange &change)
{
    return findOwnEntry(jobId).and_then([&](const Entry *entry) -> Result<> {
        // An array's tasks share one request, so only the throttle can change once any has started.
        const engine::JobStatus status = m_engine.status(entry->id);
        const bool isThrottle = status.isArray && change.fields() == QList{RequestField::Array};
        const bool hasStarted = std::ranges::any_of(
            status.tasks, [this](engine::JobId task) { return m_engine.status(task).started.has_value(); });
        if (!isThrottle && (status.state != engine::JobState::Pending || hasStarted))
            return fail(ErrorKind::Refused, Tr::tr("Job %1 is no longer waiting.").arg(jobId));
        if (change.maxConcurrent && !status.isArray)
            return fail(ErrorKind::Refused, Tr::tr("Job %1 is not an array.").arg(jobId));
        JobRequest request = entry->job.request;
        change.applyTo(request);
        // Jobs are restored in the order of their numbers.
        for (const Dependency &dependency : std::as_const(request.dependencies)) {
            const Entry *other = findOwnEntry(dependency.jobId).value_or(nullptr);
            if (!dependency.jobId.isEmpty() && (!other || other->job.number >= entry->job.number))
                return fail(ErrorKind::Refused, Tr::tr("A simulated job can wait only for an earlier job of yours."));
        }
        // A copy of the simulation shows whether such a job would be taken.
        Simulation trial = *this;
        SimulatedJob probe = entry->job;
        probe.submitted = now();
        return trial.enqueue(probe, request).map([&] { m_entries[entry->job.number].job.request = request; });
    });
}

Result<> Simulation::control(JobAction action, const QString &jobId)
{
    const Result<const Entry *> found = findOwnEntry(jobId);
    if (!found)
        return fail(found.error());
    const Entry *entry = *found;

    // Holding exactly the tasks that wait keeps them together as one row.
    const std::span<const int> waiting = m_engine.status(entry->id).waitingIndices;
    const auto named = parseArray(jobId.section('_', 1).remove('[').remove(']'));
    const bool meansAllWaiting =
        action != JobAction::Cancel && named && std::ranges::equal(arrayIndices(*named), waiting);
    const bool hadWaitingTasks = !waiting.empty();

    bool acted = false;
    for (const engine::JobId id : meansAllWaiting ? std::vector{entry->id} : targetsOf(*entry, jobId)) {
        if (action == JobAction::Cancel)
            acted |= m_engine.cancel(id);
        else
            acted |= action == JobAction::Hold ? m_engine.hold(id) : m_engine.release(id);
    }
    if (action == JobAction::Cancel && hadWaitingTasks && !jobId.contains('_'))
        m_entries[entry->job.number].arrayCancelled = now();
    if (acted)
        return {};
    return fail(ErrorKind::Refused, (action == JobAction::Cancel ? Tr::tr("Job %1 has already finished.")
                                                                 : Tr::tr("Job %1 is no longer waiting."))
                                        .arg(jobId));
}

Result<> Simulation::setNodeState(const QString &name, NodeState state, const QString &reason)
{
    if (!m_nodeIds.contains(name))
        return fail(ErrorKind::Refused, Tr::tr("There is no node %1.").arg(name));
    m_engine.setCondition(m_nodeIds[name], conditionOf(state));
    m_nodeChanges[name] = {state, reason};
    return {};
}

} // namespace slipway
