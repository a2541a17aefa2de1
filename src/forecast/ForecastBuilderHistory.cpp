#include "forecast/ForecastBuilder.h"

#include <cmath>

/// What a stage takes from the past: runtimes, the pace of arrivals, and who has used the cluster.
namespace slipway {
namespace {

struct StartedJob
{
    const Job *job = nullptr;
    RuntimeModel::Kind kind;
    Instant started;
    Instant ended; ///< Now, if it has not.
};

/// Such a run does not tell how long the job takes.
bool wasCutShort(const Job &job, Instant now)
{
    return job.state == JobState::Preempted || isWaiting(job.state) ||
           (job.state == JobState::Cancelled && job.elapsed(now) < std::chrono::minutes(1));
}

} // namespace

void ForecastBuilder::learnFrom(const std::vector<const Job *> &jobs)
{
    constexpr std::size_t mostRecent = 500;
    const Instant now = m_input.snapshot->time;
    std::vector<RuntimeModel::Kind> kinds;
    std::vector<StartedJob> started;
    kinds.reserve(jobs.size());
    for (const Job *job : jobs) {
        kinds.push_back(queuedJobOf(*job, 0)->kind());
        if (job->started && job->ended <= now)
            started.push_back({job, kinds.back(), *job->started, job->ended.value_or(now)});
    }
    std::ranges::stable_sort(started, {}, &StartedJob::ended);
    const auto model = std::make_shared<RuntimeModel>();
    model->addBatches(std::move(kinds));
    for (const StartedJob &run : started) {
        if (holdsNodes(run.job->state))
            model->addRunning(run.kind, run.job->elapsed(now)->count());
        else if (run.job->ended && !wasCutShort(*run.job, now))
            model->addEnded(run.kind, run.job->elapsed(now)->count());
    }
    m_state.runtimes = model;

    std::ranges::stable_sort(started, {}, &StartedJob::started);
    const auto waits = std::make_shared<RecentWaits>();
    for (const StartedJob &run : started) {
        if (run.job->submitted && run.job->submitted <= run.started)
            waits->add(run.kind, (run.started - *run.job->submitted).count());
    }
    m_state.waits = waits;

    // An array's tasks were submitted as one job.
    std::vector<const Job *> sorted = jobs;
    // The history has only the user's own jobs, which would make the cluster seem quieter than it is.
    std::erase_if(sorted,
                  [now](const Job *job) { return job->id.isEmpty() || !job->submitted || job->submitted > now; });
    std::ranges::stable_sort(sorted, std::greater(), &Job::submitted);
    QStringView lastArray;
    for (auto job = sorted.begin(); job != sorted.end() && m_state.recent.size() < mostRecent; ++job) {
        const bool isSameArray =
            std::exchange(lastArray, (*job)->arrayId()) == (*job)->arrayId() && !lastArray.isEmpty();
        if (const std::optional<QueuedJob> like = isSameArray ? std::nullopt : queuedJobOf(**job, shapeOf(**job)))
            m_state.addRecent(*like);
    }
    std::ranges::reverse(m_state.recent);
}

void ForecastBuilder::setUsage(const std::vector<const Job *> &jobs)
{
    const std::optional<engine::PriorityRules> &rules = m_state.empty.cluster().slurm.multifactor;
    if (!rules)
        return;
    const engine::Time lastUpdate = m_state.empty.now();
    std::map<engine::OwnerId, double> usage;
    const SitePolicy &policy = m_input.snapshot->layout.policy;
    if (m_state.empty.cluster().accounting && rules->ranksByAccount) {
        for (const Association &association : policy.associations) {
            if (!association.user.isEmpty() && association.user != "root")
                usage[ownerOf(association.user, association.account)] += association.usage.value_or(0);
        }
        m_state.empty.setUsages({usage.begin(), usage.end()});
        for (const Association &association : policy.associations) {
            if (!association.user.isEmpty() && association.user != "root" && association.fairShare)
                m_state.empty.setFairShare(ownerOf(association.user, association.account), *association.fairShare);
        }
        return;
    }
    const auto highest = std::ranges::max_element(policy.qos, {}, &Qos::priority);
    std::map<engine::OwnerId, qint64> priorities;
    for (const Job *job : jobs) {
        const engine::OwnerId owner = ownerOf(job->user, job->account);
        if (job->state == JobState::Pending && job->priority > 0) {
            const Qos *qos = policy.findQos(job->qos);
            const qint64 forQos =
                qos && qos->priority > 0 ? qint64{rules->qosWeight} * qos->priority / highest->priority : 0;
            priorities[owner] = std::max(priorities[owner], *job->priority - forQos);
        }
        engine::Time end = job->ended ? toEpoch(*job->ended) : lastUpdate;
        if (job->ended && !rules->chargesEndedJobs)
            end = lastUpdate - (lastUpdate - end + rules->period - 1) / rules->period * rules->period;
        const double halvings =
            rules->halfLife > 0 ? static_cast<double>(lastUpdate - end) / static_cast<double>(rules->halfLife) : 0;
        const engine::Time ran = job->started ? std::max<engine::Time>(end - toEpoch(*job->started), 0) : 0;
        usage[owner] += static_cast<double>(ran) * job->cpus.value_or(1) * std::exp2(-std::max(halvings, 0.0));
    }

    // Most of others' usage cannot be seen, but their priorities can. So those who wait trade usages until the order
    // is the scheduler's own.
    std::vector<std::pair<qint64, engine::OwnerId>> ranked;
    std::vector<double> amounts;
    for (const auto &[owner, priority] : priorities) {
        ranked.emplace_back(-priority, owner);
        amounts.push_back(usage[owner]);
    }
    std::ranges::sort(ranked);
    std::ranges::sort(amounts);
    for (std::size_t rank = 0; rank < ranked.size(); ++rank) {
        const bool isBelowLast = rank > 0 && ranked[rank].first - ranked[rank - 1].first > 1;
        amounts[rank] = rank == 0 ? amounts[0] : std::max(amounts[rank], amounts[rank - 1] + (isBelowLast ? 1 : 0));
        usage[ranked[rank].second] = amounts[rank];
    }
    m_state.empty.setUsages({usage.begin(), usage.end()});
}

} // namespace slipway
