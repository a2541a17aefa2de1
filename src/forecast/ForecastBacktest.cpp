#include "forecast/ForecastBacktest.h"

#include "core/Tr.h"
#include "simulation/EngineCluster.h"
#include "workload/Replay.h"

#include <numeric>

namespace slipway {
namespace {

struct Case
{
    engine::JobId id = 0;
    std::optional<Estimate> ours;
    std::optional<Estimate> byLimits;
};

class Backtester
{
public:
    Backtester(engine::Simulator simulator, int trials)
        : m_real(simulator)
        , m_state{std::move(simulator), {}, {}, {}, m_model}
        , m_trials(trials)
    {}

    void run(const Workload &log)
    {
        std::vector<engine::OrRefusal<engine::ShapeId>> shapes;
        for (engine::Simulator *simulator : {&m_real, &m_state.empty}) {
            shapes.clear();
            for (const auto &[user, account] : log.owners)
                simulator->owner((user + '\n' + account).toStdString());
            for (const engine::Request &request : log.requests)
                shapes.push_back(simulator->shape(request));
        }
        std::vector<Workload::Job> jobs = log.jobs;
        std::ranges::stable_sort(jobs, {}, &Workload::Job::submitted);
        for (const Workload::Job &job : jobs) {
            const Workload::Demand &demand = log.demands[job.demand];
            if (const auto *shape = std::get_if<engine::ShapeId>(&shapes[demand.request]))
                submit({job.owner, *shape, demand.timeLimit > Seconds(0) ? demand.timeLimit.count() : engine::unlimited,
                        toEpoch(job.submitted), log.requests[demand.request].tasks},
                       job.runtime.count());
        }
        m_real.runToEnd();
    }

    [[nodiscard]] ForecastScore score(std::optional<Estimate> Case::*method, bool onlyQueued) const
    {
        ScoreTally tally;
        for (const Case &each : m_cases) {
            const engine::JobStatus status = m_real.status(each.id);
            if (status.started && each.*method && !(onlyQueued && status.started == status.submitted))
                tally.add(*(each.*method), fromEpoch(*status.started));
        }
        return tally.score();
    }

private:
    /// Brings the scene up to the moment, from what can be seen of the real replay.
    void look(engine::Time now)
    {
        m_real.runUntil(now);
        m_state.empty.runUntil(now);
        m_state.running.clear();
        m_state.waiting.clear();
        std::multimap<engine::Time, std::pair<RuntimeModel::Kind, engine::Time>> ended;
        std::erase_if(m_active, [&](const std::pair<engine::JobId, QueuedJob> &active) {
            const engine::JobStatus status = m_real.status(active.first);
            if (hasEnded(status.state)) {
                ended.insert({*status.ended, {active.second.kind(), *status.ended - *status.started}});
                return true;
            }
            QueuedJob &seen = (status.started ? m_state.running : m_state.waiting).emplace_back(active.second);
            seen.started = status.started.value_or(0);
            seen.shares.assign(status.shares.begin(), status.shares.end());
            return false;
        });
        for (const auto &[time, run] : ended)
            m_model->addEnded(run.first, run.second);
    }

    std::optional<Estimate> estimate(const QueuedJob &job, bool trustsLimits)
    {
        m_state.trustsLimits = trustsLimits;
        std::vector<Trial::Span> spans(trustsLimits ? 1 : m_trials);
        for (std::size_t seed = 0; seed < spans.size(); ++seed) {
            Trial trial(m_state, seed + m_cases.size() * m_trials);
            trial.submit(job);
            trial.run(trial.jobCount() - 1, {});
            spans[seed] = trial.spanOf(trial.jobCount() - 1);
        }
        std::optional<Estimate> start = jobEstimateOf(spans, job.submitted).start;
        if (start && trustsLimits)
            start->low = start->high = start->likely;
        return start;
    }

    void submit(const QueuedJob &job, engine::Time runtime)
    {
        constexpr std::size_t mostRecent = 500;
        look(job.submitted);
        m_model->addSubmitted(job.kind());
        Case made{0, estimate(job, false), estimate(job, true)};
        const auto answer = m_real.submit({job.owner, job.shape, job.limit, {runtime}});
        if (const auto *id = std::get_if<engine::JobId>(&answer)) {
            made.id = *id;
            m_cases.push_back(made);
            m_active.emplace_back(*id, job);
        }
        m_state.addRecent(job);
        if (m_state.recent.size() > mostRecent)
            m_state.recent.erase(m_state.recent.begin());
    }

    engine::Simulator m_real;
    std::shared_ptr<RuntimeModel> m_model = std::make_shared<RuntimeModel>();
    QueueState m_state;
    int m_trials;
    std::vector<std::pair<engine::JobId, QueuedJob>> m_active;
    std::vector<Case> m_cases;
};

} // namespace

void ScoreTally::add(const Estimate &forecast, Instant start)
{
    m_errors.push_back(std::abs(static_cast<double>((forecast.likely - start).count())));
    m_inRange += forecast.low <= start && start <= forecast.high ? 1 : 0;
}

ForecastScore ScoreTally::score()
{
    if (m_errors.empty())
        return {};
    std::ranges::sort(m_errors);
    const auto count = static_cast<double>(m_errors.size());
    return {std::ssize(m_errors), std::reduce(m_errors.begin(), m_errors.end()) / count, m_errors[m_errors.size() / 2],
            m_inRange / count};
}

Result<ForecastBacktest> backtestForecasts(const Workload &log, int trials)
{
    if (!log.processors)
        return fail(ErrorKind::BadInput,
                    Tr::tr("The back-test takes a Standard Workload Format log that gives MaxProcs."));
    return makeSimulator(processorPool(*log.processors), engine::Policy::Easy, Instant())
        .map([&](engine::Simulator simulator) {
            Backtester tester(std::move(simulator), trials);
            tester.run(log);
            return ForecastBacktest{tester.score(&Case::ours, false), tester.score(&Case::ours, true),
                                    tester.score(&Case::byLimits, false), tester.score(&Case::byLimits, true)};
        });
}

} // namespace slipway
