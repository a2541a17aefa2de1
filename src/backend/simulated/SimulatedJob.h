#pragma once

#include "core/JobRequest.h"
#include "core/Result.h"
#include "engine/Request.h"

namespace slipway {

/// What a simulated job does.
struct Conduct : engine::Behaviour
{
    std::optional<int> busyPercent; ///< Of its cores and GPUs, where its script says.
};

/// A job of a simulated cluster, as it was submitted. Its commands are not kept: they may hold secrets.
struct SimulatedJob
{
    int number = 0;
    QString user; ///< Empty for the person at the keyboard.
    QString tag;
    JobRequest request;
    Conduct behaviour;
    Instant submitted;

    [[nodiscard]] bool isOwn() const { return user.isEmpty(); }
    /// From 0 to 1. Unless its script says, it is drawn by its number.
    [[nodiscard]] double busyShare() const;
};

/// What a script that is never run is taken to do. A comment such as "#SLIPWAY runtime=5:00 memory=3G cpu=90 exit=1"
/// says it outright; otherwise its sleep and exit commands do; otherwise it is drawn, by the seed, within the request.
Result<Conduct> behaviourOf(const QString &script, std::optional<Seconds> timeLimit,
                            std::optional<qint64> memoryPerNodeMiB, quint64 seed);

/// The comment that makes another script do the same.
QString commentFor(const Conduct &behaviour);

} // namespace slipway
