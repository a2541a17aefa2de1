#include "cli/Command.h"
#include "core/Tr.h"
#include "session/OpenBackend.h"

namespace slipway::cli {

Command snapshotCommand()
{
    return {.name = "snapshot",
            .syntax = "SOURCE FILE",
            .summary = Tr::tr("Save the cluster's nodes and jobs to one file, which --from opens."),
            .minArguments = 1,
            .maxArguments = 1,
            .run = [](const Invocation &invocation) {
                return invocation.backend()
                    .and_then(&ClusterBackend::pollCluster)
                    .and_then([&invocation](const SnapshotPtr &snapshot) {
                        return saveSnapshot(*snapshot, invocation.arguments().first());
                    });
            }};
}

} // namespace slipway::cli
