#include "cli/Command.h"
#include "cli/Output.h"
#include "core/Tr.h"
#include "core/Units.h"

namespace slipway::cli {
namespace {

std::optional<int> cpusOf(const Node &node)
{
    return node.cpus > 0 ? std::optional(node.cpus) : std::nullopt;
}

QJsonObject toJson(const Node &node)
{
    return {{"name", node.name},
            {"state", nodeStateName(node.state)},
            {"reason", json(node.reason)},
            {"cpus", json(cpusOf(node))},
            {"cpus_allocated", json(node.cpusAllocated)},
            {"memory_mib", json(node.memoryMiB)},
            {"memory_allocated_mib", json(node.memoryAllocatedMiB)},
            {"gpus", node.gpuCount()},
            {"gpus_allocated", json(node.gpusAllocated)},
            {"load", json(node.load)},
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

Result<> run(const Invocation &invocation)
{
    return invocation.backend().and_then(&ClusterBackend::pollCluster).map([&invocation](const SnapshotPtr &snapshot) {
        std::ranges::for_each(snapshot->warnings, tell);
        printList(invocation.wantsJson(), snapshot->layout.nodes, toJson, toRow,
                  {Tr::tr("NODE"), Tr::tr("STATE"), Tr::tr("CPUS"), Tr::tr("MEMORY"), Tr::tr("GPUS"),
                   Tr::tr("PARTITIONS"), Tr::tr("FEATURES"), Tr::tr("REASON")});
    });
}

} // namespace

Command nodesCommand()
{
    return {.name = "nodes",
            .syntax = "SOURCE",
            .summary = Tr::tr("List the nodes and what is allocated on them."),
            .run = run};
}

} // namespace slipway::cli
