#include "session/SourceProfiles.h"

#include "core/Tr.h"
#include "simulation/EngineCluster.h"

#include <QSysInfo>

namespace slipway {

Result<Profile> profileOf(const ClusterSource &source, const BackendContext &context,
                          const std::function<void(const QString &)> &warn)
{
    if (source.kind == ClusterSource::Kind::Profile)
        return readProfile(source.path);
    return openBackend(source, context).and_then(&ClusterBackend::pollCluster).map([&](const SnapshotPtr &snapshot) {
        if (warn)
            std::ranges::for_each(snapshot->warnings, warn);
        const QString &name = snapshot->layout.config.clusterName;
        return profileOf(*snapshot, name.isEmpty() ? source.name : name);
    });
}

Profile profileOf(const Snapshot &snapshot, const QString &name)
{
    Profile profile{.name = name,
                    .title = name,
                    .scheduler = snapshot.scheduler,
                    .accounts = snapshot.accounts,
                    .layout = snapshot.layout};
    if (!snapshot.layout.partitions.isEmpty())
        return profile;

    QMap<QString, QStringList> members;
    for (const Node &node : snapshot.layout.nodes) {
        for (const QString &partition : node.partitions)
            members[partition].append(node.name);
    }
    for (const auto &[partition, nodes] : members.asKeyValueRange())
        profile.layout.partitions.append(
            {.name = partition, .nodes = nodes, .isDefault = partition == members.firstKey()});
    profile.assumptions.append(
        "The partitions are known only from the nodes. They have no limits, and the first is the default.");
    return profile;
}

Result<Site> siteOf(const ClusterSource &source)
{
    const auto read = [](const QString &path) {
        return readProfile(path).map([](const Profile &profile) { return profile.site; });
    };
    if (source.kind == ClusterSource::Kind::Profile)
        return read(source.path);
    if (source.profile.endsWith(".toml", Qt::CaseInsensitive))
        return read(source.profile);

    const QString host = source.kind == ClusterSource::Kind::Local ? QSysInfo::machineHostName() : source.target.host;
    QList<ClusterSource> profiles = profileSources();
    std::ranges::reverse(profiles); // The user's own go first.
    for (const ClusterSource &profile : std::as_const(profiles)) {
        if (profile.name.compare(source.profile, Qt::CaseInsensitive) == 0)
            return read(profile.path);
        if (source.profile.isEmpty() && !host.isEmpty()) {
            if (Result<Site> site = read(profile.path); site && site->hosts.contains(host, Qt::CaseInsensitive))
                return site;
        }
    }
    if (source.profile.isEmpty())
        return Site();
    return fail(ErrorKind::BadInput, Tr::tr("There is no profile named \"%1\".").arg(source.profile));
}

Result<> checkSimulable(const Profile &profile)
{
    return makeSimulator(profile.layout, engine::Policy::Slurm, Instant()).map([](const engine::Simulator &) {});
}

} // namespace slipway
