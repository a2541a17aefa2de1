#include "session/SourceOptions.h"

#include "core/Tr.h"

#include <QFileInfo>
#include <QSysInfo>

namespace slipway {
namespace {

Result<ClusterSource> sourceNamed(const QString &name, const BackendContext &context)
{
    if (name.endsWith(".toml", Qt::CaseInsensitive))
        return ClusterSource::ofProfile(name);
    const auto isNamed = [&name](const ClusterSource &source) {
        return source.name.compare(name, Qt::CaseInsensitive) == 0;
    };
    // The user's own go first, so that a profile built into a later release cannot hide one of them.
    const auto sources = QFileInfo::exists(Database::defaultPath())
                             ? context.database().and_then([](Database *database) { return knownSources(*database); })
                             : profileSources();
    if (!sources)
        return fail(sources.error());
    if (const auto found = std::find_if(sources->rbegin(), sources->rend(), isNamed); found != sources->rend())
        return *found;

    QStringList names;
    for (const ClusterSource &source : *sources)
        names.append(source.name);
    return fail(ErrorKind::BadInput, Tr::tr("There is no cluster named \"%1\".").arg(name),
                Tr::tr("Choose one of %1, or a profile that ends in .toml.").arg(names.join(", ")));
}

Result<ClusterSource> chosenSource(const QCommandLineParser &parser, const BackendContext &context)
{
    if (parser.isSet("cluster"))
        return sourceNamed(parser.value("cluster"), context);
    if (parser.isSet("local"))
        return ClusterSource{.kind = ClusterSource::Kind::Local, .name = QSysInfo::machineHostName()};
    if (parser.isSet("from"))
        return ClusterSource::ofSavedOutput(parser.value("from"));
    if (const auto hops = parseJumpHosts(parser.value("jump")); !hops)
        return fail(hops.error());
    return parseSshTarget(parser.value("ssh")).map([&parser](SshTarget target) {
        target.jumpHosts = parser.value("jump");
        target.identityFile = parser.value("identity");
        target.knownHostsFile = parser.value("known-hosts");
        return ClusterSource::ofConnection({target.address(), target});
    });
}

} // namespace

void addSourceOptions(QCommandLineParser &parser)
{
    parser.addOptions({
        {"cluster", Tr::tr("A saved connection, a built-in simulated cluster, or a profile FILE.toml."), "NAME"},
        {"ssh", Tr::tr("A real cluster, over SSH."), "[USER@]HOST[:PORT]"},
        {"identity", Tr::tr("The private key for --ssh."), "KEY"},
        {"known-hosts", Tr::tr("The known_hosts file for --ssh."), "FILE"},
        {"jump", Tr::tr("The jump hosts for --ssh, as ssh -J takes them."), "HOSTS"},
        {"local", Tr::tr("The scheduler of this machine.")},
        {"from", Tr::tr("A snapshot, or a file or folder of saved scheduler output."), "PATH"},
        {"profile", Tr::tr("The profile whose site rules apply to --ssh, --local or --from."), "NAME"},
        {"poll", Tr::tr("Seconds between polls of a real cluster."), "SECONDS"},
    });
}

Result<std::optional<ClusterSource>> sourceFromOptions(const QCommandLineParser &parser, const BackendContext &context)
{
    const qsizetype named = parser.values("cluster").size() + parser.values("ssh").size() +
                            parser.values("from").size() + (parser.isSet("local") ? 1 : 0);
    if (named > 1)
        return fail(ErrorKind::BadInput, Tr::tr("Give only one of --cluster, --ssh, --local and --from."));
    if (!parser.isSet("ssh") && (parser.isSet("identity") || parser.isSet("known-hosts") || parser.isSet("jump")))
        return fail(ErrorKind::BadInput, Tr::tr("--identity, --known-hosts and --jump go with --ssh."));
    if (named == 0)
        return std::nullopt;

    Result<ClusterSource> source = chosenSource(parser, context);
    if (source && parser.isSet("profile")) {
        if (source->kind == ClusterSource::Kind::Profile)
            return fail(ErrorKind::BadInput,
                        Tr::tr("A simulated cluster has its own profile, so --profile does not go with it."));
        source->profile = parser.value("profile");
    }
    if (source && parser.isSet("poll")) {
        source->pace.interval = Seconds(parser.value("poll").toInt());
        if (const Seconds least = std::max(source->pace.floor, Seconds(1)); source->pace.interval < least)
            return fail(ErrorKind::BadInput,
                        Tr::tr("--poll must be a whole number of seconds, at least %1.").arg(least.count()));
    }
    return source;
}

} // namespace slipway
