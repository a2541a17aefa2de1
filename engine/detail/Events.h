#pragma once

#include "engine/Types.h"

#include <utility>
#include <vector>

namespace slipway::engine::detail {

/// In the order in which they happen within one second. Submissions come between the first two.
enum class EventKind : std::uint8_t {
    LimitReached,
    BeginTime,
    MaintenanceOver,
    BackfillPass,
    JobEnd,
    PlannedStart,
    MainPass
};

/// Two words, so that it stays in registers.
struct Event
{
    Time time = 0;
    std::uint64_t rank = 0; ///< The kind, the order of scheduling (which may wrap), and the job.

    static constexpr int kindShift = 61;
    static constexpr int orderShift = 32;
    [[nodiscard]] EventKind kind() const { return static_cast<EventKind>(rank >> kindShift); }
    [[nodiscard]] JobId job() const { return static_cast<JobId>(rank); }
    /// Without a branch, which the heap would mispredict half of the time.
    bool operator>(const Event &other) const { return time > other.time - (rank > other.rank ? 1 : 0); }
};

/// An event cannot be withdrawn, so whoever handles one checks that it still applies.
class Events
{
public:
    void add(Time time, EventKind kind, JobId job = 0)
    {
        const std::uint64_t order = (m_added++ << Event::orderShift) % (std::uint64_t{1} << Event::kindShift);
        m_heap.emplace_back();
        siftUp(m_heap.size() - 1, {time, static_cast<std::uint64_t>(kind) << Event::kindShift | order | job});
    }

    [[nodiscard]] Time nextTime() const { return m_heap.empty() ? never : m_heap.front().time; }

    /// Whether an event comes before the submissions of that second.
    [[nodiscard]] bool anyDue(Time time) const
    {
        return nextTime() < time ||
               (nextTime() == time && !m_heap.empty() && m_heap.front().kind() == EventKind::LimitReached);
    }

    Event takeNext()
    {
        const Event event = m_heap.front();
        const std::size_t last = m_heap.size() - 1;
        std::size_t hole = 0;
        for (std::size_t child = 1; child < last; child = 2 * hole + 1) {
            child += m_heap[child] > m_heap[child + 1] ? 1 : 0;
            m_heap[std::exchange(hole, child)] = m_heap[child];
        }
        siftUp(hole, m_heap[last]);
        m_heap.pop_back();
        return event;
    }

private:
    void siftUp(std::size_t hole, Event event)
    {
        for (; hole > 0 && m_heap[(hole - 1) / 2] > event; hole = (hole - 1) / 2)
            m_heap[hole] = m_heap[(hole - 1) / 2];
        m_heap[hole] = event;
    }

    std::vector<Event> m_heap; ///< std::priority_queue branches on which child is sooner, which is slower.
    std::uint64_t m_added = 0;
};

} // namespace slipway::engine::detail
