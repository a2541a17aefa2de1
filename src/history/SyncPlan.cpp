#include "history/SyncPlan.h"

#include "history/Recording.h"

#include <thread>

namespace slipway {

SyncPlan::SyncPlan(std::optional<TimeWindow> synced, TimeWindow wanted, Seconds overlap, Seconds width)
    : m_wanted(wanted)
    , m_done{wanted.until, wanted.until}
    , m_width(width)
{
    // A simulated cluster that was begun again may have been set back in time.
    if (synced && synced->from < wanted.until)
        m_done = {synced->from, std::max(synced->from, std::min(synced->until, wanted.until) - overlap)};
    m_total = remaining();
}

std::optional<TimeWindow> SyncPlan::next() const
{
    if (m_done.until < m_wanted.until)
        return TimeWindow{m_done.until, std::min(m_done.until + m_width, m_wanted.until)};
    if (m_done.from > m_wanted.from)
        return TimeWindow{std::max(m_done.from - m_width, m_wanted.from), m_done.from};
    return {};
}

void SyncPlan::advance()
{
    const TimeWindow window = next().value_or(m_done);
    m_done = {std::min(m_done.from, window.from), std::max(m_done.until, window.until)};
}

bool SyncPlan::narrow(const Error &error)
{
    const Seconds tried = next()->until - next()->from;
    m_width = std::max<Seconds>(tried / 2, narrowestAccountingWindow);
    return error.kind == ErrorKind::BadInput && m_width < tried;
}

Seconds SyncPlan::remaining() const
{
    return m_wanted.until - m_done.until + std::max(m_done.from - m_wanted.from, Seconds(0));
}

double SyncPlan::progress() const
{
    return m_total > Seconds(0) ? 1 - std::chrono::duration<double>(remaining()) / m_total : 1;
}

Result<> syncHistory(ClusterBackend &backend, Database &database, const ClusterSource &source, TimeWindow wanted)
{
    const Result<StoredHistory> history = openHistory(database, source.key(), source.name);
    if (!history)
        return fail(history.error());
    SyncPlan plan(history->synced, wanted, SyncPlan::longOverlap);
    for (Seconds gap(0); const std::optional<TimeWindow> window = plan.next(); gap = source.pace.floor) {
        std::this_thread::sleep_for(source.provenance() == Provenance::Live ? gap : Seconds(0));
        const Result<QList<PastJob>> jobs = backend.pastJobs(*window);
        if (!jobs && plan.narrow(jobs.error()))
            continue;
        if (Result<> kept = jobs.and_then(
                [&](const QList<PastJob> &read) { return recordAccounting(database, source, *window, read); });
            !kept)
            return kept;
        plan.advance();
    }
    return {};
}

} // namespace slipway
