#pragma once

#include "core/Occupancy.h"
#include "core/Snapshot.h"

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

/// By position: whether a new job of the user's could have what is not allocated there. The node must be open, have a
/// core and memory left, and be in a partition that one of their accounts may use.
std::vector<bool> nodesWithRoom(const Snapshot &snapshot);

/// By position: whether the node has one of the names.
std::vector<bool> nodesAmong(const QSet<QString> &names, const ClusterLayout &layout);

/// How one resource of the nodes on view is divided.
struct NodeTally
{
    qint64 free = 0;        ///< To the user.
    qint64 unallocated = 0; ///< And not free to the user.
    qint64 allocated = 0;
    std::optional<double> busy; ///< Of the allocated cores, by the measured load.
    qint64 unknown = 0;
};

/// What the node heatmap shows. The groups point into the snapshot.
struct NodeMap
{
    SnapshotPtr snapshot;
    std::vector<bool> own; ///< See nodesAmong().
    QList<NodeGroup> groups;
    QList<const Node *> nodes; ///< Each once.
    std::vector<bool> room;    ///< See nodesWithRoom().

    [[nodiscard]] bool isOwn(const Node &node) const { return own[&node - snapshot->layout.nodes.constData()]; }
    [[nodiscard]] bool hasRoom(const Node &node) const { return room[&node - snapshot->layout.nodes.constData()]; }
    [[nodiscard]] NodeTally tally(NodeResource resource) const;
};
NodeMap mapNodes(const SnapshotPtr &snapshot, const NodeQuery &query, NodeGrouping grouping);

/// Those that the job had or, for an array, those on which its tasks run.
QStringList nodesOfJob(const Snapshot &snapshot, const QString &jobId);

} // namespace slipway
