#include "tests/engine/NaiveScheduler.h"

#include <algorithm>
#include <utility>

namespace slipway::test {
namespace {

using engine::never;
using engine::Policy;
using engine::Time;

struct Pool
{
    const std::vector<PoolJob> &jobs;
    int processors;
    Policy policy;
    Time now = 0;
    std::vector<Time> starts =
        std::vector<Time>(jobs.size(), never); ///< Under the conservative policy, also planned ones.
    std::vector<std::size_t> waiting;
    std::vector<std::size_t> running;
    std::vector<std::size_t> planningOrder;

    [[nodiscard]] int freeAt(Time time) const
    {
        int free = processors;
        for (const auto *list : {&running, &waiting}) {
            for (const std::size_t job : *list)
                free -= starts[job] <= time && time < starts[job] + jobs[job].limit ? jobs[job].cpus : 0;
        }
        return free;
    }

    void start(std::size_t job)
    {
        starts[job] = now;
        std::erase(waiting, job);
        running.push_back(job);
    }

    void plan(std::size_t job)
    {
        const Time before = std::exchange(starts[job], never);
        Time start = now;
        for (Time time = now; time < start + jobs[job].limit; ++time)
            start = freeAt(time) < jobs[job].cpus ? time + 1 : start;
        starts[job] = start;
        if (start != before) {
            std::erase(planningOrder, job);
            planningOrder.push_back(job);
        }
    }

    void pass()
    {
        if (policy == Policy::Conservative) {
            for (const std::size_t job : waiting)
                plan(job);
            return;
        }
        while (!waiting.empty() && jobs[waiting.front()].cpus <= freeAt(now))
            start(waiting.front());
        if (waiting.empty() || policy == Policy::Fcfs)
            return;
        Time shadow = now;
        while (freeAt(shadow) < jobs[waiting.front()].cpus)
            ++shadow;
        for (const std::size_t job : std::vector(waiting.begin() + 1, waiting.end())) {
            const bool sparesHead =
                now + jobs[job].limit <= shadow || freeAt(shadow) - jobs[job].cpus >= jobs[waiting.front()].cpus;
            if (jobs[job].cpus <= freeAt(now) && sparesHead)
                start(job);
        }
    }

    void tick(std::size_t &submitted)
    {
        for (; submitted < jobs.size() && jobs[submitted].submit == now; ++submitted) {
            waiting.push_back(submitted);
            if (policy == Policy::Conservative)
                plan(submitted);
            else if (jobs[submitted].cpus <= freeAt(now))
                pass();
        }
        for (const std::size_t job : std::vector(running)) {
            if (starts[job] + jobs[job].runtime == now) {
                std::erase(running, job);
                pass();
            }
        }
        for (const std::size_t job : planningOrder) {
            if (starts[job] == now)
                start(job);
        }
    }
};

} // namespace

std::vector<Time> naiveStarts(const std::vector<PoolJob> &jobs, int processors, Policy policy)
{
    Pool pool{jobs, processors, policy};
    for (std::size_t submitted = 0; submitted < jobs.size() || !pool.waiting.empty(); ++pool.now)
        pool.tick(submitted);
    return pool.starts;
}

} // namespace slipway::test
