#pragma once

#include "engine/detail/Selector.h"

#include <variant>

namespace slipway::engine::detail {

/// Fills in a request's defaults and finds its nodes. Slurm refuses some impossible requests and queues others for
/// ever; this follows it, giving the latter an obstacle. The shape has no filters yet.
std::variant<Shape, Refusal> buildShape(const Request &request, std::string_view partitionName,
                                        const Topology &topology, Selector &selector);

} // namespace slipway::engine::detail
