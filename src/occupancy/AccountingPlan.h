#pragma once

#include "core/Occupancy.h"
#include "core/PastJob.h"
#include "core/Snapshot.h"

#include <set>

namespace slipway {

/// Which windows of everyone's accounting to read, the latest first, and what to believe of them.
class AccountingPlan
{
public:
    /// Those slices have been read before.
    explicit AccountingPlan(std::set<Instant> read)
        : m_read(std::move(read))
    {}

    /// Empty when the span up to then has been read. The first reaches that moment, for listsEveryone().
    [[nodiscard]] std::optional<TimeWindow> next(Instant now, Seconds span) const;
    /// The next window is as wide as this many jobs allow.
    void advance(TimeWindow window, qsizetype jobs);
    /// After a window that was too large. False if there is no smaller one.
    bool narrow();

private:
    std::set<Instant> m_read;
    Seconds m_width = std::chrono::hours(1);
    bool m_hasBegun = false;
};

/// Whether the runs account for what the nodes had allocated when they were read. A site may hide some users' jobs
/// without saying so, and the cluster would then look idle.
bool listsEveryone(const QList<Job> &runs, const Snapshot &snapshot);

/// The whole slices of the window. None if only the user ran anything, since that is also how a hidden, purged or
/// newly begun accounting looks.
QList<OccupancySlice> slicesOf(const QList<Job> &runs, TimeWindow window, const Snapshot &snapshot);

} // namespace slipway
