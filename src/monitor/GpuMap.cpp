#include "monitor/GpuMap.h"

#include "core/HostList.h"
#include "core/Tr.h"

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

void markTaken(std::span<GpuCell> cells, const Node &node, qsizetype group)
{
    const std::optional<int> free = node.freeGpus(group);
    const auto isListed = [&node](const GpuCell &cell) { return node.gpuIndicesAllocated.contains(cell.index); };
    const qsizetype taken = std::ssize(cells) - free.value_or(0);
    const bool areListed = std::ranges::count_if(cells, isListed) == taken;
    for (qsizetype position = 0; GpuCell & cell : cells) {
        if (free && (areListed ? isListed(cell) : position++ < taken))
            cell.use = GpuUse::Others;
        else if (!node.isOpen())
            cell.use = GpuUse::Unavailable;
        else if (free)
            cell.use = GpuUse::Free;
    }
}

/// Takes what it marks off the holding's count.
void markOwn(std::span<GpuCell> cells, GpuHolding &holding)
{
    const bool areListed =
        std::ranges::any_of(cells, [&holding](const GpuCell &cell) { return holding.indices.contains(cell.index); });
    for (GpuCell &cell : cells) {
        if (cell.use == GpuUse::Others && holding.gpus.count > 0 &&
            (!areListed || holding.indices.contains(cell.index))) {
            cell.use = GpuUse::Mine;
            --holding.gpus.count;
        }
    }
}

} // namespace

QString displayName(GpuUse use)
{
    return QStringList{Tr::tr("Free"), Tr::tr("Yours"), Tr::tr("Other users"), Tr::tr("Unavailable"), Tr::tr("Unknown")}
        .at(static_cast<qsizetype>(use));
}

QList<GpuModel> mapGpus(const Snapshot &snapshot, const NodeQuery &query)
{
    const QSet<QString> hosts = query.filter == NodeFilter::Own ? ownNodes(snapshot) : QSet<QString>();
    Holdings holdings = holdingsByNode(snapshot);
    QMap<QString, QList<GpuCell>> byModel;
    for (int position = 0; position < snapshot.layout.nodes.size(); ++position) {
        const Node &node = snapshot.layout.nodes[position];
        if (node.gpus.isEmpty() || !query.admits(node, hosts))
            continue;
        QList<GpuHolding> own = holdings.take(node.name);
        for (int group = 0, index = 0; group < node.gpus.size(); ++group) {
            const auto &[model, count] = node.gpus[group];
            QList<GpuCell> &all = byModel[model];
            for (int added = 0; added < count; ++added)
                all.append({position, index++});
            const std::span<GpuCell> cells = std::span(all).last(count);
            markTaken(cells, node, group);
            for (GpuHolding &holding : own) {
                if (holding.gpus.model == model || holding.gpus.model.isEmpty())
                    markOwn(cells, holding);
            }
        }
    }
    QList<GpuModel> models;
    for (const auto &[name, cells] : byModel.asKeyValueRange())
        models.append({name, cells});
    return models;
}

} // namespace slipway
