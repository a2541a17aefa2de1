#pragma once

#include "core/PastJob.h"
#include "store/Database.h"

namespace slipway {

/// The stored jobs of one cluster, or of one imported file.
struct StoredHistory
{
    qint64 id = 0;
    QString source; ///< See ClusterSource::key().
    QString title;  ///< Empty while an import is under way, which keeps it out of the list.
    std::optional<TimeWindow> synced;
    QString fileStamp; ///< Changes when the file that was imported does.
};

/// By title.
Result<QList<StoredHistory>> listHistories(Database &database);
Result<std::optional<StoredHistory>> findHistory(Database &database, const QString &source);
/// Makes it if it is not there.
Result<StoredHistory> openHistory(Database &database, const QString &source, const QString &title);
Result<> updateHistory(Database &database, const StoredHistory &history);
/// With its jobs and samples. Belongs in a transaction.
Result<> removeHistory(Database &database, const QString &source);

} // namespace slipway
