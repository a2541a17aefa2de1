#include "backend/simulated/Simulation.h"
#include "core/Totals.h"

namespace slipway {
namespace {

NodeState stateOf(engine::NodeCondition condition, int cpusAllocated, int cpus)
{
    if (condition == engine::NodeCondition::Down)
        return NodeState::Down;
    if (condition == engine::NodeCondition::Drained)
        return cpusAllocated > 0 ? NodeState::Draining : NodeState::Drained;
    if (cpusAllocated == 0)
        return NodeState::Idle;
    return cpusAllocated < cpus ? NodeState::Mixed : NodeState::Allocated;
}

std::optional<double> allocatedShare(const QList<Node> &nodes, NodeResource resource)
{
    qint64 total = 0;
    qint64 allocated = 0;
    for (const Node &node : nodes) {
        total += amountOf(node, resource);
        allocated += allocatedOf(node, resource).value_or(0);
    }
    return Supply{total, allocated}.freeShare();
}

} // namespace

QList<Node> Simulation::nodes() const
{
    QList<Node> nodes = m_profile->layout.nodes;
    for (engine::NodeId id = 0; Node & node : nodes) {
        const engine::Resources allocated = m_engine.allocated(id);
        node.reason = m_nodeChanges.value(node.name, {node.state, node.reason}).reason;
        node.state = stateOf(m_engine.condition(id++), allocated.cpus, node.cpus);
        node.cpusAllocated = allocated.cpus;
        node.gpusAllocated = allocated.gpuCount();
        node.gpusAllocatedByGroup = {allocated.gpus.begin(), allocated.gpus.begin() + node.gpus.size()};
        if (m_engine.cluster().tracksMemory)
            node.memoryAllocatedMiB = allocated.memoryMiB;
    }
    return nodes;
}

void Simulation::observe()
{
    if (now() < m_filledAt)
        return;
    const QList<Node> present = nodes();
    QSet<QString> ownNodes;
    qint64 waiting = 0;
    const auto addOwn = [&](engine::JobId id) {
        if (const engine::JobStatus status = m_engine.status(id); status.state == engine::JobState::Running) {
            for (const engine::Share &share : status.shares)
                ownNodes.insert(present[share.node].name);
        }
    };
    for (const auto &[number, entry] : m_entries) {
        const engine::JobStatus status = m_engine.status(entry.id);
        waiting += status.isArray                              ? std::ssize(status.waitingIndices)
                   : status.state == engine::JobState::Pending ? 1
                                                               : 0;
        if (entry.job.isOwn()) {
            addOwn(entry.id);
            std::ranges::for_each(status.tasks, addOwn);
        }
    }
    OccupancySlice slice = sliceAt(now(), present, ownNodes);
    if (!m_past.slices.isEmpty())
        slice.nodes = m_past.slices.first().nodes; // So that all share one list.
    m_past.slices.append(slice);
    m_past.load.append(
        {now(), allocatedShare(present, NodeResource::Cpus), allocatedShare(present, NodeResource::Gpus), waiting});
}

} // namespace slipway
