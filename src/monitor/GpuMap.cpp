#include "monitor/GpuMap.h"

#include "core/HostList.h"
#include "core/Tr.h"
#include "monitor/NodeTypes.h"

#include <QRegularExpression>

#include <span>

namespace slipway {
namespace {

using Holdings = QHash<QString, QList<GpuHolding>>;

/// A job on one node has all its GPUs there, so that much is known even where the scheduler names none.
Holdings holdingsByNode(const Snapshot &snapshot)
{
    Holdings byNode;
    QSet<QString> told;
    for (const GpuHolding &holding : snapshot.ownGpus) {
        byNode[holding.node].append(holding);
        told.insert(holding.jobId);
    }
    for (const Job &job : snapshot.jobs) {
        if (job.gpus > 0 && job.nodeCount == 1 && holdsNodes(job.state) && !snapshot.user.isEmpty() &&
            job.user == snapshot.user && !told.contains(job.id) && !job.isElsewhere())
            byNode[job.hostList].append({job.id, job.hostList, {{}, *job.gpus}});
    }
    return byNode;
}

void markTaken(std::span<GpuCell> cells, const Node &node, qsizetype group, bool hasRoom)
{
    const std::optional<int> free = node.freeGpus(group);
    const auto isListed = [&node](const GpuCell &cell) { return node.gpuIndicesAllocated.contains(cell.index); };
    const qsizetype taken = std::ssize(cells) - free.value_or(0);
    const bool areListed = std::ranges::count_if(cells, isListed) == taken;
    for (qsizetype position = 0; GpuCell & cell : cells) {
        if (free && (areListed ? isListed(cell) : position++ < taken))
            cell.use = GpuUse::Others;
        else if (!hasRoom)
            cell.use = GpuUse::Unavailable;
        else if (free)
            cell.use = GpuUse::Free;
    }
}

/// Takes what it marks off the holding's count.
void markOwn(std::span<GpuCell> cells, GpuHolding &holding, const Job *job)
{
    const bool areListed =
        std::ranges::any_of(cells, [&holding](const GpuCell &cell) { return holding.indices.contains(cell.index); });
    for (GpuCell &cell : cells) {
        if (cell.use == GpuUse::Others && holding.gpus.count > 0 &&
            (!areListed || holding.indices.contains(cell.index))) {
            cell.use = GpuUse::Mine;
            cell.holder = job;
            --holding.gpus.count;
        }
    }
}

/// A job's GPUs are taken to be spread evenly over its nodes.
QHash<QString, QList<const Job *>> holdersByNode(const Snapshot &snapshot)
{
    QHash<QString, QList<const Job *>> byNode;
    for (const Job &job : snapshot.jobs) {
        if (job.gpus > 0 && holdsNodes(job.state) && !job.isElsewhere()) {
            for (const QString &name : expandHostList(job.hostList).value_or(QStringList()))
                byNode[name].append(&job);
        }
    }
    return byNode;
}

void markHolder(GpuRow &row, const Job &job, bool isOwn)
{
    qsizetype left =
        *job.gpus / std::max(job.nodeCount.value_or(1), 1) - std::ranges::count(row.cells, &job, &GpuCell::holder);
    for (GpuCell &cell : row.cells) {
        const bool mayBeIts = row.node->gpus.size() == 1 || row.node->gpus[cell.group].model == job.extras->gpuModel;
        if (cell.use == GpuUse::Others && !cell.holder && mayBeIts && left-- > 0) {
            cell.holder = &job;
            cell.use = isOwn ? GpuUse::Mine : GpuUse::Others;
        }
    }
}

/// A card has seven compute slices, and an A30 four. A profile such as 2g.20gb takes two.
void dealOutCards(GpuRow &row)
{
    static const QRegularExpression profile(R"(([1-7])g\.\d+gb)", QRegularExpression::CaseInsensitiveOption);
    int needed = 0;
    int cards = 0;
    for (const auto &[model, count] : row.node->gpus) {
        if (const int size = profile.match(model).captured(1).toInt(); size > 0) {
            const int capacity = model.contains("a30", Qt::CaseInsensitive) ? std::max(4, size) : 7;
            const int perCard = capacity / size;
            needed += size * count;
            cards = std::max({cards, (needed + capacity - 1) / capacity, (count + perCard - 1) / perCard});
        }
    }
    int wholeCard = cards;
    for (int group = 0, first = 0; group < row.node->gpus.size(); first += row.node->gpus[group++].count) {
        const auto &[model, count] = row.node->gpus[group];
        const bool isSliced = cards > 0 && isMigSlice(model);
        for (int slice = 0; slice < count; ++slice)
            row.cells[first + slice].card = isSliced ? slice * cards / count : wholeCard++;
    }
    std::ranges::stable_sort(row.cells, {}, &GpuCell::card);
}

GpuRow rowOf(const Node &node, bool hasRoom, QList<GpuHolding> own, const QList<const Job *> &holders,
             const QString &user)
{
    GpuRow row{&node};
    for (int group = 0; group < node.gpus.size(); ++group) {
        const auto &[model, count] = node.gpus[group];
        for (int added = 0; added < count; ++added)
            row.cells.append({group, static_cast<int>(row.cells.size())});
        const std::span<GpuCell> cells = std::span(row.cells).last(count);
        markTaken(cells, node, group, hasRoom);
        for (GpuHolding &holding : own) {
            const auto job = std::ranges::find(holders, holding.jobId, &Job::id);
            if (holding.gpus.model == model || holding.gpus.model.isEmpty())
                markOwn(cells, holding, job == holders.end() ? nullptr : *job);
        }
    }
    for (const Job *job : holders)
        markHolder(row, *job, !user.isEmpty() && job->user == user);
    dealOutCards(row);
    return row;
}

} // namespace

QString displayName(GpuUse use)
{
    return QStringList{Tr::tr("Free"), Tr::tr("Yours"), Tr::tr("Other users"), Tr::tr("Unavailable"), Tr::tr("Unknown")}
        .at(static_cast<qsizetype>(use));
}

qsizetype GpuSection::count(std::optional<GpuUse> use) const
{
    qsizetype sum = 0;
    for (const GpuRow &row : rows)
        sum += use ? std::ranges::count(row.cells, *use, &GpuCell::use) : row.cells.size();
    return sum;
}

GpuMap mapGpus(const SnapshotPtr &snapshot, const NodeQuery &query, const Site &site)
{
    const QSet<QString> hosts = query.filter == NodeFilter::Own ? ownNodes(*snapshot) : QSet<QString>();
    const Holdings holdings = holdingsByNode(*snapshot);
    const QHash<QString, QList<const Job *>> holders = holdersByNode(*snapshot);
    const QHash<QString, const Hardware *> hardware = hardwareByNode(site);
    const std::vector<bool> room = nodesWithRoom(*snapshot);
    QMap<QString, QList<GpuRow>> byTitle;
    for (std::size_t position = 0; const Node &node : snapshot->layout.nodes) {
        const bool hasRoom = room[position++];
        if (node.gpuCount() == 0 || !query.admits(node, hosts))
            continue;
        QStringList models;
        for (const GpuGroup &group : node.gpus)
            models.append(describeGpu(group.model, hardware.value(node.name)));
        byTitle[models.join(", ")].append(
            rowOf(node, hasRoom, holdings.value(node.name), holders.value(node.name), snapshot->user));
    }
    GpuMap map{snapshot};
    for (const auto &[title, rows] : byTitle.asKeyValueRange())
        map.sections.append({title, rows});
    return map;
}

} // namespace slipway
