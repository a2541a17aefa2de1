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

/// A thread that does blocking work, one piece at a time and in order, for the thread that owns this object.
class Worker : public QObject
{
    Q_OBJECT

public:
    /// `last` runs on the thread as it ends, to destroy what belongs to it.
    explicit Worker(std::function<void()> last);
    /// Requests a stop, drops the work that has not begun, and waits for the piece that has.
    ~Worker() override;

    [[nodiscard]] std::stop_token stopToken() const { return m_stop.get_token(); }

    /// `done` gets the work's result on the owner's thread, unless the receiver or this object is gone by then.
    template <typename Work, typename Done>
    void post(Work work, QObject *receiver, Done done)
    {
        enqueue([work = std::move(work), receiver = QPointer<QObject>(receiver),
                 done = std::move(done)]() mutable -> Callback {
            return [result = work(), receiver = std::move(receiver), done = std::move(done)] {
                if (receiver)
                    done(result);
            };
        });
    }

private:
    using Callback = std::function<void()>;

    void enqueue(std::function<Callback()> work);
    void serve();
    void deliver();

    std::stop_source m_stop;
    std::mutex m_mutex;
    std::condition_variable_any m_wake;
    std::deque<std::function<Callback()>> m_waiting;
    std::deque<Callback> m_finished;
    std::unique_ptr<QThread> m_thread;
};

} // namespace slipway
