#pragma once

#include "store/Database.h"

namespace slipway {

/// Counts the writes of a simulated cluster's state; 0 before the first.
Result<qint64> simulationRevision(Database &database, const QString &cluster);
/// Empty before the first write.
Result<QByteArray> loadSimulation(Database &database, const QString &cluster);
Result<> saveSimulation(Database &database, const QString &cluster, const QByteArray &state);

} // namespace slipway
