#include "history/HistorySync.h"

#include "history/Recording.h"

namespace slipway {

HistorySync::HistorySync(ClusterSession &session, HistoryRepository &library)
    : QObject(&session)
    , m_session(session)
    , m_library(library)
{
    connect(&session, &ClusterSession::snapshotChanged, this, &HistorySync::look);
    if (session.snapshot())
        look();
}

void HistorySync::look()
{
    if (m_session.source().provenance() == Provenance::Saved)
        return;
    const SnapshotPtr snapshot = m_session.snapshot();
    m_library.ask([snapshot](Database &) { return Result<QList<PastJob>>(watchedJobs(*snapshot)); }, this,
                  [this](const QList<PastJob> &jobs) {
                      const bool isFirst = !m_watched;
                      note(jobs);
                      const bool wasRefused = m_problem && m_problem->kind != ErrorKind::Unreachable;
                      if (isFirst)
                          begin(SyncPlan::longOverlap, Seconds(0));
                      else if (!m_sync && !wasRefused && (m_syncsDue > 0 || m_problem) && m_retry.hasExpired())
                          begin(overlapForEndedJobs(), Seconds(0));
                  });
}

/// A job may be listed long after its end, as an example job is.
Seconds HistorySync::overlapForEndedJobs()
{
    const Instant now = m_session.clusterTime();
    const Seconds since = now - std::min(std::exchange(m_earliestEnd, Instant::max()), now);
    return std::max<Seconds>(SyncPlan::shortOverlap, since + std::chrono::minutes(1));
}

void HistorySync::note(const QList<PastJob> &jobs)
{
    QList<Job> watched(jobs.begin(), jobs.end());
    if (m_watched == watched)
        return;
    // By state too, since a job that has left the queue is Unknown until accounting has its record.
    QHash<QString, JobState> ended;
    for (const Job &job : m_watched.value_or(watched)) {
        if (!isActive(job.state))
            ended.insert(job.id, job.state);
    }
    const qsizetype ranBefore = m_running.size();
    qsizetype stillRunning = 0;
    QHash<QString, RunKey> running;
    bool hasEnded = false;
    for (const PastJob &job : jobs) {
        if (!isActive(job.state) && ended.value(job.id, JobState::Running) != job.state) {
            hasEnded = true;
            m_earliestEnd = std::min(m_earliestEnd, job.ended.value_or(m_earliestEnd));
        }
        if (isActive(job.state))
            stillRunning += *running.insert(job.id, job.key()) == m_running.value(job.id) ? 1 : 0;
    }
    // Twice, because accounting lags behind the queue.
    if (hasEnded || stillRunning < ranBefore)
        m_syncsDue = 2;
    m_running = running;
    m_watched = std::move(watched);
    m_library.ask(
        [source = m_session.source(), jobs](Database &database) { return recordWatched(database, source, jobs); }, this,
        [this] { m_library.reload(m_session.source().key()); });
}

void HistorySync::sync(Seconds further)
{
    m_goesBack = true;
    if (m_session.snapshot() && m_session.source().provenance() != Provenance::Saved)
        begin(SyncPlan::longOverlap, further);
}

void HistorySync::cancel()
{
    m_goesBack = false;
    m_syncsDue = 0;
    finish({});
}

std::optional<double> HistorySync::progress() const
{
    return m_sync ? std::optional(m_plan ? m_plan->progress() : 0) : std::nullopt;
}

void HistorySync::begin(Seconds overlap, Seconds further)
{
    m_syncsDue = std::max(m_syncsDue - 1, 0);
    m_sync = std::make_unique<QObject>();
    m_plan.reset();
    m_library.tryTo(
        [source = m_session.source()](Database &database) { return openHistory(database, source.key(), source.name); },
        m_sync.get(),
        [this, overlap, further](const Result<StoredHistory> &history) {
            if (!history) {
                finish(history.error());
                return;
            }
            const Instant now = m_session.clusterTime();
            const Instant known = history->synced ? history->synced->from : now - overlap;
            m_plan.emplace(
                history->synced,
                TimeWindow{m_goesBack ? std::min<Instant>(now - SyncPlan::usualReach, known - further) : known, now},
                overlap, m_width);
            readNext();
        });
}

void HistorySync::readNext()
{
    const std::optional<TimeWindow> window = m_plan->next();
    if (!window) {
        finish({});
        return;
    }
    emit statusChanged();
    m_session.ask(
        Lane::History, [window](ClusterBackend &backend) { return backend.pastJobs(*window); }, m_sync.get(),
        [this, window](const Result<QList<PastJob>> &jobs) {
            if (jobs)
                record(*window, *jobs);
            else if (m_plan->narrow(jobs.error()))
                QTimer::singleShot(m_session.source().pace.floor, m_sync.get(), [this] { readNext(); });
            else
                finish(jobs.error());
        });
}

void HistorySync::record(TimeWindow window, const QList<PastJob> &jobs)
{
    const ClusterSource source = m_session.source();
    m_library.tryTo([=](Database &database) { return recordAccounting(database, source, window, jobs); }, m_sync.get(),
                    [this](const Result<> &kept) {
                        if (!kept) {
                            finish(kept.error());
                            return;
                        }
                        m_plan->advance();
                        // Accounting is shared by all the cluster's users, so it is asked no faster than the queue.
                        QTimer::singleShot(m_plan->next() ? m_session.source().pace.floor : Seconds(0), m_sync.get(),
                                           [this] { readNext(); });
                    });
    if (!jobs.isEmpty())
        m_library.reload(source.key());
}

void HistorySync::finish(const std::optional<Error> &problem)
{
    // After a failure it goes on with the windows as narrow as they had become, and ever more rarely.
    m_width = problem && m_plan ? m_plan->width() : Seconds(SyncPlan::usualWidth);
    m_backOff = problem ? std::clamp<Seconds>(2 * m_backOff, m_session.source().pace.interval, std::chrono::hours(1))
                        : Seconds(0);
    m_retry.setRemainingTime(m_backOff);
    m_sync.reset();
    m_plan.reset();
    m_problem = problem;
    emit statusChanged();
}

} // namespace slipway
