#pragma once

#include "store/Database.h"

namespace slipway {

// Both are about all that is stored under a cluster's key, and belong in a transaction.
Result<> forgetCluster(Database &database, const QString &cluster);
/// Whatever was stored under the new key goes.
Result<> moveCluster(Database &database, const QString &from, const QString &to, const QString &title);

} // namespace slipway
