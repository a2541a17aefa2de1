#pragma once

#include "monitor/JobEvents.h"
#include "session/ClusterSession.h"

namespace slipway {

/// Follows a session from poll to poll and from one run of Slipway to the next: what happens to the user's jobs, and
/// how busy the cluster is. It is a child of the session, and does its work on threads of its own.
class Watcher : public QObject
{
    Q_OBJECT

public:
    Watcher(ClusterSession &session, const QString &databasePath);

    /// At most one a minute, and then the present. Oldest first.
    [[nodiscard]] const QList<LoadSample> &load() const { return m_load; }

signals:
    void happened(const QList<slipway::JobEvent> &events);
    /// Once, if anything happened since Slipway last looked.
    void happenedWhileAway(const QList<slipway::JobEvent> &events);
    void loadChanged();
    /// More of the nodes' past has been stored.
    void pastChanged();

private:
    struct Memory;
    struct News;

    void look();
    void take(const News &news);

    ClusterSession &m_session;
    QList<LoadSample> m_load;
    bool m_endsInPresent = false;     ///< The last of m_load is not stored.
    std::shared_ptr<Memory> m_memory; ///< Used only on the worker's thread.
    Worker m_worker;
    Worker m_digester; ///< So that whole snapshots do not queue up behind a slow disk.
};

} // namespace slipway
