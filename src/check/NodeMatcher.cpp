#include "check/NodeMatcher.h"

#include "simulation/EngineCluster.h"
#include "simulation/EngineJob.h"

#include <QSet>

namespace slipway {
namespace {

bool hasSameHardware(const ClusterLayout &one, const ClusterLayout &other)
{
    const auto hardwareOf = [](const Node &node) {
        return std::tie(node.name, node.cpus, node.threadsPerCore, node.memoryMiB, node.gpus, node.features);
    };
    return one.partitions == other.partitions && one.config == other.config &&
           std::ranges::equal(one.nodes, other.nodes, {}, hardwareOf, hardwareOf);
}

std::optional<engine::Resources> freeOn(const Node &node, const engine::Node &modelled)
{
    if (!node.takesJobs())
        return {};
    // What the snapshot does not say is taken to be in use, unless the node is idle.
    const bool isIdle = node.state == NodeState::Idle;
    engine::Resources free{
        node.cpus - node.cpusAllocated.value_or(isIdle ? 0 : node.cpus),
        static_cast<int>(modelled.memoryMiB - node.memoryAllocatedMiB.value_or(isIdle ? 0 : modelled.memoryMiB))};
    for (qsizetype group = 0; group < node.gpus.size(); ++group)
        free.gpus.at(group) = static_cast<std::uint8_t>(node.freeGpus(group).value_or(0));
    return free;
}

} // namespace

void NodeMatcher::setSnapshot(SnapshotPtr snapshot)
{
    const SnapshotPtr previous = std::exchange(m_snapshot, std::move(snapshot));
    const ClusterLayout &layout = m_snapshot->layout;
    if (!previous || !hasSameHardware(previous->layout, layout)) {
        Result<engine::Fitter> fitter = makeFitter(layout);
        m_fitter = fitter ? std::optional(std::move(*fitter)) : std::nullopt;
        QSet<QString> features;
        for (const Node &node : layout.nodes) {
            for (const QString &feature : node.features)
                features.insert(feature);
        }
        m_features = features.values();
        m_features.sort();
    }
    m_free.clear();
    for (qsizetype node = 0; m_fitter && node < layout.nodes.size(); ++node)
        m_free.push_back(freeOn(layout.nodes[node], m_fitter->cluster().nodes[node]));
}

QStringList NodeMatcher::gpuModelsIn(const Partition &partition) const
{
    QStringList models;
    for (const Node &node : m_snapshot->layout.nodes) {
        for (const GpuGroup &group : node.gpus) {
            if (!models.contains(group.model) && node.partitions.contains(partition.name))
                models.append(group.model);
        }
    }
    return models;
}

const engine::Request &NodeMatcher::converted(const JobRequest &request)
{
    const QString hosts = request.requiredHosts + ' ' + request.excludedHosts;
    if (std::exchange(m_convertedHosts, hosts) != hosts)
        return m_converted = engineRequest(request);
    JobRequest rest = request;
    rest.requiredHosts = rest.excludedHosts = {};
    engine::Request known = std::exchange(m_converted, engineRequest(rest));
    m_converted.requiredNodes = std::move(known.requiredNodes);
    m_converted.excludedNodes = std::move(known.excludedNodes);
    return m_converted;
}

engine::Fit NodeMatcher::fit(const JobRequest &request)
{
    return m_fitter->fit(converted(request));
}

bool NodeMatcher::canRun(const JobRequest &request)
{
    const Partition *partition = m_snapshot->layout.findPartition(request.partition);
    if (!partition || (partition->maxMemoryPerNodeMiB && request.memory && request.memory->per == Per::Node &&
                       request.memory->mib > partition->maxMemoryPerNodeMiB))
        return false;
    const engine::Fit answer = fit(request);
    return answer.canRun() || answer.obstacle == engine::Reason::PartitionDown;
}

NodeMatch NodeMatcher::match(const JobRequest &request)
{
    const engine::Room room = m_fitter->room(converted(request), m_free);
    return {{room.matching.begin(), room.matching.end()},
            {room.free.begin(), room.free.end()},
            room.fitsNodesThatAreUp,
            room.fitsNow};
}

} // namespace slipway
