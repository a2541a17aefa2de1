#pragma once

#include "core/Snapshot.h"

namespace slipway::qsub {

/// Idle, Mixed or Allocated.
NodeState stateByUse(const Node &node);

/// Works out the nodes' allocated memory and GPUs, where the scheduler does not say, and the user's own GPUs. A job is
/// taken to hold the same on each of its nodes.
void chargeJobsToNodes(Snapshot &snapshot);

} // namespace slipway::qsub
