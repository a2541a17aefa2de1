#include "core/ClusterLayout.h"

#include <QHash>

namespace slipway {

const Node *ClusterLayout::findNode(QStringView name) const
{
    const auto found = std::ranges::find_if(nodes, [name](const Node &node) { return node.name == name; });
    return found == nodes.end() ? nullptr : &*found;
}

const Partition *ClusterLayout::findPartition(QStringView name) const
{
    const auto found = std::ranges::find_if(partitions, [name](const Partition &partition) {
        return name.isEmpty() ? partition.isDefault : partition.name == name;
    });
    return found == partitions.end() ? nullptr : &*found;
}

const Reservation *ClusterLayout::findReservation(QStringView name) const
{
    const auto found =
        std::ranges::find_if(reservations, [name](const Reservation &each) { return each.name == name; });
    return name.isEmpty() || found == reservations.end() ? nullptr : &*found;
}

QStringList ClusterLayout::gpuModelsIn(const Partition &partition) const
{
    QStringList models;
    for (const Node &node : nodes) {
        for (const GpuGroup &group : node.gpus) {
            if (!models.contains(group.model) && node.partitions.contains(partition.name))
                models.append(group.model);
        }
    }
    return models;
}

void ClusterLayout::linkNodesToPartitions()
{
    QHash<QString, QStringList> memberships;
    for (const Partition &partition : std::as_const(partitions)) {
        for (const QString &node : partition.nodes)
            memberships[node].append(partition.name);
    }
    for (Node &node : nodes)
        node.partitions = memberships.value(node.name);
}

} // namespace slipway
