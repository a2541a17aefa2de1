#pragma once

#include "backend/ClusterBackend.h"

/// Reading and searching a job's output where it lies, so that its size does not matter.
namespace slipway {

Query<LogChunk> readLogQuery(const QString &path, const LogRequest &request);
Query<QList<qint64>> searchLogQuery(const QString &path, const QString &text);

} // namespace slipway
