#pragma once

#include "engine/detail/Events.h"
#include "engine/detail/NodePool.h"
#include "engine/detail/Priority.h"
#include "engine/detail/Queue.h"
#include "engine/detail/Releases.h"
#include "engine/detail/RunningJobs.h"
#include "engine/detail/Selector.h"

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

    /// Null if the job is not eligible, or is queued already. The entry is valid until the queue changes.
    QueueEntry *enqueue(JobId id);
    void dequeue(JobId id);
    /// Gives whether the order changed.
    bool reprioritise();

    /// The eligible nodes that are up, and free of maintenance from `start` for the time limit.
    void usableNodes(const Shape &shape, Time start, Time timeLimit, NodeSet &nodes) const;
    /// A limit or a throttle that keeps the job waiting although there may be room for it.
    [[nodiscard]] Reason limitInTheWay(const Job &job) const;
    /// Why waiting for running jobs to end would not give the shape its nodes.
    [[nodiscard]] Reason missingNodes(ShapeId id, Time timeLimit);
    [[nodiscard]] bool isWithinLimits(const QueueEntry &entry) const
    {
        return !m_hasLimits || limitInTheWay(jobs[entry.job]) == Reason::None;
    }
    /// A job that is not makes no other job wait.
    [[nodiscard]] bool isContender(const QueueEntry &entry)
    {
        const bool hasAllNodes = m_conditionChanges == 0 && topology->maintenanceNodes.empty();
        return isWithinLimits(entry) && (hasAllNodes || missingNodes(entry.shape, entry.timeLimit) == Reason::None);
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
    Priority priority;
    std::vector<NodeCondition> conditions;
    std::uint64_t transitions = 0;

private:
    const RunningJobs &listRunning() const;
    [[nodiscard]] std::uint64_t precedenceOf(const Job &job) const;
    [[nodiscard]] bool fitsEmpty(const Shape &shape, const NodeSet &nodes);

    struct Availability
    {
        std::uint64_t conditionChanges = 0;
        bool fitsNodesThatAreUp = true;
    };

    mutable std::optional<RunningJobs> m_running;
    bool m_usesTiers;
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
