#pragma once

#include "apps/LaunchOrder.h"
#include "backend/ClusterBackend.h"

namespace slipway {

// What the user's account on the cluster offers to apps. Calls block.

struct Surroundings
{
    ModuleList modules; ///< With the prerequisites of those that the launchers want.
    QString scratch;    ///< Empty if there is none.
};

Surroundings findSurroundings(ClusterBackend &backend, const Site &site, const QList<Launcher> &launchers);

Result<QString> scratchOf(ClusterBackend &backend, const Site &site);

/// The .sif files and sandboxes in the site's folders, scratch and home.
Result<QStringList> findImages(ClusterBackend &backend, const Site &site);

/// Its labels, and whatever it has of help, a program of its own and a definition.
Result<QString> inspectImage(ClusterBackend &backend, const QString &image);

/// Fails for a path of the order's that is surely missing, so that the user need not wait in the queue to hear it.
Result<> checkPaths(ClusterBackend &backend, const LaunchOrder &order);

} // namespace slipway
