#pragma once

#include "history/HistoryRepository.h"
#include "session/ClusterSession.h"

namespace slipway {

/// Records how much memory the user's running jobs hold. A sample costs the scheduler, so few jobs are sampled at a
/// time, and each less often as it ages. It is a child of the session.
class MemorySampler : public QObject
{
    Q_OBJECT

public:
    /// The repository must outlive the session.
    MemorySampler(ClusterSession &session, HistoryRepository &repository);

signals:
    void sampled();

private:
    void sample();
    /// The most overdue first.
    QList<Job> dueJobs(const Snapshot &snapshot);

    ClusterSession &m_session;
    HistoryRepository &m_repository;
    QHash<QString, Instant> m_sampledAt; ///< By job.
    std::optional<Instant> m_lastRound;
    bool m_isSampling = false;
};

} // namespace slipway
