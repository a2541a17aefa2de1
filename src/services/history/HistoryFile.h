#pragma once

#include "core/PastJob.h"
#include "services/workload/Workload.h"

namespace slipway {

/// Gets the jobs some thousands at a time. An error stops the reading.
using PastJobSink = std::function<Result<>(QList<PastJob> &&)>;

/// Whether it starts as sacct's output with its header, or a Standard Workload Format log, does. It may be gzipped.
bool isHistoryFile(const QString &path);

Result<> readHistoryFile(const QString &path, const PastJobSink &sink, SkippedRecords &skipped);

} // namespace slipway
