#pragma once

#include "apps/LaunchOrder.h"

namespace slipway {

/// What an order comes to on one cluster.
struct LaunchPlan
{
    LaunchOrder order;
    QString script;               ///< A whole job script, in bash.
    InteractiveCommand allocator; ///< What runs the script on a terminal, if it needs one and a job.

    /// For the user.
    [[nodiscard]] QString commandText() const;
};

/// A script that runs on a terminal in a job begins by printing this, the job's id and a bracket.
inline constexpr auto jobMarker = "[Job ";

Error missingImage();
Result<LaunchPlan> planLaunch(const LaunchOrder &order, Checker &checker);

/// The first thing for which the checker says that the job would be refused or would fail.
std::optional<Finding> firstError(const LaunchPlan &plan, Checker &checker);

/// The file in ~/.slipway in which a job's gate says where it listens.
QString noteOf(const Job &job);

} // namespace slipway
