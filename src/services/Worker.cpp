#include "services/Worker.h"

#include <unistd.h>

namespace slipway {

Worker::Worker(std::function<void()> last)
    : m_thread(QThread::create([this, last = std::move(last)] {
        // On Linux this is the thread's own niceness, which QThread's priorities do not reach. The window comes first.
        std::ignore = ::nice(5);
        serve();
        last();
    }))
{
    m_thread->start();
}

Worker::~Worker()
{
    m_stop.request_stop();
    m_thread->wait();
}

void Worker::enqueue(std::function<Callback()> work)
{
    const std::scoped_lock lock(m_mutex);
    m_waiting.push_back(std::move(work));
    m_wake.notify_one();
}

void Worker::serve()
{
    const std::stop_token stop = stopToken();
    std::unique_lock lock(m_mutex);
    while (m_wake.wait(lock, stop, [this] { return !m_waiting.empty(); }) && !stop.stop_requested()) {
        const std::function<Callback()> work = std::move(m_waiting.front());
        m_waiting.pop_front();
        lock.unlock();
        Callback callback = work();
        lock.lock();
        m_finished.push_back(std::move(callback));
        QMetaObject::invokeMethod(this, &Worker::deliver, Qt::QueuedConnection);
    }
}

void Worker::deliver()
{
    std::unique_lock lock(m_mutex);
    const Callback callback = std::move(m_finished.front());
    m_finished.pop_front();
    lock.unlock();
    callback(); // It may destroy this object.
}

} // namespace slipway
