#include "async/Pool.h"

#include "platform/System.h"

#include <QDeadlineTimer>
#include <QThread>
#include <QThreadPool>

#include <atomic>

namespace slipway {

void runInPool(std::function<void()> work)
{
    static QThreadPool pool;
    [[maybe_unused]] static const bool isSetUp = [] {
        pool.setMaxThreadCount(std::numeric_limits<short>::max());
        pool.setExpiryTimeout(-1); // A login by the system's ssh ends with the thread that started it.
        releaseLargeBlocks();
        return true;
    }();
    pool.start([work = std::move(work)] {
        lowerThreadPriority(ThreadPriority::Low);
        const QDeadlineTimer brief(std::chrono::milliseconds(200));
        work();
        // The next long piece may well go to another thread, which cannot use what this one has freed.
        if (brief.hasExpired())
            releaseFreedMemory();
    });
}

void inParallel(int count, const std::stop_token &stop, const std::function<void(int)> &work, int maxThreads)
{
    std::atomic<int> next = 0;
    const auto serve = [&] {
        lowerThreadPriority(ThreadPriority::Lowest);
        for (int number = next++; number < count && !stop.stop_requested(); number = next++)
            work(number);
    };
    // Threads of their own, since a priority stays lowered.
    std::vector<std::unique_ptr<QThread>> threads;
    while (std::ssize(threads) < std::min({count, maxThreads, QThread::idealThreadCount()}))
        threads.emplace_back(QThread::create(serve))->start();
    for (const std::unique_ptr<QThread> &thread : threads)
        thread->wait();
}

} // namespace slipway
