#pragma once

#include "core/Result.h"
#include "core/Snapshot.h"

#include <QIODevice>

/// A snapshot as one JSON file, for someone else to open. The format is in docs/cli.md.
namespace slipway {

inline constexpr int snapshotFormatVersion = 1;

/// It holds what any user of the cluster could list. Jobs' folders and the user's groups are left out.
QByteArray snapshotJson(const Snapshot &snapshot);
void writeSnapshotJson(const Snapshot &snapshot, QIODevice &device);

bool isSnapshotJson(QStringView text);
Result<Snapshot> readSnapshotJson(const QByteArray &json);

} // namespace slipway
