#pragma once

#include "session/ClusterSource.h"

namespace slipway {

/// Whether its profile is in the user's folder, and so may be changed.
bool isOwnProfile(const ClusterSource &source);
/// One that no simulated cluster has, made from this.
QString freeClusterName(const QString &wish);

/// Each refuses a name that is taken, or that cannot be a file's.
Result<ClusterSource> createProfile(const QString &name, const QString &text);
Result<ClusterSource> renameProfile(const ClusterSource &source, const QString &name);
Result<> checkNewName(const ClusterSource &source, const QString &name);
Result<> replaceProfile(const ClusterSource &source, const QString &text);
/// Under a name that is not taken.
Result<ClusterSource> saveSimulatedCopy(const Snapshot &snapshot, const QString &name);

// These are about a cluster's jobs, history and past. It must not be open meanwhile.
Result<> forgetState(Database &database, const QString &dataFolder, const ClusterSource &source);
Result<> moveState(Database &database, const QString &dataFolder, const ClusterSource &from, const ClusterSource &to);

} // namespace slipway
