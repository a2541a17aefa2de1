#pragma once

#include "core/Site.h"
#include "core/Snapshot.h"

namespace slipway {

/// It points into the site.
QHash<QString, const Hardware *> hardwareByNode(const Site &site);

/// With its memory, where its name or the site says it: "v100 (32 GiB)". The hardware may be null.
QString describeGpu(const QString &model, const Hardware *hardware);

// Tables for people, each with its header first.
/// A row for each kind of node. A column that would be empty is left out.
QList<QStringList> nodeTypeTable(const Snapshot &snapshot, const Site &site);
QList<QStringList> partitionTable(const Snapshot &snapshot);

} // namespace slipway
