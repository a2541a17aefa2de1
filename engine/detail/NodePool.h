#pragma once

#include "engine/detail/Arithmetic.h"
#include "engine/detail/Shape.h"

namespace slipway::engine::detail {

/// What is free on each node now, and which nodes have at least some amount free.
/// Each such filter is a set that catches up, when it is used, with a log of the nodes that changed. So starting a job
/// costs the same however many filters there are, and finding its candidates costs a few passes over bits.
class NodePool
{
public:
    explicit NodePool(const Topology &topology);

    [[nodiscard]] std::span<const Resources> free() const { return m_free; }
    [[nodiscard]] std::int64_t freeCpus() const { return m_freeCpus; }

    void take(const Share &share)
    {
        m_free[share.node] -= share.resources;
        m_freeCpus -= share.resources.cpus;
        logChange(share.node);
    }

    void give(const Share &share)
    {
        m_free[share.node] += share.resources;
        m_freeCpus += share.resources.cpus;
        logChange(share.node);
    }

    [[nodiscard]] std::vector<std::uint32_t> filtersFor(const Shape &shape);
    /// Drops nodes that have too little free for the shape. It may keep a few of them; it drops no other.
    void narrow(const Shape &shape, NodeSet &nodes);

private:
    enum class Kind { Cpus, Memory, Gpus };

    struct Filter
    {
        Kind kind = Kind::Cpus;
        int amount = 0; ///< Or Shape::wholeNode.
        GpuModelId gpuModel = anyGpuModel;
        NodeSet passing;
        std::uint64_t changesSeen = 0;
    };

    void logChange(NodeId node) { m_log[m_changes++ & (m_log.size() - 1)] = node; }
    void addFilter(Kind kind, int amount, GpuModelId gpuModel, std::vector<std::uint32_t> &ids);
    void catchUp(Filter &filter);
    template <typename Test>
    void catchUp(Filter &filter, Test passes);

    const Topology *m_topology;
    std::vector<Resources> m_free;
    std::int64_t m_freeCpus;
    std::vector<Filter> m_filters;
    std::vector<NodeId> m_log; ///< A ring, whose size is a power of two.
    std::uint64_t m_changes;
};

} // namespace slipway::engine::detail
