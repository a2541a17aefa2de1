#include "session/ClusterSource.h"

#include <QDir>
#include <QStandardPaths>
#include <QSysInfo>

namespace slipway {
namespace {

constexpr auto builtInFolder = ":/clusters";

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

} // namespace slipway
