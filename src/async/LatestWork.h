#pragma once

#include "async/Worker.h"
#include "core/Snapshot.h"

namespace slipway {

/// Prepares what a view shows without blocking it. Only the latest request is answered, and earlier ones that have not
/// begun are never done.
class LatestWork : public QObject
{
    Q_OBJECT

public:
    /// `work` runs on another thread, so it must hold by value all that it reads.
    template <typename Work, typename Done>
    void request(Work work, Done done)
    {
        m_waiting = [this, work = std::move(work), done = std::move(done), number = ++m_requests] {
            m_worker.post(work, this, [this, done, number](const auto &result) {
                m_isWorking = false;
                if (number == m_requests)
                    done(result);
                else
                    startWaiting();
            });
        };
        startWaiting();
    }

    /// For work that grows with the snapshot, which may be null. That for a small one is done at once, so that nothing
    /// flickers.
    template <typename Work, typename Done>
    void requestFor(const SnapshotPtr &snapshot, Work work, Done done)
    {
        if (snapshot && snapshot->isLarge()) {
            request(std::move(work), std::move(done));
        } else {
            cancel();
            done(work());
        }
    }

    void cancel()
    {
        ++m_requests;
        m_waiting = {};
    }

private:
    void startWaiting()
    {
        if (m_waiting && !std::exchange(m_isWorking, true))
            std::exchange(m_waiting, {})();
    }

    std::function<void()> m_waiting;
    quint64 m_requests = 0;
    bool m_isWorking = false;
    Worker m_worker;
};

} // namespace slipway
