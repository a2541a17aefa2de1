#include "occupancy/AccountingPlan.h"

namespace slipway {

std::optional<TimeWindow> AccountingPlan::next(Instant now, Seconds span) const
{
    const Instant present = floorTo(now, sliceWidth);
    if (!m_hasBegun)
        return TimeWindow{present - m_width, now};
    const auto lacks = [&](Instant start) { return start >= present - span && !m_read.contains(start); };
    Instant until = present;
    while (until > present - span && !lacks(until - sliceWidth))
        until -= sliceWidth;
    Instant from = until;
    while (until - from < m_width && lacks(from - sliceWidth))
        from -= sliceWidth;
    return from < until ? std::optional(TimeWindow{from, until}) : std::nullopt;
}

void AccountingPlan::advance(TimeWindow window, qsizetype jobs)
{
    constexpr qsizetype usualJobs = 20'000;
    constexpr Seconds widest = std::chrono::hours(12);
    m_hasBegun = true;
    for (Instant start = window.from; start + sliceWidth <= window.until; start += sliceWidth)
        m_read.insert(start);
    if (jobs > 2 * usualJobs)
        narrow();
    else if (jobs < usualJobs && window.until - window.from >= m_width)
        m_width = std::min(2 * m_width, widest);
}

bool AccountingPlan::narrow()
{
    if (m_width <= sliceWidth)
        return false;
    m_width = m_width / sliceWidth / 2 * sliceWidth;
    return true;
}

bool listsEveryone(const QList<Job> &runs, const Snapshot &snapshot)
{
    // Accounting lags by some seconds, and a whole node may be given to a job that is charged for less.
    constexpr double enough = 0.8;
    const Instant time = snapshot.clusterReadAt.value_or(snapshot.time);
    qint64 allocated = 0;
    qint64 listed = 0;
    for (const Node &node : snapshot.layout.nodes)
        allocated += node.cpusAllocated.value_or(0);
    for (const Job &run : runs)
        listed += run.runsAt(time) || run.ended == time ? run.cpus.value_or(0) : 0;
    return static_cast<double>(listed) >= enough * static_cast<double>(allocated);
}

QList<OccupancySlice> slicesOf(const QList<Job> &runs, TimeWindow window, const Snapshot &snapshot)
{
    if (std::ranges::all_of(runs, [&snapshot](const Job &run) { return run.user == snapshot.user; }))
        return {};
    OccupancyFold fold(snapshot.layout.nodes, window.from, sliceWidth,
                       static_cast<int>((window.until - window.from) / sliceWidth));
    for (const Job &run : runs)
        fold.addJob(run, std::max(snapshot.time, window.until), run.user == snapshot.user);
    return fold.slices();
}

} // namespace slipway
