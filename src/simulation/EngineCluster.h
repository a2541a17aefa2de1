#pragma once

#include "core/ClusterLayout.h"
#include "core/Result.h"
#include "engine/Fitter.h"
#include "engine/Simulator.h"

namespace slipway {

/// An empty simulator of the cluster. Its node and partition ids are positions in the layout.
/// Slurm's defaults stand in for the settings that the layout lacks.
Result<engine::Simulator> makeSimulator(const ClusterLayout &layout, engine::Policy policy, Instant start);

/// The same cluster, for asking only where requests fit.
Result<engine::Fitter> makeFitter(const ClusterLayout &layout);

engine::NodeCondition conditionOf(NodeState state);

} // namespace slipway
