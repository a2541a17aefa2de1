#include "forecast/WaitEvidence.h"

namespace slipway {
namespace {

double oldest(std::span<const engine::Time> ages)
{
    return ages.empty() ? 0 : static_cast<double>(ages.back());
}

} // namespace

WaitEvidence::WaitEvidence(const QueueState &state, std::size_t waiting)
    : m_state(&state)
    , m_waiting(static_cast<qsizetype>(waiting))
{
    std::vector<const QueuedJob *> jobs;
    for (const QueuedJob &job : std::span(state.waiting).first(waiting))
        jobs.push_back(&job);
    std::ranges::sort(jobs, std::greater(), &QueuedJob::submitted);
    for (const QueuedJob *job : jobs) {
        const RecentWaits::Class like = RecentWaits::classOf(job->kind());
        for (Ages *ages : {&m_byClass[like], &m_byOwner[job->owner], &m_byOwnerAndClass[{job->owner, like}]})
            ages->push_back(state.empty.now() - job->submitted);
    }
}

std::vector<double> WaitEvidence::about(const QueuedJob &job, const Estimate &simulated) const
{
    constexpr engine::Time month = 30 * 86400;
    const RecentWaits::Class like = RecentWaits::classOf(job.kind());
    const Ages alike = m_byClass.value(like);
    const Ages own = m_byOwner.value(job.owner);
    const Ages ownAlike = m_byOwnerAndClass.value({job.owner, like});
    const auto limit = static_cast<double>(std::min(job.limit, month));

    std::vector<double> figures;
    for (const Instant start : {simulated.low, simulated.likely, simulated.high})
        figures.push_back(static_cast<double>(toEpoch(start) - m_state->empty.now()));
    for (const RecentWaits::Percentiles &waits :
         {m_state->waits->ofAnyone(job.kind()), m_state->waits->ofOwner(job.kind())})
        figures.insert(figures.end(), waits.begin(), waits.end());
    figures.insert(figures.end(),
                   {oldest(own), oldest(ownAlike), oldest(std::span(alike).first((alike.size() + 1) / 2)), limit,
                    limit * std::sqrt(ownAlike.size())});
    for (double &seconds : figures)
        seconds = std::sqrt(std::max(seconds, 0.0));
    for (const qsizetype count : {own.size(), alike.size(), m_waiting, qsizetype{std::max(job.cpus, 0)}})
        figures.push_back(std::log1p(count));
    return figures;
}

} // namespace slipway
