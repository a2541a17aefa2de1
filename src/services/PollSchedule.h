#pragma once

#include "core/PollPace.h"

namespace slipway {

/// How long after the end of one poll the next is due.
class PollSchedule
{
public:
    static constexpr Seconds longestBackOff{600};

    explicit PollSchedule(PollPace pace);

    [[nodiscard]] Seconds gap() const { return m_gap; }

    void succeeded();
    /// Each failure in a row doubles the gap, since an overloaded scheduler is a common cause.
    void failed();
    /// The user asked, or did something whose effect they are waiting for. The next poll comes at the floor, and the
    /// gaps then double back up to the interval.
    void hurry();

private:
    PollPace m_pace;
    Seconds m_gap;
};

} // namespace slipway
