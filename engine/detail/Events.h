#pragma once

#include "engine/Types.h"

#include <queue>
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

struct Event
{
    Time time = 0;
    std::uint64_t rank = 0; ///< The kind in the top byte, then the order of scheduling.
    JobId job = 0;

    static constexpr int kindShift = 56;
    [[nodiscard]] EventKind kind() const { return static_cast<EventKind>(rank >> kindShift); }
    /// Without a branch, which the heap would mispredict half of the time.
    bool operator>(const Event &other) const { return time > other.time - (rank > other.rank ? 1 : 0); }
};

/// An event cannot be withdrawn, so whoever handles one checks that it still applies.
class Events
{
public:
    void add(Time time, EventKind kind, JobId job = 0)
    {
        m_heap.push({time, static_cast<std::uint64_t>(kind) << Event::kindShift | m_added++, job});
    }

    [[nodiscard]] Time nextTime() const { return m_heap.empty() ? never : m_heap.top().time; }

    /// Whether an event comes before the submissions of that second.
    [[nodiscard]] bool anyDue(Time time) const
    {
        return nextTime() < time ||
               (nextTime() == time && !m_heap.empty() && m_heap.top().kind() == EventKind::LimitReached);
    }

    Event takeNext()
    {
        const Event event = m_heap.top();
        m_heap.pop();
        return event;
    }

private:
    std::priority_queue<Event, std::vector<Event>, std::greater<>> m_heap;
    std::uint64_t m_added = 0;
};

} // namespace slipway::engine::detail
