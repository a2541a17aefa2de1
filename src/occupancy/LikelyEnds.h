#pragma once

#include "core/Snapshot.h"
#include "history/History.h"

namespace slipway {

/// By id, for the user's running jobs with GPUs: when each will end if it takes as long as its earlier runs. Of any
/// other job only the limit is known.
QHash<QString, Instant> likelyEnds(const Snapshot &snapshot, const History *history);

} // namespace slipway
