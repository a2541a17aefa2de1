#pragma once

#include "core/PastJob.h"
#include "core/Snapshot.h"
#include "workload/Workload.h"

namespace slipway {

/// Gets the jobs some thousands at a time. An error stops the reading.
using PastJobSink = std::function<Result<>(QList<PastJob> &&)>;

/// Whether it starts as sacct's output with its header, or a Standard Workload Format log, does. It may be gzipped.
bool isHistoryFile(const QString &path);

Result<> readHistoryFile(const QString &path, const PastJobSink &sink, SkippedRecords &skipped);

/// For accounting that is gzipped, or is a log, which SavedBackend does not read.
Result<Snapshot> snapshotOfHistoryFile(const QString &path);

} // namespace slipway
