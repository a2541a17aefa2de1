#include "core/Occupancy.h"

#include "core/HostList.h"

#include <QVarLengthArray>

#include <cmath>

namespace slipway {

static_assert(sizeof(NodeUse) == 4 && std::is_trivially_copyable_v<NodeUse>);

qint64 amountOf(const Node &node, NodeResource resource)
{
    if (resource == NodeResource::Cpus)
        return node.cpus;
    return resource == NodeResource::Memory ? node.memoryMiB.value_or(0) : node.gpuCount();
}

std::optional<qint64> allocatedOf(const Node &node, NodeResource resource)
{
    if (resource == NodeResource::Memory)
        return node.memoryAllocatedMiB;
    return resource == NodeResource::Cpus ? node.cpusAllocated : node.gpusAllocated;
}

void NodeUse::setShare(NodeResource resource, std::optional<double> share)
{
    constexpr double roundingError = 1e-5;
    quint8 &steps = m_steps[static_cast<std::size_t>(resource)];
    if (!share || std::isnan(*share))
        steps = unknown;
    else if (*share <= 0 || *share >= 1 - roundingError)
        steps = *share <= 0 ? 0 : whole;
    else
        steps = static_cast<quint8>(std::clamp(qRound(*share * whole), 1, whole - 1));
}

QStringList namesOf(const QList<Node> &nodes)
{
    QStringList names;
    std::ranges::transform(nodes, std::back_inserter(names), &Node::name);
    return names;
}

OccupancySlice sliceAt(Instant time, const QList<Node> &nodes, const QSet<QString> &ownNodes)
{
    OccupancySlice slice{floorTo(time, sliceWidth), namesOf(nodes)};
    for (const Node &node : nodes) {
        NodeUse &use = slice.uses.emplaceBack();
        use.mark(ownNodes.contains(node.name), !node.isOpen() && node.state != NodeState::Unknown);
        for (const NodeResource resource : nodeResources) {
            if (const std::optional<qint64> allocated = allocatedOf(node, resource);
                allocated && amountOf(node, resource) > 0)
                use.setShare(resource, static_cast<double>(*allocated) / static_cast<double>(amountOf(node, resource)));
        }
    }
    return slice;
}

OccupancyFold::OccupancyFold(QList<Node> nodes, Instant start, Seconds width, int slices)
    : m_nodes(std::move(nodes))
    , m_start(start)
    , m_width(width)
    , m_slices(slices)
    , m_sums(m_nodes.size() * m_slices)
{
    for (qsizetype node = 0; node < m_nodes.size(); ++node)
        m_positions.insert(m_nodes.at(node).name, node);
}

/// With the part of each slice that the time covers.
template <typename Use>
void OccupancyFold::forEachSum(qsizetype node, Instant from, Instant until, Use use)
{
    const qint64 width = m_width.count();
    const qint64 first = std::max<qint64>((from - m_start).count(), 0);
    const qint64 last = std::min<qint64>((until - m_start).count(), m_slices * width);
    const double perSecond = 1 / static_cast<double>(width);
    for (qint64 slice = first / width; first < last && slice * width < last; ++slice) {
        const qint64 covered = std::min(last, (slice + 1) * width) - std::max(first, slice * width);
        use(m_sums[node * m_slices + slice], static_cast<double>(covered) * perSecond);
    }
}

void OccupancyFold::add(qsizetype node, Instant from, Instant until, const Amounts &amounts, bool isOwn)
{
    const auto known = [&amounts](std::size_t resource) { return amounts.at(resource).value_or(qQNaN()); };
    const std::array held{known(0), known(1), known(2)};
    forEachSum(node, from, until, [&](Sum &sum, double part) {
        for (std::size_t resource = 0; resource < held.size(); ++resource)
            sum.amounts[resource] += static_cast<float>(part * held[resource]);
        sum.isOwn |= isOwn;
    });
}

void OccupancyFold::close(qsizetype node, Instant from, Instant until)
{
    forEachSum(node, from, until, [](Sum &sum, double part) { sum.isClosed |= part >= 0.5; });
}

void OccupancyFold::addJob(const Job &job, Instant now, bool isOwn)
{
    if (!job.started || (!job.ended && !job.runsAt(now)))
        return;
    if (const auto single = m_positions.constFind(job.hostList); single != m_positions.cend()) {
        add(*single, *job.started, job.ended.value_or(now), {job.cpus, job.memoryMiB, job.gpus}, isOwn);
        return;
    }
    const QStringList names = expandHostList(job.hostList).value_or(QStringList());
    QVarLengthArray<qsizetype> nodes;
    for (const QString &name : names) {
        if (const auto found = m_positions.constFind(name); found != m_positions.cend())
            nodes.append(*found);
    }

    Amounts perUnit{job.cpus, job.memoryMiB, job.gpus};
    for (const NodeResource resource : nodeResources) {
        double sizes = 0;
        for (const qsizetype node : nodes)
            sizes += static_cast<double>(amountOf(m_nodes.at(node), resource));
        // A node that the cluster no longer lists had its part too.
        if (std::optional<double> &amount = perUnit.at(static_cast<std::size_t>(resource)); amount && sizes > 0)
            *amount *= static_cast<double>(nodes.size()) / static_cast<double>(names.size()) / sizes;
    }
    for (const qsizetype node : nodes) {
        Amounts amounts = perUnit;
        for (const NodeResource resource : nodeResources) {
            if (std::optional<double> &amount = amounts.at(static_cast<std::size_t>(resource)))
                *amount *= static_cast<double>(amountOf(m_nodes.at(node), resource));
        }
        add(node, *job.started, job.ended.value_or(now), amounts, isOwn);
    }
}

QList<OccupancySlice> OccupancyFold::slices() const
{
    const QStringList names = namesOf(m_nodes);
    QList<OccupancySlice> slices;
    std::vector<NodeUse *> uses;
    uses.reserve(m_slices);
    for (qsizetype slice = 0; slice < m_slices; ++slice)
        uses.push_back(
            slices.emplaceBack(OccupancySlice{m_start + slice * m_width, names, QList<NodeUse>(names.size())})
                .uses.data());
    for (qsizetype node = 0; node < m_nodes.size(); ++node) {
        for (const NodeResource resource : nodeResources) {
            const auto size = static_cast<double>(amountOf(m_nodes[node], resource));
            for (qsizetype slice = 0; size > 0 && slice < m_slices; ++slice) {
                const Sum &sum = m_sums[node * m_slices + slice];
                uses[slice][node].setShare(resource, sum.amounts[static_cast<std::size_t>(resource)] / size);
                uses[slice][node].mark(sum.isOwn, sum.isClosed);
            }
        }
    }
    return slices;
}

} // namespace slipway
