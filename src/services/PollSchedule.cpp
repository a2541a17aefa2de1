#include "services/PollSchedule.h"

namespace slipway {

PollSchedule::PollSchedule(PollPace pace)
    : m_pace{std::max(pace.interval, pace.floor), pace.floor}
    , m_gap(m_pace.interval)
{}

void PollSchedule::succeeded()
{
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
