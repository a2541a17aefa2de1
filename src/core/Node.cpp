#include "core/Node.h"

#include "core/Tr.h"

namespace slipway {

QString displayName(NodeState state)
{
    switch (state) {
    case NodeState::Idle: return Tr::tr("Idle");
    case NodeState::Mixed: return Tr::tr("Partly used");
    case NodeState::Allocated: return Tr::tr("Full");
    case NodeState::Draining: return Tr::tr("Draining");
    case NodeState::Drained: return Tr::tr("Drained");
    case NodeState::Down: return Tr::tr("Down");
    case NodeState::Unknown: break;
    }
    return Tr::tr("Unknown");
}

int Node::gpuCount() const
{
    int count = 0;
    for (const GpuGroup &group : gpus)
        count += group.count;
    return count;
}

} // namespace slipway
