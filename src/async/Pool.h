#pragma once

#include <functional>
#include <limits>
#include <stop_token>

/// The one pool of threads that background work shares. They run at a lower priority than the window.
namespace slipway {

/// Starts it at once, since work that waits for a cluster must not hold up any other.
void runInPool(std::function<void()> work);

/// Calls `work` for each number below `count` on all cores, and blocks. After a stop the rest are left out. Several
/// views may be simulating at once, so this gives way to the pool too.
void inParallel(int count, const std::stop_token &stop, const std::function<void(int)> &work,
                int maxThreads = std::numeric_limits<int>::max());

} // namespace slipway
