#pragma once

#include "core/Snapshot.h"

#include <QSet>

namespace slipway {

enum class NodeGrouping { Partition, Feature, Name };
enum class NodeFilter { All, WithFreeCpus, WithFreeGpus, Own, OutOfService };

/// Which nodes to show.
struct NodeQuery
{
    NodeFilter filter = NodeFilter::All;
    QString search; ///< Looked for in names, features, partitions, GPU models and reasons.

    [[nodiscard]] bool admits(const Node &node, const QSet<QString> &ownNodes) const;
};

/// Those on which the user's jobs run.
QSet<QString> ownNodes(const Snapshot &snapshot);

struct NodeGroup
{
    QString title;
    QString summary;
    QList<const Node *> nodes;
};

/// A node may be in several groups. Groups of the very same nodes become one.
QList<NodeGroup> groupNodes(const QList<const Node *> &nodes, const ClusterLayout &layout, NodeGrouping grouping);

/// What the node heatmap shows. The groups point into the snapshot.
struct NodeMap
{
    SnapshotPtr snapshot;
    QSet<QString> own;
    QList<NodeGroup> groups;
};
NodeMap mapNodes(const SnapshotPtr &snapshot, const NodeQuery &query, NodeGrouping grouping);

/// Those that the job had or, for an array, those on which its tasks run.
QStringList nodesOfJob(const Snapshot &snapshot, const QString &jobId);

} // namespace slipway
