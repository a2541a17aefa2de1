#pragma once

#include "session/ClusterSource.h"

namespace slipway {

/// Which windows of accounting to read, so that what has been read is always one stretch of time: first forwards to the
/// present, then backwards, the latest first.
class SyncPlan
{
public:
    static constexpr std::chrono::days usualReach{182};
    /// Records reach accounting late when its database has been down, so the end of what is known is read again.
    static constexpr std::chrono::days longOverlap{7};
    static constexpr std::chrono::minutes shortOverlap{15};

    static constexpr std::chrono::days usualWidth{14};

    SyncPlan(std::optional<TimeWindow> synced, TimeWindow wanted, Seconds overlap, Seconds width = usualWidth);

    [[nodiscard]] Seconds width() const { return m_width; }

    /// Empty when all is done.
    [[nodiscard]] std::optional<TimeWindow> next() const;
    /// The next window has been recorded.
    void advance();
    /// After an error about it, which may be that it took too long. True if a smaller one is worth trying at once.
    bool narrow(const Error &error);
    /// From 0 to 1.
    [[nodiscard]] double progress() const;

private:
    [[nodiscard]] Seconds remaining() const;

    TimeWindow m_wanted;
    TimeWindow m_done;
    Seconds m_width;
    Seconds m_total;
};

/// Reads all of a plan, and blocks. Between windows it keeps the source's shortest gap.
Result<> syncHistory(ClusterBackend &backend, Database &database, const ClusterSource &source, TimeWindow wanted);

} // namespace slipway
