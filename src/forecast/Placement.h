#pragma once

#include "core/Snapshot.h"
#include "engine/Cluster.h"

namespace slipway {

/// Works out what running jobs hold on each node. A listing names only their nodes and totals, so those are spread
/// evenly, as far as the nodes have room.
class Placement
{
public:
    explicit Placement(const engine::Cluster &cluster);

    std::vector<engine::Share> place(const Job &job);
    /// What the node says is allocated, beyond the jobs that have been placed on it, as one job.
    [[nodiscard]] Job unexplained(const Node &node) const;

private:
    engine::Resources take(engine::NodeId node, int cpus, qint64 memoryMiB, int gpus, const QString &model);

    const engine::Cluster &m_cluster;
    QHash<QString, engine::NodeId> m_ids;
    std::vector<engine::Resources> m_taken;
};

} // namespace slipway
