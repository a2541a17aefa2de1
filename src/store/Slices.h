#pragma once

#include "core/Occupancy.h"
#include "store/Database.h"

#include <set>

namespace slipway {

/// A slice gives way only to one from the same source or a later one here. The numbers are stored.
enum class SliceSource { ExamplePast, Poll, Accounting };

inline constexpr std::chrono::days slicesKeptFor{8};

/// They are of the same nodes, oldest first. Drops those that are too old beside them. Belongs in a transaction.
Result<> saveSlices(Database &database, const QString &cluster, const QList<OccupancySlice> &slices,
                    SliceSource source);
/// Oldest first.
Result<> forEachSlice(Database &database, const QString &cluster, Instant from,
                      const std::function<void(const OccupancySlice &)> &use);
/// When those from accounting begin.
Result<std::set<Instant>> accountedSlices(Database &database, const QString &cluster);

} // namespace slipway
