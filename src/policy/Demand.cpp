#include "policy/Demand.h"

#include "core/ArrayIndices.h"

namespace slipway {
namespace {

using Amounts = QHash<QString, qint64>;

qint64 dividedUp(qint64 amount, qint64 by)
{
    return by > 0 ? (amount + by - 1) / by : 0;
}

/// Beyond any limit, and still far from overflowing.
qint64 product(qint64 one, qint64 other)
{
    return static_cast<qint64>(std::min(static_cast<double>(one) * static_cast<double>(other), 1e16));
}

void addLicences(Amounts &amounts, const QString &list)
{
    const QMap<QString, int> counts = licenceCounts(list);
    for (const auto &[name, count] : counts.asKeyValueRange())
        amounts.insert(resource::licencePrefix + name.toLower(), count);
}

/// What the nodes that could take a job have.
struct NodeSizes
{
    NodeSizes(const QList<qsizetype> &nodes, const ClusterLayout &layout)
    {
        for (const qsizetype position : nodes) {
            const Node &node = layout.nodes[position];
            const bool isFirst = position == nodes.first();
            leastCpus = isFirst ? node.cpus : std::min(leastCpus, node.cpus);
            leastMemoryMiB =
                isFirst ? node.memoryMiB.value_or(0) : std::min(leastMemoryMiB, node.memoryMiB.value_or(0));
            leastGpus = isFirst ? node.gpuCount() : std::min(leastGpus, node.gpuCount());
            mostCpus = std::max(mostCpus, node.cpus);
            mostGpus = std::max(mostGpus, node.gpuCount());
            const QString model = node.gpus.size() == 1 ? node.gpus.first().model : QString();
            onlyModel = isFirst || model == onlyModel ? model : QString();
        }
    }

    int leastCpus = 0;
    qint64 leastMemoryMiB = 0;
    int leastGpus = 0;
    int mostCpus = 0;
    int mostGpus = 0;
    QString onlyModel;
};

/// With the nodes and the memory that it is sure to get.
JobRequest spelledOut(JobRequest request, const NodeSizes &sizes, qint64 cpus)
{
    const qint64 nodes =
        std::max({qint64{request.minNodes()}, dividedUp(cpus, sizes.mostCpus),
                  request.gpus && request.gpus->per != Per::Node ? dividedUp(request.totalGpus(), sizes.mostGpus) : 0});
    if (nodes > request.minNodes() && request.tasks >= nodes)
        request.nodes = {static_cast<int>(nodes), static_cast<int>(nodes)};
    if (request.memory == MemoryRequest{0, Per::Node})
        request.memory->mib = sizes.leastMemoryMiB;
    return request;
}

Amounts amountsOf(const JobRequest &request, const Partition &partition, const ClusterLayout &layout)
{
    Amounts amounts{{resource::jobs, 1},
                    {resource::submittedJobs, request.array ? taskCount(*request.array) : 1},
                    {resource::cpu, cpusGranted(request, partition, layout)},
                    {resource::node, request.minNodes()},
                    {resource::gpu, request.totalGpus()}};
    if (request.totalMemoryMiB() > 0)
        amounts.insert(resource::memory, *request.totalMemoryMiB());
    if (request.gpus && !request.gpus->model.isEmpty())
        amounts.insert(resource::gpuModelPrefix + request.gpus->model.toLower(), request.totalGpus());
    addLicences(amounts, request.licences);
    return amounts;
}

} // namespace

std::optional<qint64> Demand::towards(const ResourceLimit &limit, bool asRequested) const
{
    const Amounts &amounts = asRequested ? requested : allocated;
    const auto amount = amounts.constFind(limit.resource);
    if (amount == amounts.cend() || (limit.measure != ResourceLimit::Measure::Amount && !time))
        return {};
    if (limit.measure != ResourceLimit::Measure::Amount)
        return product(*amount, std::chrono::ceil<std::chrono::minutes>(*time).count());
    return limit.span == ResourceLimit::Span::Node ? *amount / std::max<qint64>(amounts.value(resource::node), 1)
                                                   : *amount;
}

Demand demandOf(const Job &job)
{
    Amounts amounts{{resource::jobs, 1}, {resource::submittedJobs, job.taskCount()}};
    for (const auto &[name, amount] : {std::pair<QString, std::optional<qint64>>(resource::cpu, job.cpus),
                                       {resource::memory, job.memoryMiB},
                                       {resource::node, job.nodeCount},
                                       {resource::gpu, job.gpus}}) {
        if (amount)
            amounts.insert(name, *amount);
    }
    if (job.gpus && !job.extras->gpuModel.isEmpty())
        amounts.insert(resource::gpuModelPrefix + job.extras->gpuModel.toLower(), *job.gpus);
    addLicences(amounts, job.extras->licences);
    return {amounts, amounts, job.timeLimit, true};
}

std::optional<qint64> maxMemoryPerCpu(const Partition &partition, const SchedulingConfig &config)
{
    return partition.maxMemoryPerCpuMiB || partition.maxMemoryPerNodeMiB ? partition.maxMemoryPerCpuMiB
                                                                         : config.maxMemoryPerCpuMiB;
}

qint64 cpusGranted(const JobRequest &request, const Partition &partition, const ClusterLayout &layout)
{
    const std::optional<qint64> most = maxMemoryPerCpu(partition, layout.config);
    if (!most || !request.memory || request.memory->per == Per::Gpu)
        return request.totalCpus();
    const qint64 needed = dividedUp(request.memory->mib, *most);
    if (request.memory->per == Per::Cpu)
        return product(std::max<qint64>(needed, 1), request.totalCpus());
    const qint64 least = product(needed, request.minNodes());
    // Slurm then works out the CPUs of a task anew, which may be fewer than were asked for.
    if (request.tasks > 0 && !request.tasksPerNode && needed > request.cpusPerTask.value_or(1))
        return dividedUp(least, *request.tasks) * *request.tasks;
    return std::max(request.totalCpus(), least);
}

Demand demandOf(const JobRequest &request, const Partition &partition, const ClusterLayout &layout,
                const std::function<QList<qsizetype>()> &findNodes)
{
    JobRequest filled = request;
    if (!filled.memory)
        filled.memory = partition.defaultMemory ? partition.defaultMemory : layout.config.defaultMemory;
    const bool takesWholeNodes = request.exclusive || partition.isExclusive || !layout.config.sharesNodes;
    const bool mayGrow = request.spreadsFreely() || (request.nodes && request.nodes->most > request.nodes->least) ||
                         (!request.nodes && request.gpus && request.gpus->per == Per::Job && request.gpus->count > 1);
    const NodeSizes sizes(
        takesWholeNodes || mayGrow || filled.memory == MemoryRequest{0, Per::Node} ? findNodes() : QList<qsizetype>(),
        layout);
    Demand demand{
        amountsOf(spelledOut(filled, sizes, 0), partition, layout),
        amountsOf(spelledOut(filled, sizes, std::min(request.totalCpus(), cpusGranted(filled, partition, layout))),
                  partition, layout),
        request.timeLimit ? request.timeLimit : partition.defaultTime, mayGrow};
    if (takesWholeNodes) {
        const auto raise = [&demand](const QString &name, qint64 perNode) {
            const qint64 whole = perNode * demand.allocated.value(resource::node);
            demand.allocated[name] = std::max(demand.allocated.value(name), whole);
        };
        raise(resource::cpu, sizes.leastCpus);
        raise(resource::gpu, sizes.leastGpus);
        if (!sizes.onlyModel.isEmpty())
            raise(resource::gpuModelPrefix + sizes.onlyModel.toLower(), sizes.leastGpus);
    }
    return demand;
}

} // namespace slipway
