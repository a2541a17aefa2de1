#pragma once

#include "session/ClusterSource.h"
#include "store/Histories.h"

/// How what a cluster tells gets into its history. Each call is one transaction.
namespace slipway {

/// The user's jobs that have started, as a poll shows them.
QList<PastJob> watchedJobs(const Snapshot &snapshot);

/// `jobs` must be all of watchedJobs(), since any other that was running no longer counts as such.
Result<> recordWatched(Database &database, const ClusterSource &source, QList<PastJob> jobs);
Result<> recordSamples(Database &database, const ClusterSource &source,
                       const QList<std::pair<RunKey, MemorySample>> &samples);
/// The window counts as read only together with its jobs, so an interrupted sync goes on where it stopped.
Result<> recordAccounting(Database &database, const ClusterSource &source, TimeWindow window,
                          const QList<PastJob> &jobs);

} // namespace slipway
