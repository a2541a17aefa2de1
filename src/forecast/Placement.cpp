#include "forecast/Placement.h"

#include "core/HostList.h"

namespace slipway {

Placement::Placement(const engine::Cluster &cluster)
    : m_cluster(cluster)
    , m_taken(cluster.nodes.size())
{
    for (const engine::Node &node : cluster.nodes)
        m_ids.insert(QString::fromStdString(node.name), static_cast<engine::NodeId>(m_ids.size()));
}

engine::Resources Placement::take(engine::NodeId node, int cpus, qint64 memoryMiB, int gpus, const QString &model)
{
    const engine::Node &whole = m_cluster.nodes[node];
    engine::Resources &taken = m_taken[node];
    engine::Resources share{std::min(cpus, whole.cpus - taken.cpus)};
    if (share.cpus <= 0 || whole.condition == engine::NodeCondition::Down)
        return {};
    if (m_cluster.tracksMemory)
        share.memoryMiB = static_cast<int>(std::clamp<qint64>(memoryMiB, 0, whole.memoryMiB - taken.memoryMiB));
    for (const bool takesAnyModel : {false, true}) {
        for (std::size_t group = 0; group < whole.gpus.size() && gpus > 0; ++group) {
            if (!takesAnyModel && whole.gpus[group].model != model.toStdString())
                continue;
            const int count = std::min(gpus, whole.gpus[group].count - taken.gpus.at(group));
            share.gpus.at(group) = static_cast<std::uint8_t>(share.gpus.at(group) + count);
            taken.gpus.at(group) = static_cast<std::uint8_t>(taken.gpus.at(group) + count);
            gpus -= count;
        }
    }
    taken.cpus += share.cpus;
    taken.memoryMiB += share.memoryMiB;
    return share;
}

std::vector<engine::Share> Placement::place(const Job &job)
{
    QStringList hosts = expandHostList(job.hostList).value_or(QStringList());
    hosts.removeDuplicates();
    std::vector<engine::Share> shares;
    int cpus = job.cpus.value_or(1);
    int gpus = job.gpus.value_or(0);
    for (auto left = static_cast<int>(hosts.size()); const QString &host : std::as_const(hosts)) {
        const auto part = [parts = left--](int amount) { return (amount + parts - 1) / parts; };
        const auto id = m_ids.constFind(host);
        if (id == m_ids.cend())
            continue;
        const engine::Resources held = take(*id, std::max(part(cpus), 1), job.memoryMiB.value_or(0) / hosts.size(),
                                            part(gpus), job.extras->gpuModel);
        cpus -= held.cpus;
        gpus -= held.gpuCount();
        if (held.cpus > 0)
            shares.push_back({*id, held});
    }
    return shares;
}

Job Placement::unexplained(const Node &node) const
{
    const engine::Resources &taken = m_taken[m_ids[node.name]];
    return {.cpus = node.cpusAllocated.value_or(0) - taken.cpus,
            .gpus = node.gpusAllocated.value_or(0) - taken.gpuCount(),
            .memoryMiB = node.memoryAllocatedMiB.value_or(0) - taken.memoryMiB,
            .hostList = node.name};
}

} // namespace slipway
