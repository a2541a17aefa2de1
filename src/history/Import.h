#pragma once

#include "session/ClusterSource.h"

namespace slipway {

struct ImportReport
{
    qint64 jobs = 0;
    QStringList warnings;

    bool operator==(const ImportReport &) const = default;
};

/// Told how many jobs have been read. False cancels.
using ImportProgress = std::function<bool(qint64 jobs)>;

/// Makes the jobs of saved output into its history, unless that has been done and nothing has changed since. An earlier
/// import of the same path is replaced only once this one is whole.
Result<ImportReport> importHistory(Database &database, const ClusterSource &saved, const ImportProgress &progress = {});

} // namespace slipway
