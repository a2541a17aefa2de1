#include "session/PollSchedule.h"

namespace slipway {

PollSchedule::PollSchedule(PollPace pace)
    : m_pace{std::max(pace.interval, pace.floor), pace.floor}
    , m_gap(m_pace.interval)
{}

Seconds PollSchedule::gap() const
{
    return m_isHidden && m_gap >= m_pace.interval ? std::max(m_gap, slowFactor * m_pace.interval) : m_gap;
}

PollScope PollSchedule::nextScope() const
{
    const bool isDue = !m_sinceCluster || *m_sinceCluster + gap() >= slowFactor * m_pace.interval;
    return !m_hasSucceeded || (isDue && !m_isHidden) ? PollScope::Cluster : PollScope::OwnJobs;
}

void PollSchedule::succeeded(PollScope scope)
{
    m_hasSucceeded = true;
    if (scope == PollScope::Cluster)
        m_sinceCluster = Seconds(0);
    else if (m_sinceCluster)
        *m_sinceCluster += std::max(gap(), Seconds(1));
    m_gap = std::min(std::max(2 * m_gap, Seconds(1)), m_pace.interval);
}

void PollSchedule::failed()
{
    m_gap = std::min(std::max(2 * m_gap, m_pace.interval), std::max(longestBackOff, m_pace.interval));
}

void PollSchedule::hurry()
{
    m_gap = m_pace.floor;
}

} // namespace slipway
