#include "forecast/Trial.h"

#include <numeric>

namespace slipway {
namespace {

constexpr engine::Time horizon = 180 * 86400;

std::optional<engine::JobId> accepted(const engine::OrRefusal<engine::JobId> &answer)
{
    const auto *id = std::get_if<engine::JobId>(&answer);
    return id ? std::optional(*id) : std::nullopt;
}

} // namespace

Trial::Trial(const QueueState &scene, std::uint64_t seed)
    : m_state(&scene)
    , m_seed(seed)
    , m_simulator(scene.empty)
    , m_random(seed, 1)
    , m_arrivalRandom(seed, 2)
    , m_arrivals(scene, engine::Random(seed, 3))
{
    m_jobs.reserve(scene.running.size() + scene.waiting.size());
    m_jobs.resize(scene.running.size());
    // These come back with their arrays. Nothing starts before the simulator runs, so their places stay free.
    std::vector<bool> isOfAnArray(scene.running.size());
    for (const QueuedJob &job : scene.waiting) {
        for (const std::size_t task : job.conditions->runningTasks)
            isOfAnArray[task] = true;
    }
    for (std::size_t position = 0; position < scene.running.size(); ++position) {
        if (!isOfAnArray[position])
            restore(position);
    }
    for (const QueuedJob &job : scene.waiting)
        submit(job);
}

engine::Time Trial::drawRuntime(const QueuedJob &job, engine::Time elapsed, engine::Random &random) const
{
    if (m_state->trustsLimits)
        return job.limit;
    if (job.runtime)
        return std::min<engine::Time>(std::llround(random.logNormal(static_cast<double>(*job.runtime), job.spread)),
                                      job.limit);
    return std::min(m_state->runtimes->draw(job.kind(), elapsed, random, m_seed), job.limit);
}

void Trial::restore(std::size_t position)
{
    const QueuedJob &job = m_state->running[position];
    Entry &entry = m_jobs[position];
    entry.runtime = drawRuntime(job, std::max<engine::Time>(m_simulator.now() - job.started, 0), m_random);
    entry.id = accepted(m_simulator.submit(
        {.owner = job.owner, .shape = job.shape, .timeLimit = job.limit, .behaviour = {entry.runtime}, .hold = true}));
    if (entry.id && !m_simulator.restore(*entry.id, {.started = job.started, .shares = job.shares}))
        entry.id.reset();
}

/// Of those that run, only the last to end. Empty if one that waits was refused.
const std::optional<std::vector<engine::JobId>> &Trial::awaited(const Positions &positions)
{
    const auto [entry, isNew] = m_awaited.try_emplace(positions);
    if (!isNew)
        return entry->second;
    std::vector<engine::JobId> ids;
    std::optional<std::pair<engine::Time, engine::JobId>> last;
    for (const std::size_t position : *positions) {
        const Entry &job = m_jobs[position];
        const bool runs = position < m_state->running.size();
        if (!job.id && !runs)
            return entry->second;
        if (job.id && runs)
            last = std::max(last, std::optional(std::pair(m_state->running[position].started + job.runtime, *job.id)));
        else if (job.id)
            ids.push_back(*job.id);
    }
    if (last)
        ids.push_back(last->second);
    return entry->second = std::move(ids);
}

void Trial::submit(const QueuedJob &job)
{
    std::vector<engine::Dependency> dependencies;
    bool isBlocked = false;
    for (const auto &[kind, positions] : job.conditions->after) {
        const std::optional<std::vector<engine::JobId>> &ids = awaited(positions);
        isBlocked |= !ids;
        for (const engine::JobId id : ids.value_or(std::vector<engine::JobId>()))
            dependencies.push_back({kind, id});
    }
    engine::Time longestSoFar = 0;
    for (const std::size_t task : job.conditions->runningTasks)
        longestSoFar = std::max(longestSoFar, m_simulator.now() - m_state->running[task].started);
    std::vector<int> indices(job.tasks + job.conditions->runningTasks.size());
    std::iota(indices.begin(), indices.end(), 0);

    Entry &entry = m_jobs.emplace_back();
    entry.runtime = drawRuntime(job, longestSoFar, m_random);
    entry.tasks = job.tasks;
    if (!isBlocked) {
        entry.id = accepted(m_simulator.submit({.owner = job.owner,
                                                .shape = job.shape,
                                                .timeLimit = job.limit,
                                                .behaviour = {entry.runtime},
                                                .begin = job.conditions->begin,
                                                .dependencies = dependencies,
                                                .arrayIndices = indices,
                                                .arrayThrottle = job.conditions->throttle,
                                                .submittedAt = job.submitted}));
    }
    for (const std::size_t task : job.conditions->runningTasks)
        entry.id ? restoreTask(task, entry) : restore(task);
}

void Trial::restoreTask(std::size_t position, Entry &array)
{
    const QueuedJob &job = m_state->running[position];
    const engine::JobId task = m_simulator.splitTask(*array.id, array.restoredTasks++).value();
    if (m_simulator.restore(task, {.started = job.started, .shares = job.shares}))
        m_jobs[position] = {task, array.runtime};
    else
        m_simulator.cancel(task);
}

bool Trial::isUnderALimit(const QueuedJob &job)
{
    const std::optional<engine::JobId> id = accepted(m_simulator.submit({job.owner, job.shape, job.limit}));
    if (!id)
        return false;
    const engine::Reason reason = m_simulator.reason(*id);
    m_simulator.cancel(*id);
    return reason >= engine::Reason::UserJobLimit && reason <= engine::Reason::Limit;
}

bool Trial::isSettled(std::size_t position)
{
    Entry &job = m_jobs[position];
    if (!job.id)
        return true;
    const auto isSafe = [](const engine::JobStatus &run) { return (run.started || run.ended) && !run.isPreemptible; };
    const engine::JobStatus status = m_simulator.status(*job.id);
    if (!status.isArray)
        return isSafe(status);
    while (job.safeTasks < status.tasks.size() && isSafe(m_simulator.status(status.tasks[job.safeTasks])))
        ++job.safeTasks;
    return status.waitingIndices.empty() && job.safeTasks == status.tasks.size();
}

void Trial::run(std::size_t firstAwaited, const std::stop_token &stop)
{
    const engine::Time end = m_simulator.now() + horizon;
    for (std::size_t awaited = firstAwaited; awaited < m_jobs.size() && !stop.stop_requested();) {
        if (isSettled(awaited)) {
            ++awaited;
            continue;
        }
        const engine::Time event = m_simulator.nextEventTime();
        // With nothing left to happen, new jobs cannot help one that still waits.
        if (event > end)
            return;
        if (event < m_arrivals.nextTime()) {
            m_simulator.runUntil(event + 1);
            continue;
        }
        m_simulator.runUntil(m_arrivals.nextTime());
        QueuedJob like = m_arrivals.take();
        like.submitted = m_simulator.now();
        const engine::Time runtime = drawRuntime(like, 0, m_arrivalRandom);
        for (int copy = 0; copy < like.copies; ++copy)
            m_simulator.submit({like.owner, like.shape, like.limit, {runtime}});
    }
}

std::vector<engine::JobStatus> Trial::runsOf(std::size_t position) const
{
    std::vector<engine::JobStatus> runs;
    if (!m_jobs[position].id)
        return runs;
    const engine::JobStatus status = m_simulator.status(*m_jobs[position].id);
    if (!status.isArray)
        runs.push_back(status);
    for (const engine::JobId task : status.tasks.subspan(m_jobs[position].restoredTasks))
        runs.push_back(m_simulator.status(task));
    std::erase_if(runs, [](const engine::JobStatus &run) { return !run.started; });
    for (engine::JobStatus &run : runs) {
        if (run.state != engine::JobState::Preempted)
            run.ended = *run.started + m_jobs[position].runtime;
    }
    return runs;
}

Trial::Span Trial::spanOf(std::size_t position) const
{
    const std::vector<engine::JobStatus> runs = runsOf(position);
    if (runs.empty())
        return {};
    Span span{runs.front().firstStarted.value_or(*runs.front().started), 0};
    const bool hasTasksLeft = std::ssize(runs) < m_jobs[position].tasks;
    for (const engine::JobStatus &run : runs)
        span.end =
            hasTasksLeft || run.state == engine::JobState::Preempted ? engine::never : std::max(span.end, *run.ended);
    return span;
}

} // namespace slipway
