#pragma once

#include "backend/ClusterBackend.h"

namespace slipway {

using RequestChange = std::function<void(JobRequest &)>;

/// An earlier job's script, with the change if there is one. The partition, account, name and time limit are put in
/// where the script lacks them, since they may have been given on the command line. Blocks.
Result<QByteArray> scriptToRunAgain(ClusterBackend &backend, const Job &job, const RequestChange &change);

} // namespace slipway
