#include "cli/Command.h"
#include "cli/Output.h"
#include "core/Tr.h"
#include "session/SourceProfiles.h"

namespace slipway::cli {
namespace {

Result<> run(const Invocation &invocation)
{
    QStringList warnings;
    const Result<Profile> profile = invocation.source().and_then(
        [&](const ClusterSource &source) { return profileOf(source, invocation.context(), &warnings); });
    std::ranges::for_each(warnings, tell);
    return profile.and_then(checkSimulable).map([&] {
        const QByteArray toml = profileToml(*profile);
        if (invocation.wantsJson())
            printJson(QJsonObject{{"name", profile->name}, {"toml", QString::fromUtf8(toml)}});
        else
            writeOut(toml);
    });
}

} // namespace

Command profileCommand()
{
    return {.name = "profile",
            .syntax = "SOURCE",
            .summary = Tr::tr("Print the cluster as a TOML profile, to edit and simulate."),
            .run = run};
}

} // namespace slipway::cli
