#include "services/RequestLimits.h"

#include "core/Tr.h"
#include "core/Units.h"

namespace slipway {

LargestNode largestNode(const ClusterLayout &layout, const Partition &partition)
{
    LargestNode largest;
    for (const Node &node : layout.nodes) {
        if (!node.partitions.contains(partition.name))
            continue;
        largest.cpus = std::max(largest.cpus, node.cpus);
        largest.memoryMiB = std::max(largest.memoryMiB, node.memoryMiB);
        largest.gpus = std::max(largest.gpus, node.gpuCount());
        for (const GpuGroup &group : node.gpus)
            largest.gpusByModel[group.model] = std::max(largest.gpusByModel[group.model], group.count);
    }
    largest.cpus = std::min({largest.cpus, partition.maxCpusPerNode.value_or(largest.cpus),
                             partition.maxCpusPerJob.value_or(largest.cpus)});
    return largest;
}

QList<Advice> exceededLimits(const JobRequest &request, const ClusterLayout &layout)
{
    const Partition *partition = layout.findPartition(request.partition);
    if (!partition)
        return {};
    const LargestNode largest = largestNode(layout, *partition);
    const QString &name = partition->name;

    QList<Advice> problems;
    if (!partition->allowedAccounts.isEmpty() && !request.account.isEmpty() &&
        !partition->allowedAccounts.contains(request.account))
        problems.append(
            {RequestField::Account,
             Tr::tr("%1 is only for these accounts: %2.").arg(name, partition->allowedAccounts.join(", "))});
    if (partition->minNodes > 1)
        problems.append({RequestField::Partition, Tr::tr("%1 is only for jobs on several nodes.").arg(name)});
    if (request.cpusPerTask > largest.cpus)
        problems.append({RequestField::Cpus, Tr::tr("The most cores that a job in %1 can have on one node is %2.")
                                                 .arg(name, QString::number(largest.cpus))});
    if (request.memory && request.memory->per == Per::Node && largest.memoryMiB &&
        request.memory->mib > largest.memoryMiB)
        problems.append({RequestField::Memory,
                         Tr::tr("The largest node in %1 has %2.").arg(name, displayMemory(*largest.memoryMiB))});
    if (partition->maxTime && request.timeLimit > partition->maxTime)
        problems.append(
            {RequestField::Time, Tr::tr("%1 allows at most %2.").arg(name, displayDuration(*partition->maxTime))});
    if (const auto &gpus = request.gpus) {
        const int most = gpus->model.isEmpty() ? largest.gpus : largest.gpusByModel.value(gpus->model);
        if (most == 0)
            problems.append({RequestField::Gpus, Tr::tr("%1 has no such GPUs. Choose another partition.").arg(name)});
        else if (gpus->count > most)
            problems.append({RequestField::Gpus,
                             Tr::tr("A node in %1 has at most %2 of these GPUs.").arg(name, QString::number(most))});
    }
    return problems;
}

} // namespace slipway
