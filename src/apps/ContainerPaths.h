#pragma once

#include "backend/ClusterBackend.h"

/// What the user's account on the cluster offers. Calls block.
namespace slipway {

struct ContainerPaths
{
    QString scratch;    ///< Empty if there is none.
    QStringList images; ///< The .sif files in the site's folders, scratch and home.
};

Result<ContainerPaths> findContainerPaths(ClusterBackend &backend, const Site &site);

Result<QString> scratchOf(ClusterBackend &backend, const Site &site);

} // namespace slipway
