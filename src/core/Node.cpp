#include "core/Node.h"

#include "core/Tr.h"

#include <QRegularExpression>

namespace slipway {

QString displayName(NodeState state)
{
    switch (state) {
    case NodeState::Idle: return Tr::tr("Idle");
    case NodeState::Mixed: return Tr::tr("Mixed");
    case NodeState::Allocated: return Tr::tr("Allocated");
    case NodeState::Draining: return Tr::tr("Draining");
    case NodeState::Drained: return Tr::tr("Drained");
    case NodeState::Down: return Tr::tr("Down");
    case NodeState::Unknown: break;
    }
    return Tr::tr("Unknown");
}

bool isMigSlice(const QString &model)
{
    static const QRegularExpression profile(R"(\dg\.\d+gb)", QRegularExpression::CaseInsensitiveOption);
    return model.contains(u'.') && model.contains(profile);
}

std::optional<int> Node::freeGpus(qsizetype group) const
{
    const int count = gpus[group].count;
    if (gpusAllocatedByGroup.size() == gpus.size())
        return std::max(count - gpusAllocatedByGroup[group], 0);
    if (gpusAllocated >= gpuCount())
        return 0;
    if (gpusAllocated == 0 || (gpusAllocated && gpus.size() == 1))
        return count - *gpusAllocated;
    return state == NodeState::Idle ? std::optional(count) : std::nullopt;
}

int Node::gpuCount() const
{
    int count = 0;
    for (const GpuGroup &group : gpus)
        count += group.count;
    return count;
}

} // namespace slipway
