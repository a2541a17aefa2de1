#pragma once

#include "core/Job.h"
#include "store/Database.h"

#include <QHash>

namespace slipway {

struct LoadSample
{
    Instant time;
    std::optional<double> cpuShare; ///< Allocated, from 0 to 1.
    std::optional<double> gpuShare;
    qint64 waitingJobs = 0;

    bool operator==(const LoadSample &) const = default;
};

inline constexpr std::chrono::days loadSamplesKeptFor{14};

/// Oldest first.
Result<QList<LoadSample>> loadLoadSamples(Database &database, const QString &cluster);
/// Drops those that are too old, and those that are later than this one, as after a simulation was begun again.
Result<> saveLoadSample(Database &database, const QString &cluster, const LoadSample &sample);

/// Beside those that are there. Belongs in a transaction.
Result<> addLoadSamples(Database &database, const QString &cluster, const QList<LoadSample> &samples);

/// The user's jobs as they were last seen, without those that had ended long before.
struct Look
{
    Instant time;
    QHash<QString, JobState> states;
    QHash<QString, int> restarts; ///< Of those that have any.
};

Result<std::optional<Look>> loadLastLook(Database &database, const QString &cluster);

Result<> saveLastLook(Database &database, const QString &cluster, const Look &look);

} // namespace slipway
