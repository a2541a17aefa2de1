#pragma once

#include "apps/LaunchPlan.h"
#include "core/Job.h"

namespace slipway {

// Scripts for a terminal on the login node. The last line that each prints says how it ended. If it is none of these,
// the connection was lost.
inline constexpr auto endMarker = "[Ended with status ";
inline constexpr auto goneMarker = "[The shell has ended]";
inline constexpr auto takenMarker = "[Attached elsewhere]";
inline constexpr auto elsewhereMarker = "[The shell is on another login node: ";

/// Runs the plan. The key names its files on the cluster.
QByteArray launchScript(const LaunchPlan &plan, const QString &key);

/// Runs the user's shell inside a job that is running.
QByteArray visitScript(const Job &job, const JobEntry &entry, bool withDisplay);

/// Runs one of those so that it outlasts the connection. Unless it holds a job, it ends after a day alone.
QByteArray lastingScript(const QByteArray &script, const QString &key, bool holdsJob);

enum class KeeperAction { Attach, Stop };
/// For what lastingScript() began, on whichever login node that was.
QByteArray keeperScript(KeeperAction action, const QString &key);

/// Prints which link is missing, and ends, if the terminal has no display.
QByteArray displayGuard();

} // namespace slipway
