#pragma once

#include "engine/detail/Arithmetic.h"
#include "engine/detail/Shape.h"

namespace slipway::engine::detail {

/// Chooses a job's nodes as Slurm's cons_tres does. Among the lightest nodes it takes the smallest run of neighbours
/// that is enough for the job, or else the largest and then the next; a job's last node is the tightest fit in its run.
/// Holds only scratch space.
class Selector
{
public:
    explicit Selector(const Topology &topology);

    /// `free` has an entry for every node. The placement means something only on success.
    bool select(const Shape &shape, const NodeSet &candidates, std::span<const Resources> free, Placement &placement);
    /// The same for a shape that has only one node, of which that much is free.
    bool selectOnlyNode(const Shape &shape, const Resources &free, Placement &placement) const
    {
        const NodeClass &node = m_topology->classOf(*shape.onlyNode);
        const Offer offer = shape.offer(node, free);
        placement.clear();
        if (offer.cpus > 0)
            placement.push_back({*shape.onlyNode, shape.claim(node, free, {shape.minCpusPerNode, offer.gpus})});
        return offer.cpus > 0;
    }

private:
    struct Run
    {
        NodeId first = 0;
        NodeId end = 0;
        int nodes = 0;
        std::int64_t cpus = 0;
        std::int64_t gpus = 0;
    };

    [[nodiscard]] Offer offerOf(NodeId node) const { return m_shape->offer(m_topology->classOf(node), m_free[node]); }
    [[nodiscard]] int nodesTaken() const { return static_cast<int>(m_placement->size()); }
    [[nodiscard]] bool isComplete() const
    {
        return m_cpusLeft <= 0 && m_gpusLeft <= 0 && nodesTaken() >= m_shape->minNodes;
    }
    [[nodiscard]] bool wantsMore() const { return !isComplete() && nodesTaken() < m_shape->maxNodes; }
    [[nodiscard]] bool isEnough(const Run &run) const;

    void begin();
    bool fillFrom(const NodeSet &candidates);
    void fillFromEquals(const NodeSet &nodes);
    void collectRuns(const NodeSet &nodes);
    void fillFromRun(const Run &run);
    void take(NodeId node, Offer offer);
    bool keepRichest(const NodeSet &candidates);

    const Topology *m_topology;
    const Shape *m_shape = nullptr;
    std::span<const Resources> m_free;
    Placement *m_placement = nullptr;
    int m_cpusLeft = 0;
    int m_gpusLeft = 0;

    std::vector<Run> m_runs;
    std::vector<std::pair<std::int64_t, NodeId>> m_ranked;
    NodeSet m_sameWeight;
    NodeSet m_sameGpus;
    NodeSet m_richest;
};

} // namespace slipway::engine::detail
