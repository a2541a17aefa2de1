#pragma once

#include "backend/ClusterBackend.h"
#include "backend/profile/Profile.h"
#include "store/Connections.h"

namespace slipway {

/// Which cluster, and how to reach it. Making one connects to nothing.
struct ClusterSource
{
    enum class Kind { Profile, Ssh, Local, SavedOutput };

    Kind kind = Kind::Profile;
    QString name;
    QString path;     ///< For Profile and SavedOutput.
    SshTarget target; ///< For Ssh.
    PollPace pace;
    QString profile; ///< For the other kinds, the name or path of a profile whose site rules apply.

    static ClusterSource ofProfile(const QString &path);
    static ClusterSource ofSavedOutput(const QString &path);
    static ClusterSource ofConnection(const SavedConnection &connection);

    [[nodiscard]] Provenance provenance() const;
    /// What is stored about the cluster is stored under this, so it stays the same however the cluster was named.
    [[nodiscard]] QString key() const;
    bool operator==(const ClusterSource &) const = default;
};

/// Where the user's own profiles are, under XDG_CONFIG_HOME.
QString userProfileFolder();

/// The simulated cluster that a new user sees first.
ClusterSource defaultSource();
/// The built-in profiles, then the user's own.
QList<ClusterSource> profileSources();
/// Those, then the saved connections.
Result<QList<ClusterSource>> knownSources(Database &database);

} // namespace slipway
