#pragma once

#include "core/Occupancy.h"
#include "forecast/Forecast.h"
#include "store/Database.h"

namespace slipway {

/// Every node against time: the past up to the present, and then the forecast.
struct OccupancyMap
{
    SnapshotPtr snapshot; ///< Only its layout and its time.
    Instant start;
    Seconds step{0};
    int pastColumns = 0;
    QList<QList<NodeUse>> columns; ///< Each has the nodes in their order, or none if that time was not seen.

    [[nodiscard]] Instant timeOf(qsizetype column) const { return start + column * step; }
    /// The nodes with their mean allocation in that column, and those of them on which the user's jobs ran.
    [[nodiscard]] std::pair<SnapshotPtr, QSet<QString>> nodesAt(qsizetype column) const;
};

using OccupancyPtr = std::shared_ptr<const OccupancyMap>;

/// From the stored slices, and the snapshot itself for the present.
Result<OccupancyMap> loadOccupancy(Database &database, const QString &cluster, const Snapshot &snapshot, Seconds span);
/// From saved accounting: the span up to its last job, or less if it has less. Without any jobs it has no columns.
OccupancyMap occupancyOf(const QList<PastJob> &jobs, const Snapshot &snapshot, Seconds span);
/// Adds a quarter as many columns again. The forecast knows nothing of memory.
void addForecast(OccupancyMap &map, const Forecast &forecast);

} // namespace slipway
