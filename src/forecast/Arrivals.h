#pragma once

#include "forecast/QueueState.h"

namespace slipway {

/// Jobs that may yet be submitted. Submissions come in bursts, so the recent pace goes on only for a while, and then
/// gives way to that of all the recent jobs.
class Arrivals
{
public:
    Arrivals(const QueueState &scene, engine::Random random);

    /// `never` if there is no more.
    [[nodiscard]] engine::Time nextTime() const { return m_next; }
    const QueuedJob &take();

private:
    void advance();

    const QueueState *m_state;
    engine::Random m_random;
    double m_clock;
    double m_burstRate = 0; ///< Batches a second.
    double m_burstEnd = 0;
    double m_usualRate = 0;
    std::ptrdiff_t m_left = 0;
    engine::Time m_next = engine::never;
};

} // namespace slipway
