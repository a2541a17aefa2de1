#pragma once

#include "forecast/QueueState.h"
#include "history/History.h"

namespace slipway {

/// How long a program takes on any number of cores, by Amdahl's law.
struct Scaling
{
    Seconds runtime{0}; ///< On `cpus` cores.
    qint64 cpus = 1;
    std::optional<double> parallelFraction;
    int runs = 0; ///< How many of the user's runs it was learnt from.
    double spread = QueuedJob::spreadOfAStatedRuntime;

    /// Over one core.
    [[nodiscard]] double speedUp(qint64 cores) const;
    [[nodiscard]] Seconds runtimeOn(qint64 cores) const;
};

/// Null if there is none, or if the name is one that the scheduler gives to unrelated jobs.
const Run *latestRunOf(const History *history, const QString &name, const QString &user);

/// From the finished runs of a family, back from `latest`, which may be null. Runs of several sizes give the fraction
/// by least squares; runs of one size give it by how busy they kept their cores.
std::optional<Scaling> fitScaling(const History *history, const Run *latest, qint64 cpus);

} // namespace slipway
