#pragma once

#include "core/PastJob.h"
#include "store/Database.h"

/// The jobs of one StoredHistory, named by its id. What writes belongs in a transaction.
namespace slipway {

/// Each replaces the record of the same run, except that a final record gives way only to another final one.
Result<> savePastJobs(Database &database, qint64 history, const QList<PastJob> &jobs);
/// For jobs that were last seen running, and may since have ended unseen.
Result<> markUnfinishedUnknown(Database &database, qint64 history);

enum class PastJobDetail {
    Figures, ///< What charts and advice need.
    Whole,   ///< All but the samples.
};

Result<qint64> countPastJobs(Database &database, qint64 history);
/// In the order of submission.
Result<> forEachPastJob(Database &database, qint64 history, PastJobDetail detail,
                        const std::function<void(const PastJob &)> &use);
/// With its samples, except those that may be doubled and that its peak does not bear out.
Result<std::optional<PastJob>> loadPastJob(Database &database, qint64 history, const RunKey &run);

Result<> saveSamples(Database &database, qint64 history, const RunKey &run, const QList<MemorySample> &samples);
Result<std::optional<qint64>> largestSampleMiB(Database &database, qint64 history, const RunKey &run);

/// Part of the upgrade to schema 6: a peak that came from samples which may be doubled gives way to accounting's.
Result<> restorePeaksFromSteps(Database &database);

} // namespace slipway
