#include "async/Pool.h"

#include "platform/System.h"

#include <QSemaphore>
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
        lowerThreadPriority();
        work();
    });
}

void inParallel(int count, const std::stop_token &stop, const std::function<void(int)> &work)
{
    std::atomic<int> next = 0;
    const auto serve = [&] {
        for (int number = next++; number < count && !stop.stop_requested(); number = next++)
            work(number);
    };
    const int helpers = std::max(std::min(count, QThread::idealThreadCount()) - 1, 0);
    const auto finished = std::make_shared<QSemaphore>();
    for (int helper = 0; helper < helpers; ++helper) {
        runInPool([&serve, finished] {
            serve();
            finished->release();
        });
    }
    serve();
    finished->acquire(helpers);
}

} // namespace slipway
