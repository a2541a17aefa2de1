#include "forecast/RecordedBacktest.h"

#include "async/Pool.h"
#include "core/Tr.h"
#include "forecast/Calibration.h"
#include "forecast/WaitEvidence.h"

#include <deque>

namespace slipway {
namespace {

/// What the log had shown by some moment. Nothing else reads a recorded wait or a runtime.
class Past
{
public:
    void advanceTo(engine::Time now)
    {
        constexpr engine::Time week = 7 * 86400;
        while (!m_events.empty() && m_events.begin()->first.first < now) {
            const auto [time, isStart] = m_events.begin()->first;
            const auto found = m_active.find(m_events.begin()->second);
            QueuedJob &job = found->second;
            m_events.erase(m_events.begin());
            m_busy += isStart ? job.cpus : -job.cpus;
            if (isStart) {
                job.started = time;
                job.shares = {{0, {job.cpus}}};
                m_waits->add(job.kind(), time - job.submitted);
                if (const auto made = m_cases.find(found->first); made != m_cases.end())
                    made->second.waitSeconds = static_cast<double>(time - job.submitted);
                while (!m_peaks.empty() && m_peaks.back().second <= m_busy)
                    m_peaks.pop_back();
                m_peaks.emplace_back(time, m_busy);
            } else {
                m_runtimes->addEnded(job.kind(), std::min(time - job.started, job.limit));
                m_active.erase(found);
            }
        }
        while (m_peaks.size() > 1 && m_peaks.front().first < now - week)
            m_peaks.pop_front();
    }

    void submit(const QueuedJob &job, engine::Time wait, engine::Time runtime)
    {
        constexpr std::size_t mostRecent = 500;
        m_active.emplace(m_submitted, job);
        m_runtimes->addSubmitted(job.kind());
        m_lastOwner = std::max(m_lastOwner, job.owner);
        m_events.insert({{job.submitted + wait, true}, m_submitted});
        m_events.insert({{job.submitted + wait + std::max<engine::Time>(runtime, 1), false}, m_submitted++});
        m_recent.push_back(job);
        if (m_recent.size() > mostRecent)
            m_recent.pop_front();
    }

    /// Of the job that is submitted next.
    void keepEvidence(std::vector<double> evidence)
    {
        constexpr std::size_t kept = 4000;
        m_cases[m_submitted].evidence = std::move(evidence);
        if (m_cases.size() > kept)
            m_cases.erase(m_cases.begin());
    }

    /// Short waits end first, so a job that has waited for long counts too, as if it were halfway.
    [[nodiscard]] std::vector<CheckedForecast> checkedForecasts(engine::Time now) const
    {
        constexpr engine::Time longWait = 3600;
        std::vector<CheckedForecast> checked;
        for (const auto &[number, made] : m_cases) {
            const auto job = m_active.find(number);
            if (job == m_active.end() || !job->second.shares.empty())
                checked.push_back(made);
            else if (now - job->second.submitted > longWait)
                checked.push_back({made.evidence, 2 * static_cast<double>(now - job->second.submitted)});
        }
        return checked;
    }

    /// With that job last in the queue. The pool is as large as it has lately been seen to be, since logs do not
    /// tell which nodes were down.
    [[nodiscard]] QueueState stateFor(const QueuedJob &next) const
    {
        qint64 pool = std::max<qint64>({m_busy, m_peaks.empty() ? 0 : m_peaks.front().second, next.cpus});
        for (const auto &[number, job] : m_active)
            pool = std::max<qint64>(pool, job.cpus);
        engine::Cluster cluster;
        cluster.nodes = {{.name = "pool", .cpus = static_cast<int>(std::min<qint64>(pool, engine::noLimit / 2))}};
        cluster.partitions = {{.name = "pool", .nodes = {0}, .isDefault = true}};
        cluster.tracksMemory = false;
        QueueState state{
            engine::Simulator(cluster, engine::Policy::Easy, next.submitted), {}, {}, {}, m_runtimes, m_waits};
        for (engine::OwnerId owner = 0; owner <= std::max(m_lastOwner, next.owner); ++owner)
            state.empty.owner(std::to_string(owner));
        const auto queued = [&](QueuedJob job) {
            job.shape =
                std::get<engine::ShapeId>(state.empty.shape({.tasks = std::min(job.cpus, cluster.nodes[0].cpus)}));
            return job;
        };
        for (const auto &[number, job] : m_active)
            (job.shares.empty() ? state.waiting : state.running).push_back(queued(job));
        for (const QueuedJob &job : m_recent)
            state.addRecent(queued(job));
        state.waiting.push_back(queued(next));
        return state;
    }

private:
    std::map<std::size_t, QueuedJob> m_active;                          ///< Those that wait have no shares.
    std::multimap<std::pair<engine::Time, bool>, std::size_t> m_events; ///< Ends come before starts.
    std::deque<QueuedJob> m_recent;
    std::deque<std::pair<engine::Time, qint64>> m_peaks; ///< Of the processors in use, the highest first.
    std::shared_ptr<RuntimeModel> m_runtimes = std::make_shared<RuntimeModel>();
    std::shared_ptr<RecentWaits> m_waits = std::make_shared<RecentWaits>();
    std::map<std::size_t, CheckedForecast> m_cases;
    std::size_t m_submitted = 0;
    qint64 m_busy = 0;
    engine::OwnerId m_lastOwner = 0;
};

std::optional<Estimate> startOfLast(const QueueState &state, std::size_t seed)
{
    const auto trials =
        static_cast<int>(std::clamp<std::size_t>(6000 / (state.waiting.size() + state.running.size() / 4), 4, 19));
    std::vector<Trial::Span> spans(trials);
    inParallel(trials, {}, [&](int number) {
        Trial trial(state, seed * trials + number);
        trial.run(trial.jobCount() - 1, {});
        spans[number] = trial.spanOf(trial.jobCount() - 1);
    });
    return jobEstimateOf(spans, state.empty.now()).start;
}

int cpusOf(const engine::Request &request)
{
    const qint64 tasks =
        request.tasks > 0 ? request.tasks : qint64{std::max(request.minNodes, 1)} * std::max(request.tasksPerNode, 1);
    return static_cast<int>(std::min<qint64>(tasks * std::max(request.cpusPerTask, 1), engine::noLimit / 2));
}

} // namespace

Result<std::vector<RecordedForecast>> forecastRecordedWaits(const Workload &log, int every)
{
    std::vector<std::size_t> order;
    for (std::size_t index = 0; index < log.recordedWaits.size(); ++index) {
        if (log.recordedWaits[index] >= 0)
            order.push_back(index);
    }
    if (order.empty())
        return fail(ErrorKind::BadInput, Tr::tr("This log does not record how long its jobs waited."));
    std::ranges::stable_sort(order, {}, [&log](std::size_t index) { return log.jobs[index].submitted; });

    // What is learnt does not depend on which jobs are asked about.
    constexpr std::size_t casesInALog = 9000;
    constexpr std::size_t casesBetweenFits = 100;
    const std::size_t learnsEvery = std::max<std::size_t>(order.size() / casesInALog, 1);
    Calibration calibration;
    Past past;
    std::vector<RecordedForecast> forecasts;
    for (std::size_t count = 0; const std::size_t index : order) {
        const Workload::Job &logged = log.jobs[index];
        const Workload::Demand &demand = log.demands[logged.demand];
        const QueuedJob job{logged.owner, 0,
                            demand.timeLimit > Seconds(0) ? demand.timeLimit.count() : engine::unlimited,
                            toEpoch(logged.submitted), cpusOf(log.requests[demand.request])};
        past.advanceTo(job.submitted);
        if (count % (learnsEvery * casesBetweenFits) == 0)
            calibration = Calibration(past.checkedForecasts(job.submitted));
        if (count % every == 0 || count % learnsEvery == 0) {
            const QueueState state = past.stateFor(job);
            if (const std::optional<Estimate> start = startOfLast(state, count)) {
                const std::vector<double> evidence =
                    WaitEvidence(state, state.waiting.size() - 1).about(state.waiting.back(), *start);
                if (count % every == 0)
                    forecasts.push_back({index, calibration.corrected(*start, evidence, logged.submitted)});
                if (count % learnsEvery == 0)
                    past.keepEvidence(evidence);
            }
        }
        ++count;
        past.submit(job, log.recordedWaits[index], logged.runtime.count());
    }
    return forecasts;
}

} // namespace slipway
