#pragma once

#include "backend/ClusterBackend.h"
#include "backend/profile/Profile.h"
#include "core/Prompter.h"
#include "store/Connections.h"

#include <stop_token>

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

/// Everything that opening a cluster may need. It must outlive the backend.
struct BackendContext
{
    std::function<Result<Database *>()> database; ///< Opened at the first call, since many commands need none.
    Prompter *prompter = nullptr;
    Clock clock = systemTime;
    std::stop_token stop;
    QString password; ///< One that the user has already typed.
};

/// Opens the file at its first use. Belongs to one thread, as the database does.
std::function<Result<Database *>()> lazyDatabase(const QString &path);

/// Blocks while it logs in.
Result<std::unique_ptr<ClusterBackend>> openBackend(const ClusterSource &source, const BackendContext &context);

/// The source's own profile, or else one made from a look at the cluster.
Result<Profile> profileOf(const ClusterSource &source, const BackendContext &context, QStringList *warnings = nullptr);
Profile profileOf(const Snapshot &snapshot, const QString &name);

/// That of the source's profile, or else of a profile that lists its host. A source with neither has no rules.
Result<Site> siteOf(const ClusterSource &source);

/// Saved output may lack the nodes or the partitions.
Result<> checkSimulable(const Profile &profile);

/// To one file, which a source of the kind SavedOutput opens.
Result<> saveSnapshot(const Snapshot &snapshot, const QString &path);

/// Saves a profile of the snapshot among the user's own, under a name that is not taken.
Result<ClusterSource> saveSimulatedCopy(const Snapshot &snapshot, const QString &name);

} // namespace slipway
