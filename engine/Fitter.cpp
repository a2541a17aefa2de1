#include "engine/Fitter.h"

#include "engine/detail/Selector.h"
#include "engine/detail/ShapeBuilder.h"

namespace slipway::engine {

struct Fitter::Core
{
    detail::Topology topology;
    detail::Selector selector{topology};
};

Fitter::Fitter(Cluster cluster)
    : m_core(new Core{detail::Topology(std::move(cluster))})
{}

Fitter::Fitter(Fitter &&other) noexcept = default;
Fitter &Fitter::operator=(Fitter &&other) noexcept = default;
Fitter::~Fitter() = default;

const Cluster &Fitter::cluster() const
{
    return m_core->topology.cluster;
}

Fit Fitter::fit(const Request &request)
{
    const auto built = buildShape(request, request.partition, m_core->topology, m_core->selector);
    if (const auto *refusal = std::get_if<Refusal>(&built))
        return {*refusal};
    return {{}, std::get<detail::Shape>(built).obstacle};
}

Room Fitter::room(const Request &request, std::span<const std::optional<Resources>> free)
{
    const detail::Topology &topology = m_core->topology;
    const auto built = buildShape(request, request.partition, topology, m_core->selector);
    const auto *shape = std::get_if<detail::Shape>(&built);
    if (!shape || shape->obstacle != Reason::None)
        return {};

    Room room;
    detail::NodeSet up(topology.nodeCount());
    std::vector<Resources> available(topology.nodeCount());
    shape->eligible->forEach([&](NodeId node) {
        room.matching.push_back(node);
        if (!free[node])
            return;
        up.insert(node);
        available[node] = *free[node];
        if (shape->offer(topology.classOf(node), available[node]).cpus > 0)
            room.free.push_back(node);
    });
    detail::Placement placement;
    room.fitsNodesThatAreUp = m_core->selector.select(*shape, up, topology.capacities, placement);
    room.fitsNow =
        m_core->selector.select(*shape, detail::NodeSet(topology.nodeCount(), room.free), available, placement);
    return room;
}

} // namespace slipway::engine
