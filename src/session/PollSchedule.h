#pragma once

#include "core/PollPace.h"
#include "schedulers/Scheduler.h"

namespace slipway {

/// How long after the end of one poll the next is due, and how much it asks for.
class PollSchedule
{
public:
    static constexpr Seconds longestBackOff{600};
    static constexpr int slowFactor = 4;

    explicit PollSchedule(PollPace pace);

    [[nodiscard]] Seconds gap() const;
    /// The whole cluster is asked for once in four intervals, and never while it is hidden.
    [[nodiscard]] PollScope nextScope() const;
    /// The next poll is of the whole cluster.
    void wantCluster() { m_sinceCluster.reset(); }
    [[nodiscard]] bool isHidden() const { return m_isHidden; }
    void setHidden(bool isHidden) { m_isHidden = isHidden; }

    void succeeded(PollScope scope = PollScope::Cluster);
    /// Each failure in a row doubles the gap, since an overloaded scheduler is a common cause.
    void failed();
    /// The user asked, or did something whose effect they are waiting for. The next poll comes at the floor, and the
    /// gaps then double back up to the interval.
    void hurry();

private:
    PollPace m_pace;
    Seconds m_gap;
    std::optional<Seconds> m_sinceCluster; ///< The gaps since it was last polled.
    bool m_isHidden = false;
    bool m_hasSucceeded = false;
};

} // namespace slipway
