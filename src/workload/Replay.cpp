#include "workload/Replay.h"

#include "core/Tr.h"
#include "simulation/EngineCluster.h"

#include <numeric>

namespace slipway {
namespace {

constexpr engine::JobId notSubmitted = std::numeric_limits<engine::JobId>::max();

std::string wholeJobOf(const QString &id)
{
    return id.section('_', 0, 0).toStdString();
}

class Replayer
{
public:
    Replayer(Workload &workload, engine::Simulator simulator, const StartListener &listener)
        : m_workload(workload)
        , m_listener(listener)
        , m_simulator(std::move(simulator))
        , m_engineIds(workload.jobs.size(), notSubmitted)
        , m_byOwner(workload.owners.size())
        , m_waitsByPartition(m_simulator.cluster().partitions.size())
    {
        m_replay.skipped = workload.skipped;
        for (const auto &[user, account] : std::as_const(workload.owners))
            m_owners.push_back(m_simulator.owner(user.toStdString(), account.toStdString()));
        for (const engine::Request &request : workload.requests)
            m_shapes.push_back(m_simulator.shape(request));
        for (const SubmissionTerms &terms : workload.terms) {
            for (const Dependency &dependency : terms.dependencies())
                m_dependedOn.emplace(wholeJobOf(dependency.jobId), notSubmitted);
        }
    }

    Result<Replay> run(std::vector<std::uint32_t> order, const std::stop_token &stop)
    {
        for (const std::uint32_t job : std::exchange(order, {})) {
            if (stop.stop_requested())
                return fail(ErrorKind::Cancelled, {});
            submit(job);
        }
        m_lastSubmit = m_simulator.now();
        m_simulator.runToEnd();

        for (std::size_t job = 0; job < m_engineIds.size(); ++job) {
            if (m_engineIds[job] != notSubmitted)
                tally(job, m_engineIds[job]);
        }
        if (const auto count = static_cast<double>(m_replay.jobs); count > 0) {
            double cpus = 0;
            double gpus = 0;
            for (const engine::Node &node : m_simulator.cluster().nodes) {
                cpus += node.cpus;
                for (const auto &group : node.gpus)
                    gpus += group.count;
            }
            if (gpus > 0 && m_lastSubmit > m_firstSubmit)
                m_replay.gpuUtilisationWhileJobsArrive =
                    m_earlyGpuSeconds / gpus / static_cast<double>(m_lastSubmit - m_firstSubmit);
            m_replay.meanWaitSeconds = m_waits / count;
            m_replay.meanBoundedSlowdown = m_slowdowns / count;
            m_replay.makespan = Seconds(m_lastEnd - m_firstSubmit);
            if (m_lastEnd > m_firstSubmit)
                m_replay.utilisation = m_cpuSeconds / cpus / static_cast<double>(m_lastEnd - m_firstSubmit);
            if (m_lastSubmit > m_firstSubmit)
                m_replay.utilisationWhileJobsArrive =
                    m_earlyCpuSeconds / cpus / static_cast<double>(m_lastSubmit - m_firstSubmit);
            m_replay.fairness = fairness();
        }
        for (std::size_t index = 0; const engine::Partition &partition : m_simulator.cluster().partitions) {
            if (std::vector<float> &waits = m_waitsByPartition[index++]; !waits.empty())
                m_replay.waitsByPartition[QString::fromStdString(partition.name)] = std::move(waits);
        }
        return std::move(m_replay);
    }

private:
    [[nodiscard]] double fairness() const
    {
        double users = 0;
        double sum = 0;
        double squares = 0;
        for (const auto &[slowdowns, jobs] : m_byOwner) {
            const double mean = jobs > 0 ? slowdowns / jobs : 0;
            users += jobs > 0 ? 1 : 0;
            sum += mean;
            squares += mean * mean;
        }
        return sum * sum / (users * squares);
    }

    void submit(std::size_t index)
    {
        const Workload::Job &job = m_workload.jobs[index];
        const Workload::Demand &demand = m_workload.demands[job.demand];
        m_simulator.runUntil(toEpoch(job.submitted));
        bool lacksDependency = false;
        engine::Submission submission;
        if (demand.terms != Workload::plainTerms) {
            submission = m_workload.terms[demand.terms].submission(job.submitted, [&](const QString &id) {
                const std::optional<engine::JobId> found = findJob(id);
                lacksDependency |= !found;
                return found;
            });
        }
        if (lacksDependency) {
            m_replay.skipped.add(Tr::tr("depends on a job that was not submitted before it"), job.line);
            return;
        }
        submission.owner = m_owners[job.owner];
        submission.behaviour.runtime = job.runtime.count();
        if (demand.timeLimit > Seconds(0))
            submission.timeLimit = demand.timeLimit.count();

        engine::OrRefusal<engine::JobId> answer = m_shapes[demand.request];
        if (const auto *shape = std::get_if<engine::ShapeId>(&m_shapes[demand.request])) {
            submission.shape = *shape;
            answer = m_simulator.submit(submission);
        }
        if (const auto *refusal = std::get_if<engine::Refusal>(&answer)) {
            m_replay.skipped.add(Tr::tr("refused (%1)").arg(refusalText(*refusal)), job.line);
            return;
        }
        m_engineIds[index] = std::get<engine::JobId>(answer);
        const QByteArrayView id = m_workload.id(index);
        if (const auto wanted = m_dependedOn.find(std::string_view(id.begin(), id.end())); wanted != m_dependedOn.end())
            wanted->second = m_engineIds[index];
    }

    std::optional<engine::JobId> findJob(const QString &id)
    {
        const engine::JobId job = m_dependedOn.at(wholeJobOf(id));
        if (job == notSubmitted)
            return {};
        return id.contains('_') ? isolateTask(m_simulator, job, id.section('_', 1).toInt()) : job;
    }

    void tally(std::size_t index, engine::JobId id)
    {
        const engine::JobStatus status = m_simulator.status(id);
        if (!status.started) {
            const QString reason = QString::fromStdString(m_simulator.reasonName(id));
            for (std::size_t left = status.isArray ? status.waitingIndices.size() : 1; left > 0; --left)
                m_replay.skipped.add(Tr::tr("never started (%1)").arg(reason), m_workload.jobs[index].line);
            for (const engine::JobId task : status.tasks)
                tally(index, task);
            return;
        }
        constexpr double shortestCounted = 10;
        const auto wait = static_cast<double>(*status.started - status.submitted);
        const auto runtime = static_cast<double>(*status.ended - *status.started);
        m_waits += wait;
        const double slowdown = std::max(1.0, (wait + runtime) / std::max(runtime, shortestCounted));
        m_slowdowns += slowdown;
        auto &[ownSlowdowns, ownJobs] = m_byOwner[m_workload.jobs[index].owner];
        ownSlowdowns += slowdown;
        ++ownJobs;
        const double early = std::clamp(static_cast<double>(m_lastSubmit - *status.started), 0.0, runtime);
        for (const engine::Share &share : status.shares) {
            m_cpuSeconds += runtime * share.resources.cpus;
            m_earlyCpuSeconds += early * share.resources.cpus;
            m_earlyGpuSeconds += early * share.resources.gpuCount();
        }
        const engine::ShapeSize size = m_simulator.size(status.shape);
        m_waitsByPartition[size.partition].push_back(static_cast<float>(wait));
        if (size.gpus > 0)
            m_replay.waitsOfGpuJobs.push_back(static_cast<float>(wait));
        m_firstSubmit = std::min(m_firstSubmit, status.submitted);
        m_lastEnd = std::max(m_lastEnd, *status.ended);
        ++m_replay.jobs;
        if (m_listener) {
            const QString task = status.taskIndex ? '_' + QString::number(*status.taskIndex) : QString();
            m_listener(QString::fromUtf8(m_workload.id(index)) + task, fromEpoch(*status.started));
        }
    }

    Workload &m_workload;
    const StartListener &m_listener;
    engine::Simulator m_simulator;
    std::vector<engine::OwnerId> m_owners;
    std::vector<engine::OrRefusal<engine::ShapeId>> m_shapes;
    std::vector<engine::JobId> m_engineIds;
    std::map<std::string, engine::JobId, std::less<>> m_dependedOn;
    Replay m_replay;
    double m_waits = 0;
    double m_slowdowns = 0;
    double m_cpuSeconds = 0;
    double m_earlyCpuSeconds = 0;
    std::vector<std::pair<double, double>> m_byOwner; ///< The sum of the slowdowns, and the jobs.
    std::vector<std::vector<float>> m_waitsByPartition;
    double m_earlyGpuSeconds = 0;
    engine::Time m_lastSubmit = 0;
    engine::Time m_firstSubmit = engine::never;
    engine::Time m_lastEnd = std::numeric_limits<engine::Time>::min();
};

} // namespace

ClusterLayout processorPool(int processors)
{
    // A partition of one node, so that a job is never looked for on several.
    return {.nodes = {{.name = "pool", .cpus = processors}},
            .partitions = {{.name = "pool", .nodes = {"pool"}, .isDefault = true, .maxNodes = 1}}};
}

Result<Replay> replay(Workload &workload, const ClusterLayout &layout, engine::Policy policy,
                      const StartListener &listener, const std::stop_token &stop)
{
    std::vector<std::uint32_t> order(workload.jobs.size());
    std::iota(order.begin(), order.end(), 0);
    const auto submitted = [&workload](std::uint32_t job) { return workload.jobs[job].submitted; };
    if (!std::ranges::is_sorted(order, {}, submitted))
        std::ranges::stable_sort(order, {}, submitted);

    return makeSimulator(layout, policy, order.empty() ? Instant() : submitted(order.front()))
        .and_then([&](engine::Simulator simulator) {
            return Replayer(workload, std::move(simulator), listener).run(std::move(order), stop);
        })
        .map([&](Replay &&made) {
            made.unsimulated = unsimulatedOn(layout, workload.unsimulated);
            return std::move(made);
        });
}

} // namespace slipway
