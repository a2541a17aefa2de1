#include "schedulers/qsub/Allocation.h"

#include "core/HostList.h"
#include "core/Limits.h"

namespace slipway::qsub {

NodeState stateByUse(const Node &node)
{
    if (node.cpusAllocated.value_or(0) == 0)
        return NodeState::Idle;
    return node.cpusAllocated < node.cpus ? NodeState::Mixed : NodeState::Allocated;
}

void chargeJobsToNodes(Snapshot &snapshot)
{
    struct Charge
    {
        qint64 memoryMiB = 0;
        qint64 gpus = 0;
    };
    QHash<QString, Charge> charges;
    for (const Job &job : std::as_const(snapshot.jobs)) {
        const QStringList hosts =
            holdsNodes(job.state) ? expandHostList(job.hostList).value_or(QStringList()) : QStringList();
        for (const QString &host : hosts) {
            const int gpus = job.gpus.value_or(0) / static_cast<int>(hosts.size());
            charges[host].memoryMiB += job.memoryMiB.value_or(0) / hosts.size();
            charges[host].gpus += gpus;
            const Node *node = gpus > 0 && job.user == snapshot.user ? snapshot.layout.findNode(host) : nullptr;
            if (node)
                snapshot.ownGpus.append({job.id, host, {node->gpus.value(0).model, gpus}});
        }
    }
    for (Node &node : snapshot.layout.nodes) {
        const Charge charge = charges.value(node.name);
        node.memoryAllocatedMiB = node.memoryAllocatedMiB.value_or(charge.memoryMiB);
        node.gpusAllocated = node.gpusAllocated.value_or(static_cast<int>(std::min<qint64>(charge.gpus, largestCount)));
    }
}

} // namespace slipway::qsub
