#pragma once

#include "history/HistoryRepository.h"
#include "history/SyncPlan.h"
#include "session/ClusterSession.h"

namespace slipway {

/// Keeps an open cluster's history up to date: it notes the user's jobs at each poll, and reads accounting on
/// connecting and when a job has ended. It belongs to its session.
class HistorySync : public QObject
{
    Q_OBJECT

public:
    /// The library must outlive the session.
    HistorySync(ClusterSession &session, HistoryRepository &library);

    /// Also after accounting has refused. `further` goes that much further back than anything read so far.
    void sync(Seconds further = Seconds(0));
    /// What has been read stays, and the next sync that the user asks for goes on from there.
    void cancel();

    /// From 0 to 1, while a sync is under way.
    [[nodiscard]] std::optional<double> progress() const;
    /// Why the last sync failed.
    [[nodiscard]] const std::optional<Error> &problem() const { return m_problem; }

signals:
    void statusChanged();

private:
    void look();
    Seconds overlapForEndedJobs();
    void note(const QList<PastJob> &jobs);
    void begin(Seconds overlap, Seconds further);
    void readNext();
    void record(TimeWindow window, const QList<PastJob> &jobs);
    void finish(const std::optional<Error> &problem);

    ClusterSession &m_session;
    HistoryRepository &m_library;
    std::optional<QList<Job>> m_watched;
    QHash<QString, RunKey> m_running;

    std::unique_ptr<QObject> m_sync; ///< Receives the answers of the sync under way, so that they go with it.
    std::optional<SyncPlan> m_plan;
    std::optional<Error> m_problem;
    Seconds m_width = SyncPlan::usualWidth;
    Seconds m_backOff{0};
    QDeadlineTimer m_retry{0};
    int m_syncsDue = 0;
    Instant m_earliestEnd = Instant::max(); ///< Of the jobs that were seen to end since the last sync began.
    bool m_goesBack = true;
};

} // namespace slipway
