#pragma once

#include <QThread>

#include <future>

namespace slipway {

/// As std::async, for work that must run beside its caller however busy the pool is. Built with MinGW, Qt crashes at
/// the end of a std::thread that has used its thread-local data, so this is a QThread.
template <typename Value>
class OwnThread
{
public:
    template <typename Work>
    explicit OwnThread(Work work)
        : m_task(std::move(work))
    {
        m_thread->start();
    }
    ~OwnThread() { m_thread->wait(); }
    Q_DISABLE_COPY_MOVE(OwnThread)

    /// Blocks. It may be called once.
    Value get() { return m_value.get(); }

private:
    std::packaged_task<Value()> m_task;
    std::future<Value> m_value = m_task.get_future();
    std::unique_ptr<QThread> m_thread{QThread::create([this] { m_task(); })};
};

template <typename Work>
OwnThread(Work) -> OwnThread<std::invoke_result_t<Work>>;

} // namespace slipway
