#pragma once

#include "forecast/Forecast.h"
#include "forecast/RefinedWork.h"
#include "history/HistoryRepository.h"
#include "session/ClusterSession.h"

namespace slipway {

/// Keeps a forecast of a session's queue while someone waits in it. For a real cluster it also records what was
/// forecast for the user's jobs, and keeps the last snapshot for planning offline. It is a child of the session.
class ForecastUpdater : public QObject
{
    Q_OBJECT

public:
    ForecastUpdater(ClusterSession &session, HistoryRepository &library, QString dataFolder);

    /// Null until the first is made. It may be of an earlier snapshot than the session's.
    [[nodiscard]] const ForecastPtr &forecast() const { return m_forecast; }
    /// For a view of a waiting job. Unasked, one is made only for the user's own new jobs on a real cluster.
    void want(const QString &jobId);
    /// For a view of the whole cluster, which an older one serves as well.
    void wantOverview();
    /// Whether the queue is so long that want() does nothing before the user has asked for a refresh().
    [[nodiscard]] bool waitsToBeAsked() const;
    void refresh();

signals:
    void changed();

private:
    /// What is known of the snapshot that the last forecast was asked for, without keeping it in memory.
    struct Request
    {
        std::weak_ptr<const Snapshot> snapshot;
        Instant time;
        bool isLarge = false;
    };

    void look();
    [[nodiscard]] Seconds ageOfRequest() const;
    void record(const Forecast &made);

    ClusterSession &m_session;
    HistoryRepository &m_library;
    QString m_dataFolder;
    ForecastPtr m_forecast;
    std::optional<Request> m_requested;
    bool m_isBusy = false;
    QSet<QString> m_recorded;
    QDeadlineTimer m_nextSaving{0};
    RefinedWork m_work;
    Worker m_saver;
};

/// Where the last snapshot of a real cluster is kept.
QString lastSnapshotPath(const QString &dataFolder, const ClusterSource &source);
Result<SnapshotPtr> loadLastSnapshot(const QString &dataFolder, const ClusterSource &source);

} // namespace slipway
