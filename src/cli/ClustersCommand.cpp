#include "cli/Command.h"
#include "cli/Output.h"
#include "core/Tr.h"

namespace slipway::cli {
namespace {

QStringList toRow(const ClusterSource &source)
{
    if (source.provenance() == Provenance::Live)
        return {source.name, "live", source.target.address()};
    const Result<Profile> profile = readProfile(source.path);
    return {source.name, "simulated", profile ? profile->title : profile.error().message};
}

QJsonObject toJson(const ClusterSource &source)
{
    const QStringList row = toRow(source);
    return {{"name", row[0]}, {"kind", row[1]}, {"description", row[2]}};
}

Result<> run(const Invocation &invocation)
{
    return invocation.context()
        .database()
        .and_then([](Database *database) { return knownSources(*database); })
        .map([&invocation](const QList<ClusterSource> &sources) {
            printList(invocation.wantsJson(), sources, toJson, toRow,
                      {Tr::tr("NAME"), Tr::tr("KIND"), Tr::tr("DESCRIPTION")});
        });
}

} // namespace

Command clustersCommand()
{
    return {.name = "clusters", .summary = Tr::tr("List the names that --cluster takes."), .run = run};
}

} // namespace slipway::cli
