#pragma once

#include <QObject>
#include <QPointer>
#include <QThread>

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <stop_token>

namespace slipway {

/// Does blocking work in the background, one piece at a time and in order, for the thread that owns this object.
class Worker : public QObject
{
    Q_OBJECT

public:
    /// On the shared pool.
    Worker() = default;
    /// On a thread of its own, for work with objects that belong to one, as a database does. `last` runs there as it
    /// ends, to destroy them.
    explicit Worker(std::function<void()> last);
    /// Requests a stop, drops the work that has not begun, and waits for the piece that has.
    ~Worker() override;

    [[nodiscard]] std::stop_token stopToken() const { return m_stop.get_token(); }

    /// `done` gets the work's result on the owner's thread, unless the receiver or this object is gone by then.
    template <typename Work, typename Done>
    void post(Work work, QObject *receiver, Done done)
    {
        enqueue({delivering(std::move(work), receiver, std::move(done))});
    }

    /// The same, for work that changes nothing. If the receiver goes, the work is dropped, or else cancelled through a
    /// CancellationScope.
    template <typename Work, typename Done>
    void request(Work work, QObject *receiver, Done done)
    {
        const std::stop_source unwanted;
        enqueue({delivering(std::move(work), receiver, std::move(done)), unwanted.get_token(),
                 connect(receiver, &QObject::destroyed, this, [unwanted] { unwanted.request_stop(); })});
    }

private:
    using Callback = std::function<void()>;

    struct Piece
    {
        std::function<Callback()> work;
        std::stop_token unwanted;
        QMetaObject::Connection watch;
        Callback callback;
    };

    template <typename Work, typename Done>
    static std::function<Callback()> delivering(Work work, QPointer<QObject> receiver, Done done)
    {
        return [work = std::move(work), receiver = std::move(receiver), done = std::move(done)]() mutable -> Callback {
            return [result = work(), receiver = std::move(receiver), done = std::move(done)] {
                if (receiver)
                    done(result);
            };
        };
    }

    void enqueue(Piece piece);
    /// Until nothing waits.
    void serve(std::unique_lock<std::mutex> &lock);
    void deliver();

    std::stop_source m_stop;
    std::mutex m_mutex;
    std::condition_variable_any m_wake;
    std::deque<Piece> m_waiting;
    std::deque<Piece> m_finished;
    bool m_isInPool = false;
    std::unique_ptr<QThread> m_thread;
};

} // namespace slipway
