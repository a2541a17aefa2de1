#include "monitor/NodeGroups.h"

#include "core/HostList.h"
#include "core/Language.h"
#include "core/Tr.h"
#include "monitor/Summary.h"
#include "policy/Access.h"

namespace slipway {
namespace {

QStringList groupsOf(const Node &node, NodeGrouping grouping)
{
    if (grouping == NodeGrouping::Partition)
        return node.partitions.isEmpty() ? QStringList{Tr::tr("In no partition")} : node.partitions;
    if (grouping == NodeGrouping::Feature)
        return node.features.isEmpty() ? QStringList{Tr::tr("No features")} : node.features;
    const auto lastLetter =
        std::find_if(node.name.rbegin(), node.name.rend(), [](QChar character) { return !character.isDigit(); });
    return {QString(node.name.first(node.name.rend() - lastLetter) + "…")};
}

QString summaryOf(const QList<const Node *> &nodes, const ClusterLayout &layout)
{
    Totals totals;
    for (const Node *node : nodes)
        addUsable(totals, *node, layout);
    QStringList summary;
    if (totals.cpus.total > 0 && totals.cpus.free)
        summary.append(
            Tr::tr("%Ln of %L1 core(s) free", nullptr, pluralCount(*totals.cpus.free)).arg(totals.cpus.total));
    if (totals.gpus.total > 0 && totals.gpus.free)
        summary.append(
            Tr::tr("%Ln of %L1 GPU(s) free", nullptr, pluralCount(*totals.gpus.free)).arg(totals.gpus.total));
    return summary.join(" · ");
}

} // namespace

bool NodeQuery::admits(const Node &node, const QSet<QString> &ownNodes) const
{
    const std::array passes{true, node.isOpen() && node.cpusAllocated.value_or(node.cpus) < node.cpus,
                            node.isOpen() && node.gpusAllocated.value_or(node.gpuCount()) < node.gpuCount(),
                            filter == NodeFilter::Own && ownNodes.contains(node.name), !node.isOpen()};
    const auto has = [this](const QString &text) { return text.contains(search, Qt::CaseInsensitive); };
    return passes.at(static_cast<std::size_t>(filter)) &&
           (search.isEmpty() || has(node.name) || has(node.reason) || std::ranges::any_of(node.features, has) ||
            node.partitions.contains(search, Qt::CaseInsensitive) ||
            std::ranges::any_of(node.gpus, has, &GpuGroup::model));
}

QSet<QString> ownNodes(const Snapshot &snapshot)
{
    QSet<QString> names;
    for (const Job &job : snapshot.jobs) {
        if (holdsNodes(job.state) && job.user == snapshot.user && !job.user.isEmpty() && !job.isElsewhere()) {
            for (const QString &name : expandHostList(job.hostList).value_or(QStringList()))
                names.insert(name);
        }
    }
    return names;
}

QList<NodeGroup> groupNodes(const QList<const Node *> &nodes, const ClusterLayout &layout, NodeGrouping grouping)
{
    QHash<QString, QList<const Node *>> members;
    for (const Node *node : nodes) {
        for (const QString &name : groupsOf(*node, grouping))
            members[name].append(node);
    }
    QStringList names = members.keys();
    names.sort();
    if (grouping == NodeGrouping::Partition) {
        std::ranges::stable_sort(names, {}, [&layout](const QString &name) {
            return std::ranges::find(layout.partitions, name, &Partition::name) - layout.partitions.begin();
        });
    }

    QList<NodeGroup> groups;
    QHash<QList<const Node *>, qsizetype> positions;
    for (const QString &name : std::as_const(names)) {
        const QList<const Node *> &own = members[name];
        if (const qsizetype same = positions.value(own, -1); same >= 0) {
            groups[same].title += ", " + name;
            continue;
        }
        positions.insert(own, groups.size());
        groups.append({name, summaryOf(own, layout), own});
    }
    return groups;
}

std::vector<bool> nodesWithRoom(const Snapshot &snapshot)
{
    QSet<QString> barred;
    for (const Partition &partition : snapshot.layout.partitions) {
        const auto mayUse = [&](const QString &account) {
            return snapshot.user.isEmpty() ||
                   partitionBar({snapshot.user, account, {}, partition.name}, partition, snapshot).isEmpty() ||
                   partition.isRouteOnly;
        };
        if (!partition.isUp ||
            std::ranges::none_of(snapshot.accounts.isEmpty() ? QStringList{QString()} : snapshot.accounts, mayUse))
            barred.insert(partition.name);
    }
    std::vector<bool> room;
    for (const Node &node : snapshot.layout.nodes) {
        const bool isReachable =
            snapshot.layout.partitions.isEmpty() ||
            std::ranges::any_of(node.partitions, [&barred](const QString &name) { return !barred.contains(name); });
        room.push_back(node.isOpen() && isReachable && !isExhausted(node));
    }
    return room;
}

std::vector<bool> nodesAmong(const QSet<QString> &names, const ClusterLayout &layout)
{
    std::vector<bool> isAmong;
    for (const Node &node : layout.nodes)
        isAmong.push_back(names.contains(node.name));
    return isAmong;
}

NodeTally NodeMap::tally(NodeResource resource) const
{
    NodeTally tally;
    for (const Node *node : nodes) {
        const qint64 amount = amountOf(*node, resource);
        const std::optional<qint64> stated = allocatedOf(*node, resource);
        const qint64 allocated = std::min(stated.value_or(0), amount);
        (!stated && node->isOpen() ? tally.unknown
         : hasRoom(*node)          ? tally.free
                                   : tally.unallocated) += amount - allocated;
        tally.allocated += allocated;
        if (resource == NodeResource::Cpus && node->load && stated)
            tally.busy = tally.busy.value_or(0) + std::min(*node->load, static_cast<double>(allocated));
    }
    return tally;
}

NodeMap mapNodes(const SnapshotPtr &snapshot, const NodeQuery &query, NodeGrouping grouping)
{
    const QSet<QString> own = ownNodes(*snapshot);
    QList<const Node *> shown;
    for (const Node &node : snapshot->layout.nodes) {
        if (query.admits(node, own))
            shown.append(&node);
    }
    return {snapshot, nodesAmong(own, snapshot->layout), groupNodes(shown, snapshot->layout, grouping), shown,
            nodesWithRoom(*snapshot)};
}

QStringList nodesOfJob(const Snapshot &snapshot, const QString &jobId)
{
    QStringList names;
    for (const Job &job : snapshot.jobs) {
        if ((job.id == jobId || (job.belongsTo(jobId) && holdsNodes(job.state))) && !job.isElsewhere())
            names += expandHostList(job.hostList).value_or(QStringList());
    }
    return names;
}

} // namespace slipway
