#include "session/OwnClusters.h"

#include "core/Files.h"
#include "core/Tr.h"
#include "session/SourceProfiles.h"
#include "store/Clusters.h"

#include <QDir>
#include <QRegularExpression>

namespace slipway {
namespace {

constexpr qsizetype longestName = 60;

QString safeName(QString name)
{
    static const QRegularExpression unsafe(R"([^\w-]+)", QRegularExpression::UseUnicodePropertiesOption);
    return name.replace(unsafe, "-");
}

/// Letter case does not tell two apart, as it does not on the command line or on some disks.
bool isTaken(const QString &name, const QString &exceptPath = {})
{
    return std::ranges::any_of(profileSources(), [&](const ClusterSource &source) {
        return source.path != exceptPath && source.name.compare(name, Qt::CaseInsensitive) == 0;
    });
}

Result<ClusterSource> sourceNamed(const QString &name, const QString &exceptPath = {})
{
    if (name.isEmpty() || name != safeName(name) || name.startsWith('-') || name.size() > longestName)
        return fail(
            ErrorKind::BadInput,
            Tr::tr("A cluster's name may have letters, digits, hyphens and underscores, at most %1.").arg(longestName));
    if (isTaken(name, exceptPath))
        return fail(ErrorKind::BadInput, Tr::tr("There is a simulated cluster named %1 already.").arg(name));
    QDir().mkpath(userProfileFolder());
    return ClusterSource::ofProfile(userProfileFolder() + '/' + name + ".toml");
}

QDir keptFolderOf(const QString &dataFolder, const ClusterSource &source)
{
    return {KeptJobs(dataFolder, source.key()).pathFor({})};
}

Result<> removeKept(const QString &dataFolder, const ClusterSource &source)
{
    if (QDir folder = keptFolderOf(dataFolder, source); !dataFolder.isEmpty() && !folder.removeRecursively())
        return fail(ErrorKind::Refused, Tr::tr("Cannot write %1.").arg(folder.path()));
    return {};
}

} // namespace

bool isOwnProfile(const ClusterSource &source)
{
    return source.kind == ClusterSource::Kind::Profile && QFileInfo(source.path).path() == userProfileFolder();
}

QString freeClusterName(const QString &wish)
{
    constexpr qsizetype roomForANumber = 5;
    const QString stem = safeName(wish).right(longestName - roomForANumber).remove(QRegularExpression("^-+"));
    QString name = stem;
    for (int number = 2; isTaken(name); ++number)
        name = stem + '-' + QString::number(number);
    return name;
}

Result<> replaceProfile(const ClusterSource &source, const QString &text)
{
    return parseProfile(text, source.name + ".toml").and_then(checkSimulable).and_then([&] {
        return writeFile(source.path, text.toUtf8());
    });
}

Result<ClusterSource> createProfile(const QString &name, const QString &text)
{
    return sourceNamed(name).and_then([&text](const ClusterSource &source) {
        return replaceProfile(source, text).map([&source] { return source; });
    });
}

Result<ClusterSource> renameProfile(const ClusterSource &source, const QString &name)
{
    return sourceNamed(name, source.path).and_then([&](const ClusterSource &renamed) -> Result<ClusterSource> {
        if (QFile file(source.path); !file.rename(renamed.path))
            return fail(ErrorKind::Refused, Tr::tr("%1: %2").arg(source.path, file.errorString()));
        return renamed;
    });
}

Result<> checkNewName(const ClusterSource &source, const QString &name)
{
    return sourceNamed(name, source.path).map([](const ClusterSource &) {});
}

Result<ClusterSource> saveSimulatedCopy(const Snapshot &snapshot, const QString &name)
{
    const QString copyName = freeClusterName(name + "-copy");
    const Profile profile = profileOf(snapshot, copyName);
    return checkSimulable(profile).and_then(
        [&] { return createProfile(copyName, QString::fromUtf8(profileToml(profile))); });
}

Result<> forgetState(Database &database, const QString &dataFolder, const ClusterSource &source)
{
    return database.transaction([&] { return forgetCluster(database, source.key()); }).and_then([&] {
        return removeKept(dataFolder, source);
    });
}

Result<> moveState(Database &database, const QString &dataFolder, const ClusterSource &from, const ClusterSource &to)
{
    return database.transaction([&] {
        return moveCluster(database, from.key(), to.key(), to.name)
            .and_then([&] { return replaceProfileOfConnections(database, from.name, to.name); })
            .and_then([&]() -> Result<> {
                if (dataFolder.isEmpty())
                    return {};
                QDir target = keptFolderOf(dataFolder, to);
                if (!target.removeRecursively() || !QDir().rename(keptFolderOf(dataFolder, from).path(), target.path()))
                    return fail(ErrorKind::Refused, Tr::tr("Cannot write %1.").arg(target.path()));
                return {};
            });
    });
}

} // namespace slipway
