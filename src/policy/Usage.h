#pragma once

#include "policy/AppliedLimit.h"

namespace slipway {

/// How much of a limit is taken. It points into the snapshot.
struct LimitUsage
{
    AppliedLimit limit;
    std::optional<qint64> used; ///< Empty if it is unknown, or the limit is on each job.
    QList<const Job *> holders; ///< Those that can be seen, the first to reach its time limit first.
};

/// From the jobs in the snapshot where they are all there, which is fresher than what the scheduler last reported.
LimitUsage usageOf(const AppliedLimit &limit, const Snapshot &snapshot);

/// A cluster's licences, as a limit on everyone.
AppliedLimit limitOf(const Licence &licence);

/// Every limit that a job of the user's could meet, or all that there are if the snapshot names no user.
QList<LimitUsage> limitsOfUser(const Snapshot &snapshot);

/// The QOS that the user may ask for, and those of the partitions.
QList<const Qos *> qosOfUser(const Snapshot &snapshot);

/// The hidden rules, and whatever else keeps the usage from being known.
QStringList hiddenFromUser(const Snapshot &snapshot);

/// Of the user's default account.
std::optional<double> fairShareOfUser(const Snapshot &snapshot);

/// Whether a job shows how much of the resource it counts for. It does not for billing units.
bool isCountable(const QString &name);

/// When it reaches its time limit.
std::optional<Instant> latestEnd(const Job &job);

} // namespace slipway
