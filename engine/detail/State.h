#pragma once

#include "engine/Fitter.h"
#include "engine/detail/Events.h"
#include "engine/detail/Limits.h"
#include "engine/detail/NodePool.h"
#include "engine/detail/Priority.h"
#include "engine/detail/Queue.h"
#include "engine/detail/Releases.h"
#include "engine/detail/RunningJobs.h"
#include "engine/detail/Selector.h"

#include <set>
#include <variant>

namespace slipway::engine::detail {

/// The cluster at one moment, and the steps that every policy is made of. A policy only decides which queued job is
/// started where; all bookkeeping is here.
class State
{
public:
    State(Cluster cluster, Policy policy, Time start);

    std::variant<ShapeId, Refusal> addShape(const Request &request);
    [[nodiscard]] std::span<const Share> sharesOf(const Job &job) const
    {
        return {shares.data() + job.firstShare, job.shareCount};
    }

    /// Made at the first call and kept up from then on, since a simple policy on a small cluster never needs it.
    [[nodiscard]] const RunningJobs &running() const { return m_running ? *m_running : listRunning(); }

    /// Why the partition turns the job down, or else why it can never start there.
    [[nodiscard]] Fit fitOf(OwnerId owner, ShapeId shape, Time timeLimit);
    /// Makes that the shape that the job counts as.
    void assign(Job &job, ShapeId shape);

    /// Null if the job is not eligible, or is queued already. The entry is valid until the queue changes.
    QueueEntry *enqueue(JobId id);
    void dequeue(JobId id);
    /// Gives whether the order changed.
    bool reprioritise();
    /// What Slurm does each PriorityCalcPeriod. Gives whether a pass might now go otherwise.
    bool updatePriorities();

    [[nodiscard]] bool hasAllNodes() const { return m_conditionChanges == 0 && topology->maintenanceNodes.empty(); }
    /// The eligible nodes that are up, and free of maintenance from `start` for the time limit.
    void usableNodes(const Shape &shape, Time start, Time timeLimit, NodeSet &nodes) const;
    /// A limit or a throttle that keeps the job waiting although there may be room for it.
    [[nodiscard]] Reason limitInTheWay(const Job &job) const;
    /// Why waiting for running jobs to end would not give the shape its nodes.
    [[nodiscard]] Reason missingNodes(ShapeId id, Time timeLimit);
    /// With a placement, by what that gives the job.
    [[nodiscard]] bool isWithinLimits(const QueueEntry &entry, std::span<const Share> placement = {})
    {
        const auto claim = [&] { return claimOf(jobs[entry.job], entry.shape); };
        return !m_hasLimits ||
               (!jobs.isThrottled(jobs[entry.job]) && !limits.inTheWay(claim(), entry.timeLimit, placement));
    }
    /// Such a job counts towards the caps of a backfill pass, even if a limit on its resources then holds it.
    [[nodiscard]] bool reachesSelection(const QueueEntry &entry)
    {
        return !m_hasLimits || (!jobs.isThrottled(jobs[entry.job]) &&
                                !limits.holdBeforeSelection(claimOf(jobs[entry.job], entry.shape), entry.timeLimit));
    }
    /// A job that is not makes no other job wait.
    [[nodiscard]] bool isContender(const QueueEntry &entry)
    {
        return isWithinLimits(entry) && (hasAllNodes() || missingNodes(entry.shape, entry.timeLimit) == Reason::None);
    }

    [[nodiscard]] const QosStanding &standingOf(const Job &job) const { return limits.termsOf(job.claim).standing; }
    [[nodiscard]] const QosStanding &standingOf(const QueueEntry &entry)
    {
        return limits.termsOf(claimOf(jobs[entry.job], entry.shape)).standing;
    }

    /// Selects among the nodes, which it narrows to those with room, as they are now.
    bool place(const Shape &shape, NodeSet &nodes, Placement &placement);
    /// The same among all the entry's usable nodes.
    bool place(const QueueEntry &entry, Placement &placement);

    /// Starts the job, or the array's next task, whose id it gives. The entry leaves when nothing of it waits.
    JobId start(QueueEntry &entry, const Placement &placement);
    void run(JobId id, Time start, std::span<const Share> placement);
    void recordShares(Job &job, std::span<const Share> placement);
    void finish(JobId id, JobState outcome);
    /// Evicts it, or begins its grace time. Gives whether it has gone.
    bool preempt(JobId id);
    /// Requeues or cancels it, as its QOS or its partition says.
    void evict(JobId id);
    void setCondition(NodeId node, NodeCondition condition);
    void noteThrottledArray() { m_hasLimits = true; }

    std::shared_ptr<const Topology> topology;
    Time now;
    Event lastEvent{-unlimited};
    Jobs jobs;
    std::vector<Shape> shapes;
    std::vector<Share> shares; ///< Of every job that has started.
    Queue queue;
    Events events;
    Releases releases;
    NodePool pool;
    Selector selector;
    Owners owners;
    Limits limits;
    Priority priority;
    std::vector<NodeCondition> conditions;
    std::set<JobId> preemptible; ///< The running jobs that may be.
    std::uint64_t transitions = 0;

private:
    const RunningJobs &listRunning() const;
    ClaimId claimOf(const Job &job, ShapeId shape)
    {
        return shape == job.placed ? job.claim : limits.claimOf(owners, job.owner, shape, shapes[shape]);
    }
    [[nodiscard]] std::uint64_t precedenceOf(const Job &job, ShapeId id);
    [[nodiscard]] std::int64_t billingOf(const Job &job) const;
    /// What becomes of it if it is preempted, and after how long.
    [[nodiscard]] std::pair<Preemption, Time> preemptionOf(const Job &job) const;
    /// Of a running job's time limit, as of the last time that priorities were worked out.
    [[nodiscard]] Time timeLeftOf(const Job &job) const;
    void markLeft(JobId id);
    void release(JobId id);
    [[nodiscard]] bool fitsEmpty(const Shape &shape, const NodeSet &nodes);

    struct Availability
    {
        std::uint64_t conditionChanges = 0;
        bool fitsNodesThatAreUp = true;
    };

    mutable std::optional<RunningJobs> m_running;
    bool m_followsSlurm;
    bool m_hasLimits;
    NodeSet m_up;
    std::uint64_t m_conditionChanges = 0;
    std::vector<Availability> m_availability; ///< For each shape.
    std::map<NodeSet, std::shared_ptr<const NodeSet>> m_distinctNodeSets;
    std::map<Request, ShapeId> m_shapeByRequest;
    NodeSet m_nodes;
    Placement m_trial;
};

} // namespace slipway::engine::detail
