#pragma once

#include "backend/ClusterBackend.h"

namespace slipway {

using RequestChange = std::function<void(JobRequest &)>;

/// Narrows an array to these tasks, in ascending order, and keeps its limit on how many run at once.
RequestChange keepingOnlyTasks(const std::vector<int> &indices);

struct RerunScript
{
    QString original;
    QByteArray changed;
};

/// An earlier job's script, with the change if there is one. The partition, account, name and time limit are put in
/// where the script lacks them, since they may have been given on the command line. Blocks.
Result<RerunScript> scriptToRunAgain(ClusterBackend &backend, const Job &job, const RequestChange &change);

/// The lines that only one of the two has, with "- " or "+ " before each. One that replaces another follows it.
QStringList changedLines(const QString &before, const QString &after);

} // namespace slipway
