#include "services/ClusterSource.h"

#include "backend/CommandedBackend.h"
#include "backend/SavedBackend.h"
#include "backend/SnapshotFile.h"
#include "backend/simulated/EngineCluster.h"
#include "backend/simulated/SimulatedBackend.h"
#include "core/Files.h"
#include "core/Tr.h"
#include "services/history/HistoryFile.h"
#include "services/history/Import.h"
#include "transport/LocalTransport.h"
#include "transport/SshTransport.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QSysInfo>

namespace slipway {
namespace {

constexpr auto builtInFolder = ":/clusters";

Result<std::unique_ptr<ClusterBackend>> openLocal(const std::stop_token &stop)
{
    auto backend =
        CommandedBackend::open(std::make_unique<LocalTransport>(LocalTransport::Environment::Inherited, stop));
    if (backend)
        return backend;
    return CommandedBackend::open(std::make_unique<LocalTransport>(LocalTransport::Environment::Login, stop));
}

Result<std::unique_ptr<ClusterBackend>> openSimulated(const ClusterSource &source, const BackendContext &context)
{
    return readProfile(source.path).and_then([&](Profile profile) {
        return context.database().map([&](Database *database) -> std::unique_ptr<ClusterBackend> {
            return std::make_unique<SimulatedBackend>(std::move(profile), source.key(), *database, context.clock);
        });
    });
}

/// For a caller that has no user to ask.
struct Unattended final : Prompter
{
    bool trustHost(const QString & /*host*/, const QString & /*keyType*/, const QString & /*fingerprint*/) override
    {
        return false;
    }
    std::optional<QString> ask(const QString & /*question*/, Echo /*echo*/) override { return {}; }
};

Result<std::unique_ptr<ClusterBackend>> openSaved(const QString &path)
{
    constexpr qint64 mostReadWhole = 32 << 20;
    const bool isAccounting = QFileInfo(path).isFile() && isHistoryFile(path);
    if (!isAccounting || QFileInfo(path).size() <= mostReadWhole) {
        if (auto backend = SavedBackend::open(path); backend || !isAccounting)
            return backend;
    }
    return snapshotOfHistoryFile(path).map([](Snapshot snapshot) -> std::unique_ptr<ClusterBackend> {
        return std::make_unique<SavedBackend>(std::move(snapshot));
    });
}

} // namespace

ClusterSource ClusterSource::ofProfile(const QString &path)
{
    // Looking at a simulation costs nobody else anything.
    const QFileInfo file(path);
    return {.kind = Kind::Profile,
            .name = file.completeBaseName(),
            .path = file.absoluteFilePath(),
            .pace = {Seconds(1), Seconds(0)}};
}

ClusterSource ClusterSource::ofSavedOutput(const QString &path)
{
    const QString absolute = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    return {.kind = Kind::SavedOutput, .name = QFileInfo(absolute).fileName(), .path = absolute};
}

ClusterSource ClusterSource::ofConnection(const SavedConnection &connection)
{
    return {.kind = Kind::Ssh,
            .name = connection.name,
            .target = connection.target,
            .pace = connection.pace,
            .profile = connection.profile};
}

Provenance ClusterSource::provenance() const
{
    if (kind == Kind::Profile)
        return Provenance::Simulated;
    return kind == Kind::SavedOutput ? Provenance::Saved : Provenance::Live;
}

QString ClusterSource::key() const
{
    switch (kind) {
    case Kind::Ssh:
        return "ssh:" +
               SshTarget{target.host.toLower(), target.port, target.user.isEmpty() ? localUserName() : target.user}
                   .address();
    case Kind::Local: return "local:" + QSysInfo::machineHostName();
    case Kind::SavedOutput: return "saved:" + path;
    case Kind::Profile: break;
    }
    if (const QString folder = QFileInfo(path).path(); folder == builtInFolder || folder == userProfileFolder())
        return (folder == builtInFolder ? "built-in:" : "own:") + name;
    return "file:" + path;
}

QString userProfileFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/slipway/clusters";
}

ClusterSource defaultSource()
{
    return ClusterSource::ofProfile(QString(builtInFolder) + "/speed.toml");
}

QList<ClusterSource> profileSources()
{
    QList<ClusterSource> sources;
    for (const QString &folder : {QString(builtInFolder), userProfileFolder()}) {
        for (const QFileInfo &file : QDir(folder).entryInfoList({"*.toml"}, QDir::Files, QDir::Name))
            sources.append(ClusterSource::ofProfile(file.filePath()));
    }
    return sources;
}

Result<QList<ClusterSource>> knownSources(Database &database)
{
    return loadConnections(database).map([](const QList<SavedConnection> &connections) {
        QList<ClusterSource> sources = profileSources();
        for (const SavedConnection &connection : connections)
            sources.append(ClusterSource::ofConnection(connection));
        return sources;
    });
}

std::function<Result<Database *>()> lazyDatabase(const QString &path)
{
    return [path, opened = std::shared_ptr<Database>()]() mutable -> Result<Database *> {
        if (opened)
            return opened.get();
        return Database::open(path).map(
            [&opened](std::unique_ptr<Database> database) { return (opened = std::move(database)).get(); });
    };
}

Result<std::unique_ptr<ClusterBackend>> openBackend(const ClusterSource &source, const BackendContext &context)
{
    switch (source.kind) {
    case ClusterSource::Kind::Profile: return openSimulated(source, context);
    case ClusterSource::Kind::Local: return openLocal(context.stop);
    case ClusterSource::Kind::SavedOutput: return openSaved(source.path);
    case ClusterSource::Kind::Ssh: break;
    }
    static Unattended nobody;
    return CommandedBackend::open(std::make_unique<SshTransport>(
        source.target, context.prompter ? *context.prompter : nobody, context.stop, SshOptions{context.password}));
}

Result<Profile> profileOf(const ClusterSource &source, const BackendContext &context, QStringList *warnings)
{
    if (source.kind == ClusterSource::Kind::Profile)
        return readProfile(source.path);
    return openBackend(source, context).and_then(&ClusterBackend::poll).map([&](const SnapshotPtr &snapshot) {
        if (warnings)
            *warnings = snapshot->warnings;
        return profileOf(*snapshot, snapshot->layout.settings.value("ClusterName", source.name));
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
        Tr::tr("The partitions are known only from the nodes. They have no limits, and the first is the default."));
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

Result<> saveSnapshot(const Snapshot &snapshot, const QString &path)
{
    return writeFile(path, [&snapshot](QIODevice &file) { writeSnapshotJson(snapshot, file); });
}

Result<ClusterSource> saveSimulatedCopy(const Snapshot &snapshot, const QString &name)
{
    static const QRegularExpression unsafe(R"([^\w-]+)", QRegularExpression::UseUnicodePropertiesOption);
    const QDir folder(userProfileFolder());
    const QString stem = QString(name).replace(unsafe, "-") + "-copy";
    QString copyName = stem;
    for (int number = 2; folder.exists(copyName + ".toml"); ++number)
        copyName = stem + '-' + QString::number(number);
    folder.mkpath(".");
    const QString path = folder.filePath(copyName + ".toml");
    const Profile profile = profileOf(snapshot, copyName);
    return checkSimulable(profile).and_then([&] { return writeFile(path, profileToml(profile)); }).map([&path] {
        return ClusterSource::ofProfile(path);
    });
}

} // namespace slipway
