#include "core/JobRequest.h"

namespace slipway {
namespace {

/// Far beyond any cluster, yet the product of two cannot overflow.
qint64 bounded(qint64 count)
{
    return std::min<qint64>(count, std::numeric_limits<int>::max());
}

} // namespace

int JobRequest::minNodes() const
{
    if (nodes)
        return std::min(nodes->least, tasks.value_or(nodes->least));
    return tasks && tasksPerNode ? (*tasks - 1) / *tasksPerNode + 1 : 1;
}

qint64 JobRequest::totalTasks() const
{
    return tasks ? *tasks : bounded(qint64{minNodes()} * tasksPerNode.value_or(1));
}

qint64 JobRequest::totalGpus() const
{
    if (!gpus)
        return 0;
    if (gpus->per == Per::Task)
        return gpus->count * totalTasks();
    return qint64{gpus->count} * (gpus->per == Per::Node ? minNodes() : 1);
}

std::optional<qint64> JobRequest::totalMemoryMiB() const
{
    if (!memory)
        return {};
    const std::array<qint64, 5> units{1, minNodes(), totalTasks(), totalCpus(), totalGpus()};
    return bounded(units.at(static_cast<std::size_t>(memory->per))) * bounded(memory->mib);
}

std::optional<qint64> JobRequest::cpusPerNode() const
{
    if (tasksPerNode)
        return std::min<qint64>(*tasksPerNode, totalTasks()) * cpusPerTask.value_or(1);
    if (totalTasks() == minNodes())
        return cpusPerTask.value_or(1);
    return nodes && nodes->most == 1 ? std::optional(totalCpus()) : std::nullopt;
}

std::optional<qint64> JobRequest::memoryPerNodeMiB() const
{
    if (!memory)
        return {};
    std::optional<qint64> units = cpusPerNode();
    switch (memory->per) {
    case Per::Node: return memory->mib;
    case Per::Job: return memory->mib / minNodes();
    case Per::Cpu: break;
    case Per::Task: units = units ? std::optional(*units / cpusPerTask.value_or(1)) : std::nullopt; break;
    case Per::Gpu: units = gpus ? std::optional(totalGpus() / minNodes()) : std::nullopt; break;
    }
    return units ? std::optional(bounded(*units) * bounded(memory->mib)) : std::nullopt;
}

} // namespace slipway
