#include "forecast/Corrector.h"

namespace slipway {

Corrector::Corrector(const QueueState &state, const History *history)
    : m_now(fromEpoch(state.empty.now()))
    , m_evidence(state, state.waiting.size())
    , m_calibration(history ? history->checkedForecasts() : std::span<const CheckedForecast>())
{}

std::vector<double> Corrector::correctStart(const QueuedJob &job, JobEstimate &estimate) const
{
    // Only jobs that were seen waiting have been checked, and a new one that finds room is not like them.
    const bool findsRoom = job.listed < 0 && estimate.start && estimate.start->isAtOnce(m_now);
    if (!estimate.start || findsRoom || job.tasks > 0 || job.conditions->begin || !job.conditions->after.empty())
        return {};
    const Estimate before = *estimate.start;
    std::vector<double> evidence = m_evidence.about(job, before);
    const Estimate after = m_calibration.corrected(before, evidence, m_now);
    estimate.start = after;
    if (std::optional<Estimate> &finish = estimate.finish) {
        finish->likely += after.likely - before.likely;
        finish->low = std::min(finish->low + (after.low - before.low), finish->likely);
        finish->high = std::max(finish->high + (after.high - before.high), finish->likely);
    }
    return evidence;
}

void Corrector::boundFinish(const QueuedJob &job, JobEstimate &estimate)
{
    const Seconds limit(job.limit);
    // The tasks of an array may run in several rounds.
    const bool isBounded = job.limit < engine::unlimited && job.tasks == 0 && !job.mayOutlastLimit;
    estimate.runtime = isBounded ? JobEstimate::Runtime::AtMostItsLimit : JobEstimate::Runtime::Unknown;
    if (isBounded && estimate.start)
        estimate.finish = {estimate.start->likely + limit, estimate.start->low + limit, estimate.start->high + limit};
}

} // namespace slipway
