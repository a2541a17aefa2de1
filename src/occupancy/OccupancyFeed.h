#pragma once

#include "occupancy/AccountingPlan.h"
#include "occupancy/OccupancyMap.h"
#include "session/ClusterSession.h"

#include <QDeadlineTimer>

namespace slipway {

/// The past of an open cluster's nodes, for views. It reads everyone's accounting only while a view asks, a window at a
/// time, and never the same window twice. It is a child of the session.
class OccupancyFeed : public QObject
{
    Q_OBJECT

public:
    OccupancyFeed(ClusterSession &session, const QString &databasePath);

    /// Gives the map as it is known now, with the forecast unless that is null. Needs a snapshot.
    void load(Seconds span, ForecastPtr forecast, QObject *receiver,
              ClusterSession::Callback<Result<OccupancyPtr>> done);
    /// Reads what is missing of that span, until it is 0 again.
    void setWanted(Seconds span);

    [[nodiscard]] bool isReading() const { return m_isReading; }
    /// Where the past comes from, for the user.
    [[nodiscard]] QString origin() const;

signals:
    /// More of the past has been stored, or the reading has ended.
    void changed();

private:
    template <typename Work, typename Done>
    void onDatabase(Work work, QObject *receiver, Done done);
    void readNext();
    void take(TimeWindow window, qsizetype jobs, const QList<OccupancySlice> &slices);
    void giveUp(const Error &error);

    ClusterSession &m_session;
    Seconds m_wanted{0};
    std::optional<AccountingPlan> m_plan;
    bool m_isReading = false;
    std::optional<Error> m_problem;
    QDeadlineTimer m_retry{0};
    std::function<Result<Database *>()> m_database; ///< Used only on the worker's thread.
    Worker m_worker{[this] { m_database = {}; }};
};

} // namespace slipway
