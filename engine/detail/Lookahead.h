#pragma once

#include "engine/detail/BackfillCandidates.h"
#include "engine/detail/ReadyOrder.h"

namespace slipway::engine::detail {

/// Finds when and where a job would fit, if every running job used up its limit and no other started.
class Lookahead
{
public:
    /// Due before the first search after any job has ended.
    void reset() { m_shapes.clear(); }

    /// Gives `never`, and no placement, if the job would not fit these nodes by `latest`.
    Time find(State &state, ShapeId id, const NodeSet &nodes, SearchStep searchStep, Time latest, Placement &placement);

    /// The same after each end, for a shape whose only node is usable and has no room now.
    Time findOnOnlyNode(const State &state, const Shape &shape, Placement &placement);

    /// Of a node in the placement that was found last.
    [[nodiscard]] const Resources &freeThen(NodeId node) const { return m_free[node]; }

    /// Valid until the next call.
    ReadyOrder &readyOrder(State &state, ShapeId id);

private:
    bool fitsAt(State &state, ShapeId id, const NodeSet &nodes, Time time, Placement &placement);

    std::vector<ShapeId> m_shapes;
    std::vector<ReadyOrder> m_orders; ///< For each of those; the rest are kept for their memory.
    std::vector<Resources> m_free;
    NodeSet m_roomy;
};

} // namespace slipway::engine::detail
