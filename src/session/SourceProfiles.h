#pragma once

#include "session/OpenBackend.h"

namespace slipway {

/// The source's own profile, or else one made from a look at the cluster.
Result<Profile> profileOf(const ClusterSource &source, const BackendContext &context,
                          const std::function<void(const QString &)> &warn = {});
Profile profileOf(const Snapshot &snapshot, const QString &name);

/// That of the source's profile, or else of a profile that lists its host. A source with neither has no rules.
Result<Site> siteOf(const ClusterSource &source);

/// Saved output may lack the nodes or the partitions.
Result<> checkSimulable(const Profile &profile);

} // namespace slipway
