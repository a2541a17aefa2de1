#include "forecast/Arrivals.h"

#include <algorithm>

namespace slipway {

Arrivals::Arrivals(const QueueState &scene, engine::Random random)
    : m_state(&scene)
    , m_random(random)
    , m_clock(static_cast<double>(scene.empty.now()))
{
    constexpr std::size_t minSamples = 4;
    constexpr int maxInABurst = 60;
    constexpr double day = 86400;
    const std::vector<QueuedJob> &recent = scene.recent;
    if (recent.size() < minSamples || scene.trustsLimits)
        return;
    const auto ageOf = [this](const QueuedJob &job) {
        return std::max(m_clock - static_cast<double>(job.submitted), 1.0);
    };
    const int count = m_random.between(minSamples, std::min(static_cast<int>(recent.size()), maxInABurst));
    const double span = ageOf(recent[recent.size() - count]);
    m_burstRate = count / std::max(span, 60.0) * m_random.logNormal(1, 1 / std::sqrt(count));

    // The longer the silence since the last job, for that pace, the likelier that the burst is over.
    const double silence = ageOf(recent.back());
    const double likelihood = std::exp(-silence * count / std::max(span - silence, 60.0));
    if (m_random.chance(likelihood / (likelihood + 0.03)))
        m_burstEnd = m_clock + m_random.exponential(std::min(2 * span, day));
    m_usualRate = static_cast<double>(recent.size()) / std::max(ageOf(recent.front()), day);
    // An overloaded cluster would otherwise never get to the end of its queue.
    m_left = 500 + std::ssize(scene.waiting);
    advance();
}

void Arrivals::advance()
{
    double next = m_clock + m_random.exponential(1 / m_burstRate);
    if (next >= m_burstEnd)
        next = std::max(m_clock, m_burstEnd) + m_random.exponential(1 / m_usualRate);
    m_clock = next;
    m_next = m_left > 0 ? static_cast<engine::Time>(next) : engine::never;
}

const QueuedJob &Arrivals::take()
{
    const QueuedJob &job = m_state->recent[m_random.between(0, static_cast<int>(m_state->recent.size()) - 1)];
    m_left -= job.copies;
    advance();
    return job;
}

} // namespace slipway
