#pragma once

#include "engine/detail/Arithmetic.h"

namespace slipway::engine::detail {

/// What is free on one node from now on, as steps in a flat sorted array. The last step never ends.
class Timeline
{
public:
    explicit Timeline(const Resources &capacity)
        : m_steps{{std::numeric_limits<Time>::min(), capacity}}
    {}

    void take(Time start, Time end, const Resources &resources)
    {
        change(start, end, [&resources](Resources &free) { free -= resources; });
    }

    void give(Time start, Time end, const Resources &resources)
    {
        change(start, end, [&resources](Resources &free) { free += resources; });
    }

    void forgetBefore(Time time) { m_steps.erase(m_steps.begin(), stepAt(time)); }

    /// The first moment from `from` on that begins `duration` seconds in which every step suffices, or `never`.
    template <typename Test>
    [[nodiscard]] Time earliest(Time from, Time duration, Test suffices) const
    {
        Time start = from;
        for (auto step = stepAt(from); step != m_steps.end() && step->start < start + duration; ++step) {
            if (suffices(step->free))
                continue;
            if (step + 1 == m_steps.end())
                return never;
            start = (step + 1)->start;
        }
        return start;
    }

    /// What is free throughout.
    [[nodiscard]] Resources least(Time start, Time end) const
    {
        auto step = stepAt(start);
        Resources free = step->free;
        for (++step; step != m_steps.end() && step->start < end; ++step)
            free = lesser(free, step->free);
        return free;
    }

    [[nodiscard]] Time nextChangeAfter(Time time) const
    {
        const auto next = stepAt(time) + 1;
        return next == m_steps.end() ? never : next->start;
    }

private:
    struct Step
    {
        Time start = 0;
        Resources free;
    };

    [[nodiscard]] std::vector<Step>::const_iterator stepAt(Time time) const
    {
        return std::ranges::upper_bound(m_steps, time, {}, &Step::start) - 1;
    }

    /// Gives the index of the step that starts at that time.
    std::ptrdiff_t cutAt(Time time)
    {
        auto step = stepAt(time);
        if (step->start != time)
            step = m_steps.insert(step + 1, {time, step->free});
        return step - m_steps.cbegin();
    }

    template <typename Change>
    void change(Time start, Time end, Change apply)
    {
        if (start >= end)
            return;
        const std::ptrdiff_t first = cutAt(start);
        const std::ptrdiff_t last = cutAt(end);
        for (std::ptrdiff_t i = first; i < last; ++i)
            apply(m_steps[i].free);
        for (const std::ptrdiff_t edge : {last, first}) {
            if (edge > 0 && m_steps[edge].free == m_steps[edge - 1].free)
                m_steps.erase(m_steps.begin() + edge);
        }
    }

    std::vector<Step> m_steps;
};

} // namespace slipway::engine::detail
