#include "core/Limits.h"

#include "core/HostList.h"
#include "core/Node.h"
#include "core/Tr.h"

namespace slipway {

Result<> checkLimits(const Node &node)
{
    qint64 gpus = 0;
    for (const GpuGroup &group : node.gpus)
        gpus += group.count;
    if (gpus > maxGpusPerNode)
        return fail(ErrorKind::BadInput, Tr::tr("A node may have at most %L1 GPUs.").arg(maxGpusPerNode));
    return {};
}

Result<> checkNodeCount(qsizetype count)
{
    if (count > maxHostsInList)
        return fail(ErrorKind::BadInput, Tr::tr("A cluster may have at most %L1 nodes.").arg(maxHostsInList));
    return {};
}

Result<> HostBudget::spend(qsizetype names)
{
    constexpr qsizetype maxNames = 2'000'000;
    m_spent += names;
    if (m_spent > maxNames)
        return fail(ErrorKind::BadInput, Tr::tr("The host lists together name more than %L1 hosts.").arg(maxNames));
    return {};
}

} // namespace slipway
