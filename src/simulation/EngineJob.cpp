#include "simulation/EngineJob.h"

#include "core/ArrayIndices.h"
#include "core/HostList.h"

#include <QRegularExpression>

namespace slipway {
namespace {

/// In the order of engine::JobState.
constexpr std::array stateByEngineState{JobState::Pending,   JobState::Running,     JobState::Completed,
                                        JobState::Failed,    JobState::Timeout,     JobState::OutOfMemory,
                                        JobState::Cancelled, JobState::NodeFailure, JobState::Preempted};

Instant resolve(const BeginTime &begin, Instant submitted)
{
    if (const auto *delay = std::get_if<Seconds>(&begin))
        return submitted + *delay;
    if (const auto *time = std::get_if<QTime>(&begin)) {
        const QDateTime now = toLocalDateTime(submitted);
        return fromEpoch(QDateTime(now.date().addDays(*time < now.time() ? 1 : 0), *time).toSecsSinceEpoch());
    }
    return std::get<Instant>(begin);
}

engine::Dependency::Kind engineKind(Dependency::Kind kind)
{
    switch (kind) {
    case Dependency::Kind::After: return engine::Dependency::Kind::After;
    case Dependency::Kind::AfterOk: return engine::Dependency::Kind::AfterOk;
    case Dependency::Kind::AfterNotOk: return engine::Dependency::Kind::AfterNotOk;
    case Dependency::Kind::AfterAny:
    case Dependency::Kind::Singleton: break;
    }
    return engine::Dependency::Kind::AfterAny;
}

} // namespace

std::vector<std::string> stdStrings(const QStringList &strings)
{
    std::vector<std::string> converted;
    converted.reserve(strings.size());
    for (const QString &string : strings)
        converted.push_back(string.toStdString());
    return converted;
}

engine::Memory engineMemory(MemoryRequest memory)
{
    using enum engine::Memory::Per;
    if (memory.per == Per::Gpu)
        return {memory.mib, Gpu};
    return {memory.mib, memory.per == Per::Cpu ? Cpu : Node};
}

JobRequest inferRequest(const Job &job)
{
    const int nodes = std::max(job.nodeCount.value_or(1), 1);
    const int cpus = std::max(job.cpus.value_or(1), nodes);
    JobRequest request{.partition = job.partition, .timeLimit = job.timeLimit, .constraint = job.extras->constraint};
    request.qos = job.qos;
    request.licences = job.extras->licences;
    if (job.nodeCount)
        request.nodes = {nodes, nodes};
    if (nodes > 1 && cpus % nodes == 0)
        request.tasksPerNode = cpus / nodes;
    else
        request.tasks = cpus;
    if (job.memoryMiB > 0)
        request.memory = {std::max<qint64>(*job.memoryMiB / (job.nodeCount ? nodes : cpus), 1),
                          job.nodeCount ? Per::Node : Per::Cpu};
    if (job.gpus > 0)
        request.gpus = *job.gpus % nodes == 0 ? GpuRequest{*job.gpus / nodes, job.extras->gpuModel, Per::Node}
                                              : GpuRequest{*job.gpus, job.extras->gpuModel, Per::Job};
    return request;
}

engine::Request engineRequest(const JobRequest &request)
{
    engine::Request converted{
        .partition = request.partition.toStdString(),
        .minNodes = request.nodes ? request.nodes->least : 0,
        .maxNodes = request.nodes ? request.nodes->most : 0,
        .tasks = request.tasks.value_or(0),
        .tasksPerNode = request.tasksPerNode.value_or(0),
        .cpusPerTask = request.cpusPerTask.value_or(0),
        .exclusive = request.exclusive,
        .constraint = request.constraint.toStdString(),
        .requiredNodes = stdStrings(expandHostList(request.requiredHosts).value_or(QStringList())),
        .excludedNodes = stdStrings(expandHostList(request.excludedHosts).value_or(QStringList()))};
    converted.qos = request.qos.toStdString();
    converted.reservation = request.reservation.toStdString();
    const QMap<QString, int> licences = licenceCounts(request.licences.toLower());
    for (const auto &[name, count] : licences.asKeyValueRange())
        converted.licences.emplace(name.toStdString(), count);
    if (request.memory)
        converted.memory = engineMemory(*request.memory);
    if (const auto &gpus = request.gpus) {
        using enum engine::Gpus::Per;
        converted.gpus = {gpus->count, gpus->model.toStdString(), gpus->per == Per::Node ? Node : Job};
        if (gpus->per == Per::Task)
            converted.gpus.per = Task;
    }
    return converted;
}

SubmissionTerms::SubmissionTerms(const JobRequest &request)
    : m_timeLimit(request.timeLimit)
    , m_begin(request.begin)
    , m_dependencies(request.dependencies)
    , m_name(request.name.toStdString())
    , m_hold(request.hold)
{
    if (request.array) {
        m_arrayIndices = arrayIndices(*request.array);
        m_arrayThrottle = request.array->maxConcurrent.value_or(engine::noLimit);
    }
}

engine::Submission SubmissionTerms::submission(Instant submitted, const JobLookup &findJob)
{
    engine::Submission made{.hold = m_hold,
                            .name = m_name,
                            .arrayIndices = m_arrayIndices,
                            .arrayThrottle = m_arrayThrottle,
                            .submittedAt = toEpoch(submitted)};
    if (m_timeLimit)
        made.timeLimit = m_timeLimit->count();
    if (m_begin)
        made.begin = toEpoch(resolve(*m_begin, submitted));
    m_resolved.clear();
    for (const Dependency &dependency : std::as_const(m_dependencies)) {
        if (dependency.kind == Dependency::Kind::Singleton)
            made.singleton = true;
        else if (const std::optional<engine::JobId> job = findJob(dependency.jobId))
            m_resolved.push_back({engineKind(dependency.kind), *job});
    }
    made.dependencies = m_resolved;
    return made;
}

bool SubmissionTerms::arePlain() const
{
    return !m_begin && m_dependencies.isEmpty() && m_name.empty() && m_arrayIndices.empty() && !m_hold;
}

std::optional<engine::JobId> findTask(const engine::Simulator &simulator, engine::JobId array, int index)
{
    const std::span<const engine::JobId> tasks = simulator.status(array).tasks;
    const auto found =
        std::ranges::find_if(tasks, [&](engine::JobId task) { return simulator.status(task).taskIndex == index; });
    return found == tasks.end() ? std::nullopt : std::optional(*found);
}

std::optional<engine::JobId> isolateTask(engine::Simulator &simulator, engine::JobId array, int index)
{
    const std::optional<engine::JobId> waiting = simulator.splitTask(array, index);
    return waiting ? waiting : findTask(simulator, array, index);
}

QStringList unsimulatedOptions(const JobRequest &request)
{
    static const QRegularExpression harmless(
        R"(\A--(export|input|open-mode|wrap|parsable|quiet|verbose|(no-)?requeue|signal|wckey|x11|ignore-pbs|time=))");
    QStringList options = request.otherOptions;
    options.removeIf([](const QString &option) { return option.contains(harmless); });
    if (!request.qos.isEmpty())
        options.append("--qos=" + request.qos);

    if (!request.licences.isEmpty())
        options.append("--licenses=" + request.licences);
    return options;
}

QStringList unsimulatedOn(const ClusterLayout &layout, QStringList options)
{
    options.removeIf([&policy = layout.policy](const QString &option) {
        return (option.startsWith("--qos") && !policy.qos.isEmpty()) ||
               (option.startsWith("--licenses") && policy.licences);
    });
    return options;
}

QString refusalText(engine::Refusal refusal)
{
    // Not translated: these stand for the scheduler's own words, which the dialect's advice is looked up by.
    using enum engine::Refusal;
    switch (refusal) {
    case UnknownPartition: return "Invalid partition name specified";
    case AccountNotAllowed: return "Invalid account or account/partition combination specified";
    case BadConstraint: return "Invalid feature specification";
    case UnknownNode: return "Invalid node name specified";
    case TooMuchMemory: return "Memory specification can not be satisfied";
    case TooManyCpusPerNode: return "CPU count per node can not be satisfied";
    case OverTimeLimit: return "Requested time limit is invalid (missing or exceeds some limit)";
    case OverNodeLimit: return "Node count specification invalid";
    case OverCpuLimit: return "More processors requested than permitted";
    case BadArray: return "Invalid job array specification";
    case UnknownReservation: return "Requested reservation is invalid";
    case OverLimit: return "Job violates accounting/QOS policy (job submit limit, user's size and/or time limits)";
    case NoSuchNodes: break;
    }
    return "Requested node configuration is not available";
}

JobState jobStateOf(engine::JobState state)
{
    return stateByEngineState.at(static_cast<std::size_t>(state));
}

engine::JobState engineStateOf(JobState state)
{
    const auto *const found = std::ranges::find(stateByEngineState, state);
    return found == stateByEngineState.end() ? engine::JobState::Pending
                                             : static_cast<engine::JobState>(found - stateByEngineState.begin());
}

} // namespace slipway
