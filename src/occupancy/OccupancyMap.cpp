#include "occupancy/OccupancyMap.h"

#include "monitor/NodeGroups.h"
#include "store/Slices.h"

namespace slipway {
namespace {

using namespace std::chrono_literals;

SnapshotPtr layoutOf(const Snapshot &snapshot)
{
    return share({.time = snapshot.time, .layout = snapshot.layout, .scheduler = snapshot.scheduler});
}

/// Averages slices, which come in order, into a map's columns. It goes by the nodes' names, since a cluster changes.
class ColumnFiller
{
public:
    explicit ColumnFiller(OccupancyMap &map)
        : m_map(map)
        , m_sums(map.snapshot->layout.nodes.size())
    {
        for (const Node &node : map.snapshot->layout.nodes)
            m_positionOf.insert(node.name, m_positionOf.size());
    }

    void add(const OccupancySlice &slice)
    {
        const qsizetype column = (slice.start - m_map.start) / m_map.step;
        if (slice.start < m_map.start || column >= m_map.columns.size())
            return;
        if (column != m_column)
            finish();
        m_column = column;
        if (slice.nodes != m_names) {
            m_names = slice.nodes;
            m_positions.clear();
            for (const QString &name : slice.nodes)
                m_positions.push_back(m_positionOf.value(name, -1));
        }
        for (std::size_t node = 0; const NodeUse use : slice.uses) {
            if (const qsizetype position = m_positions[node++]; position >= 0)
                m_sums[position].add(use);
        }
    }

    void finish()
    {
        if (m_column < 0)
            return;
        QList<NodeUse> &uses = m_map.columns[std::exchange(m_column, -1)];
        uses.resize(std::ssize(m_sums));
        std::ranges::transform(m_sums, uses.begin(), [](Sum &sum) { return std::exchange(sum, {}).mean(); });
    }

private:
    struct Sum
    {
        std::array<double, nodeResources.size()> shares{};
        std::array<int, nodeResources.size()> counts{};
        int closedLessOpen = 0;
        bool isOwn = false;

        void add(NodeUse use)
        {
            for (std::size_t index = 0; index < nodeResources.size(); ++index) {
                const std::optional<double> share = use.share(nodeResources[index]);
                shares[index] += share.value_or(0);
                counts[index] += share ? 1 : 0;
            }
            closedLessOpen += use.isClosed() ? 1 : -1;
            isOwn |= use.isOwn();
        }

        [[nodiscard]] NodeUse mean() const
        {
            NodeUse use;
            use.mark(isOwn, closedLessOpen > 0);
            for (std::size_t index = 0; index < nodeResources.size(); ++index) {
                if (counts[index] > 0)
                    use.setShare(nodeResources[index], shares[index] / counts[index]);
            }
            return use;
        }
    };

    OccupancyMap &m_map;
    QHash<QString, qsizetype> m_positionOf;
    QStringList m_names;
    std::vector<qsizetype> m_positions; ///< Of each of those names.
    qsizetype m_column = -1;
    std::vector<Sum> m_sums;
};

} // namespace

std::pair<SnapshotPtr, QSet<QString>> OccupancyMap::nodesAt(qsizetype column) const
{
    Snapshot then{.time = timeOf(column), .layout = snapshot->layout, .scheduler = snapshot->scheduler};
    QSet<QString> own;
    for (qsizetype position = 0; Node & node : then.layout.nodes) {
        const NodeUse use = columns[column].value(position++);
        const auto amount = [&](NodeResource resource) {
            const std::optional<double> share = use.share(resource);
            return share ? std::optional(qRound(*share * static_cast<double>(amountOf(node, resource)))) : std::nullopt;
        };
        node.cpusAllocated = amount(NodeResource::Cpus);
        node.memoryAllocatedMiB = amount(NodeResource::Memory);
        node.gpusAllocated = amount(NodeResource::Gpus);
        node.gpusAllocatedByGroup.clear();
        node.load.reset();
        node.reason.clear();
        node.isReserved = false;
        node.state = use.isClosed() ? NodeState::Drained : NodeState::Mixed;
        if (use.isOwn())
            own.insert(node.name);
    }
    return {share(std::move(then)), own};
}

Result<OccupancyMap> loadOccupancy(Database &database, const QString &cluster, const Snapshot &snapshot, Seconds span)
{
    const Seconds step = span > 24h ? 1h : sliceWidth;
    const OccupancySlice present =
        sliceAt(snapshot.clusterReadAt.value_or(snapshot.time), snapshot.layout.nodes, ownNodes(snapshot));
    OccupancyMap map{layoutOf(snapshot), floorTo(snapshot.time, step) + step - span, step,
                     static_cast<int>(span / step)};
    map.columns.resize(map.pastColumns);
    ColumnFiller filler(map);
    const auto addIfPast = [&](const OccupancySlice &slice) {
        if (slice.start < present.start)
            filler.add(slice);
    };
    return forEachSlice(database, cluster, map.start, addIfPast).map([&] {
        filler.add(present);
        filler.finish();
        return map;
    });
}

OccupancyMap occupancyOf(const QList<PastJob> &jobs, const Snapshot &snapshot, Seconds span)
{
    constexpr int maxColumns = 168;
    Instant first = Instant::max();
    Instant last;
    for (const Job &job : jobs) {
        if (job.started && !job.hostList.isEmpty()) {
            first = std::min(first, *job.started);
            last = std::max({last, *job.started, job.ended.value_or(last)});
        }
    }
    OccupancyMap map{layoutOf(snapshot)};
    if (first >= last)
        return map;
    map.start = std::max(first, last - span);
    map.step = (last - map.start + Seconds(maxColumns - 1)) / maxColumns;
    map.pastColumns = static_cast<int>((last - map.start + map.step - 1s) / map.step);
    OccupancyFold fold(snapshot.layout.nodes, map.start, map.step, map.pastColumns);
    for (const Job &job : jobs)
        fold.addJob(job, last, !snapshot.user.isEmpty() && job.user == snapshot.user);
    std::ranges::transform(fold.slices(), std::back_inserter(map.columns), &OccupancySlice::uses);
    return map;
}

void addForecast(OccupancyMap &map, const Forecast &forecast)
{
    const Snapshot &basis = *forecast.snapshot;
    const int count = map.pastColumns / 4;
    const Instant start = map.timeOf(map.pastColumns);
    OccupancyFold fold(basis.layout.nodes, start, map.step, count);
    for (const NodeAllocation &stay : forecast.stays) {
        if (stay.kind == NodeAllocation::Kind::Reserved)
            fold.close(stay.node, stay.start, stay.end);
        else
            fold.add(stay.node, stay.start, stay.end, {stay.cpus, {}, stay.gpus},
                     stay.job >= 0 && forecast.jobs.at(stay.job).user == basis.user);
    }
    for (qsizetype node = 0; node < basis.layout.nodes.size(); ++node) {
        // An idle node's memory is no better known than a busy one's.
        fold.add(node, start, start + count * map.step, {0, {}, 0}, false);
        if (!basis.layout.nodes[node].takesJobs())
            fold.close(node, start, start + count * map.step);
    }
    map.columns.resize(map.pastColumns + count);
    ColumnFiller filler(map);
    for (const OccupancySlice &slice : fold.slices())
        filler.add(slice);
    filler.finish();
}

} // namespace slipway
