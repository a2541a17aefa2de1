#include "check/NodeMatcher.h"

#include "core/HostList.h"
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
    if (!node.takesJobs() || node.cpus == 0)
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

QList<QList<qsizetype>> reservedNodes(const ClusterLayout &layout)
{
    QHash<QStringView, qsizetype> positions;
    for (qsizetype node = 0; !layout.reservations.isEmpty() && node < layout.nodes.size(); ++node)
        positions.insert(layout.nodes[node].name, node);
    QList<QList<qsizetype>> reserved;
    for (const Reservation &reservation : layout.reservations) {
        QList<qsizetype> &nodes = reserved.emplaceBack();
        for (const QString &name : reservation.nodes) {
            if (positions.contains(name))
                nodes.append(positions.value(name));
        }
    }
    return reserved;
}

bool listsSpareNodes(const JobRequest &request, const SchedulingConfig &config)
{
    return config.picksFromNodeList && request.nodes &&
           expandHostList(request.requiredHosts).value_or(QStringList()).size() > request.nodes->most;
}

} // namespace

void NodeMatcher::setSnapshot(SnapshotPtr snapshot)
{
    const SnapshotPtr previous = std::exchange(m_snapshot, std::move(snapshot));
    const ClusterLayout &layout = m_snapshot->layout;
    const bool isNew = !previous || !hasSameHardware(previous->layout, layout);
    if (isNew || previous->layout.reservations != layout.reservations) {
        m_reserved = reservedNodes(layout);
        m_convertedHosts.clear();
    }
    if (isNew) {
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
    // Who may use a reservation's nodes depends on the job. Other nodes that are set aside are free to none.
    std::vector<bool> isInReservation(layout.nodes.size());
    for (const QList<qsizetype> &nodes : std::as_const(m_reserved)) {
        for (const qsizetype node : nodes)
            isInReservation[node] = true;
    }
    for (qsizetype node = 0; m_fitter && node < layout.nodes.size(); ++node) {
        std::optional<engine::Resources> &free =
            m_free.emplace_back(freeOn(layout.nodes[node], m_fitter->cluster().nodes[node]));
        if (free && layout.nodes[node].isReserved && !isInReservation[node])
            free = engine::Resources();
    }
}

QStringList NodeMatcher::confinementOf(const JobRequest &request) const
{
    if (listsSpareNodes(request, m_snapshot->layout.config))
        return expandHostList(request.requiredHosts).value();
    const Reservation *own = m_snapshot->layout.findReservation(request.reservation);
    return own && !own->has("FLEX") && !own->has("ANY_NODES") ? own->nodes : QStringList();
}

const engine::Request &NodeMatcher::converted(const JobRequest &request)
{
    const bool hasSpares = listsSpareNodes(request, m_snapshot->layout.config);
    const QString hosts =
        request.requiredHosts + (hasSpares ? '?' : ' ') + request.excludedHosts + ' ' + request.reservation;
    if (std::exchange(m_convertedHosts, hosts) != hosts) {
        m_converted = engineRequest(request);
        m_converted.reservation.clear(); // Its flags decide which nodes are left.
        const QStringList only = confinementOf(request);
        const QSet<QString> isAllowed(only.begin(), only.end());
        for (const Node &node : only.isEmpty() ? QList<Node>() : m_snapshot->layout.nodes) {
            if (!isAllowed.contains(node.name))
                m_converted.excludedNodes.push_back(node.name.toStdString());
        }
        if (hasSpares)
            m_converted.requiredNodes.clear();
        return m_converted;
    }
    JobRequest rest = request;
    rest.requiredHosts = rest.excludedHosts = rest.reservation = {};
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
    if (!partition)
        return false;
    const std::optional<qint64> most = partition->maxMemoryPerNodeMiB || partition->maxMemoryPerCpuMiB
                                           ? partition->maxMemoryPerNodeMiB
                                           : m_snapshot->layout.config.maxMemoryPerNodeMiB;
    if (most && request.memory && request.memory->per != Per::Gpu && request.memoryPerNodeMiB() > most)
        return false;
    // Even where memory is not scheduled, Slurm refuses a job for more than a node has.
    const auto hasEnough = [&](const Node &node) {
        return (!node.memoryMiB || node.memoryMiB >= request.memory->mib) && node.partitions.contains(partition->name);
    };
    if (!m_snapshot->layout.config.tracksMemory && request.memory &&
        std::ranges::none_of(m_snapshot->layout.nodes, hasEnough))
        return false;
    const engine::Fit answer = fit(request);
    return answer.canRun() || answer.obstacle == engine::Reason::PartitionDown;
}

NodeMatch NodeMatcher::match(const JobRequest &request)
{
    const engine::Room room = m_fitter->room(converted(request), m_free);
    NodeMatch match{{room.matching.begin(), room.matching.end()},
                    {room.free.begin(), room.free.end()},
                    room.fitsNodesThatAreUp,
                    room.fitsNow};

    const ClusterLayout &layout = m_snapshot->layout;
    const Partition *partition = layout.findPartition(request.partition);
    const std::optional<Seconds> usual = partition->defaultTime ? partition->defaultTime : partition->maxTime;
    const Instant end = m_snapshot->time + request.timeLimit.value_or(usual.value_or(Seconds(0)));
    std::vector<std::optional<engine::Resources>> free;
    const Reservation *inTheWay = nullptr;
    for (qsizetype index = 0; index < layout.reservations.size(); ++index) {
        const Reservation &each = layout.reservations[index];
        const auto isMatching = [&match](qsizetype node) { return std::ranges::binary_search(match.matching, node); };
        if (each.name == request.reservation && !each.name.isEmpty()) {
            match.fitsNow &= each.start <= m_snapshot->time;
        } else if (!each.isPartial && each.start <= end && each.end > m_snapshot->time &&
                   std::ranges::any_of(m_reserved[index], isMatching)) {
            if (free.empty())
                free = m_free;
            for (const qsizetype node : std::as_const(m_reserved[index]))
                free[node].reset();
            inTheWay = inTheWay && inTheWay->end > each.end ? inTheWay : &each;
        }
    }
    if (inTheWay) {
        const engine::Room beside = m_fitter->room(converted(request), free);
        match.free = {beside.free.begin(), beside.free.end()};
        match.fitsNow &= beside.fitsNow;
        match.waitsFor = beside.fitsNodesThatAreUp ? nullptr : inTheWay;
    }
    return match;
}

} // namespace slipway
