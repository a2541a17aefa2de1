// The commands about a cluster as a whole.

#include "cli/Command.h"
#include "cli/Output.h"
#include "core/Tr.h"
#include "core/Units.h"
#include "session/SourceProfiles.h"

namespace slipway::cli {
namespace {

QStringList toRow(const ClusterSource &source)
{
    if (source.provenance() == Provenance::Live)
        return {source.name, "live", source.target.address()};
    const Result<Profile> profile = readProfile(source.path);
    return {source.name, "simulated", profile ? profile->title : profile.error().message};
}

QJsonObject jsonOf(const ClusterSource &source)
{
    const QStringList row = toRow(source);
    return {{"name", row[0]}, {"kind", row[1]}, {"description", row[2]}};
}

Result<> listClusters(const Invocation &invocation)
{
    return invocation.context()
        .database()
        .and_then([](Database *database) { return knownSources(*database); })
        .map([&invocation](const QList<ClusterSource> &sources) {
            printList(invocation.wantsJson(), sources, jsonOf, toRow,
                      {Tr::tr("NAME"), Tr::tr("KIND"), Tr::tr("DESCRIPTION")});
        });
}

std::optional<int> cpusOf(const Node &node)
{
    return node.cpus > 0 ? std::optional(node.cpus) : std::nullopt;
}

QJsonObject jsonOf(const Node &node)
{
    return {{"name", node.name},
            {"state", nodeStateName(node.state)},
            {"reason", toJson(node.reason)},
            {"cpus", toJson(cpusOf(node))},
            {"cpus_allocated", toJson(node.cpusAllocated)},
            {"memory_mib", toJson(node.memoryMiB)},
            {"memory_allocated_mib", toJson(node.memoryAllocatedMiB)},
            {"gpus", node.gpuCount()},
            {"gpus_allocated", toJson(node.gpusAllocated)},
            {"load", toJson(node.load)},
            {"reserved", node.isReserved},
            {"features", QJsonArray::fromStringList(node.features)},
            {"partitions", QJsonArray::fromStringList(node.partitions)}};
}

QStringList toRow(const Node &node)
{
    return {node.name,
            nodeStateName(node.state),
            cell(node.cpusAllocated) + '/' + cell(cpusOf(node)),
            cell(node.memoryAllocatedMiB, displayMemory) + " / " + cell(node.memoryMiB, displayMemory),
            node.gpus.isEmpty() ? "-" : cell(node.gpusAllocated) + '/' + cell(node.gpuCount()),
            node.partitions.join(','),
            node.features.join(','),
            node.reason};
}

Result<> listNodes(const Invocation &invocation)
{
    return invocation.backend().and_then(&ClusterBackend::pollCluster).map([&invocation](const SnapshotPtr &snapshot) {
        std::ranges::for_each(snapshot->warnings, tell);
        printList(invocation.wantsJson(), snapshot->layout.nodes, jsonOf, toRow,
                  {Tr::tr("NODE"), Tr::tr("STATE"), Tr::tr("CPUS"), Tr::tr("MEMORY"), Tr::tr("GPUS"),
                   Tr::tr("PARTITIONS"), Tr::tr("FEATURES"), Tr::tr("REASON")});
    });
}

Result<> writeSnapshot(const Invocation &invocation)
{
    return invocation.backend().and_then(&ClusterBackend::pollCluster).and_then([&](const SnapshotPtr &snapshot) {
        return saveSnapshot(*snapshot, invocation.arguments().first());
    });
}

Result<> printProfile(const Invocation &invocation)
{
    const Result<Profile> profile = invocation.source().and_then(
        [&](const ClusterSource &source) { return profileOf(source, invocation.context(), tell); });
    return profile.and_then(checkSimulable).map([&] {
        const QByteArray toml = profileToml(*profile);
        printAnswer(invocation.wantsJson(), {{"name", profile->name}, {"toml", QString::fromUtf8(toml)}}, toml);
    });
}

Result<> advanceClock(const Invocation &invocation)
{
    const std::optional<Seconds> duration = parseDuration(invocation.arguments().first());
    if (!duration)
        return fail(ErrorKind::BadInput, Tr::tr("Write the time as minutes, hours:minutes:seconds or days-hours."));
    return invocation.backend()
        .and_then([&](const auto &backend) {
            return backend->steer(steering::Advance{*duration}).and_then([&backend] { return backend->pollCluster(); });
        })
        .map([&invocation](const SnapshotPtr &snapshot) {
            printAnswer(invocation.wantsJson(), {{"time", toEpoch(snapshot->time)}},
                        toLocalDateTime(snapshot->time).toString(Qt::ISODate).toUtf8() + '\n');
        });
}

} // namespace

Command nodesCommand()
{
    return {.name = "nodes",
            .syntax = "SOURCE",
            .summary = Tr::tr("List the nodes and what is allocated on them."),
            .run = listNodes};
}

QList<Command> clusterCommands()
{
    return {{.name = "snapshot",
             .syntax = "SOURCE FILE",
             .summary = Tr::tr("Save the cluster's nodes and jobs to one file, which --from opens."),
             .run = writeSnapshot},
            {.name = "profile",
             .syntax = "SOURCE",
             .summary = Tr::tr("Print the cluster as a TOML profile, to edit and simulate."),
             .run = printProfile},
            {.name = "clusters", .summary = Tr::tr("List the names that --cluster takes."), .run = listClusters},
            {.name = "advance",
             .syntax = "SOURCE TIME",
             .summary = Tr::tr("Move a simulated cluster's clock forward."),
             .run = advanceClock}};
}

} // namespace slipway::cli
