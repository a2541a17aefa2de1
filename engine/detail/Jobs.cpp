#include "engine/detail/Jobs.h"

#include <algorithm>

namespace slipway::engine::detail {

bool Jobs::isThrottled(const Job &job) const
{
    return job.array != noJob && array(job.array).running >= array(job.array).throttle;
}

bool Jobs::isWaiting(JobId id) const
{
    return isArray(id) ? !array(id).waiting().empty() : (*this)[id].state == JobState::Pending;
}

JobId Jobs::append(const Job &job)
{
    if (m_size % blockSize == 0)
        m_blocks.emplace_back(blockSize, job);
    m_blocks.back()[m_size % blockSize] = job;
    return static_cast<JobId>(m_size++);
}

JobId Jobs::add(const Job &job, const Submission &submission, std::size_t user)
{
    const JobId id = append(job);
    if (const std::span<const int> indices = submission.arrayIndices; !indices.empty()) {
        (*this)[id].array = id;
        m_arrays[id] = {.indices = {indices.begin(), indices.end()},
                        .throttle = submission.arrayThrottle,
                        .unstarted = indices.size(),
                        .unfinished = indices.size()};
    }
    for (const Dependency &dependency : submission.dependencies)
        addDependency(id, dependency);

    if (!submission.name.empty() || submission.singleton) {
        const auto [entry, isNew] = m_namesakesByName.try_emplace(
            std::to_string(user).append(1, ' ').append(submission.name), m_namesakes.size());
        std::list<JobId> &namesakes = isNew ? m_namesakes.emplace_back() : m_namesakes[entry->second];
        Job &added = (*this)[id];
        m_namesakesOf.resize(m_size);
        m_namesakesOf[id] = entry->second;
        added.awaitsNamesakes = submission.singleton && !namesakes.empty();
        added.unmetDependencies += added.awaitsNamesakes ? 1 : 0;
        namesakes.push_back(id);
    }
    return id;
}

std::optional<JobId> Jobs::splitTask(JobId arrayId, int index)
{
    Array &tasks = m_arrays.at(arrayId);
    const auto firstWaiting = tasks.indices.begin() + static_cast<std::ptrdiff_t>(tasks.firstWaiting);
    const auto found = std::lower_bound(firstWaiting, tasks.indices.end(), index);
    if (found == tasks.indices.end() || *found != index)
        return {};
    std::rotate(firstWaiting, found, found + 1);
    ++tasks.firstWaiting;

    Job task = (*this)[arrayId];
    task.taskIndex = index;
    task.isQueued = task.hasDependents = false;
    const JobId id = append(task);
    tasks.tasks.push_back(id);
    if (task.unmetDependencies > 0) {
        for (auto &[awaited, dependents] : m_dependents) {
            for (std::size_t i = 0, count = dependents.size(); i < count; ++i) {
                if (const auto [dependent, kind] = dependents[i]; dependent == arrayId)
                    dependents.emplace_back(id, kind);
            }
        }
    }
    return id;
}

void Jobs::markStarted(JobId id, Time start)
{
    Job &job = (*this)[id];
    job.state = JobState::Running;
    job.started = start;
    settleDependents(id);
    if (job.array != noJob) {
        ++m_arrays.at(job.array).running;
        accountForTasks(job.array, 1, 0, start);
    }
}

void Jobs::markEnded(JobId id, JobState state, Time end)
{
    Job &job = (*this)[id];
    const bool wasRunning = std::exchange(job.state, state) == JobState::Running;
    job.ended = end;
    settleDependents(id);
    if (job.array != noJob) {
        Array &tasks = m_arrays.at(job.array);
        tasks.running -= wasRunning ? 1 : 0;
        tasks.anyFailed |= state != JobState::Completed;
        accountForTasks(job.array, wasRunning ? 0 : 1, 1, end);
    }
}

void Jobs::markRequeued(JobId id, Time begin)
{
    Job &job = (*this)[id];
    ++m_requeues.try_emplace(id, Requeues{job.started}).first->second.count;
    job.wasRequeued = true;
    job.state = JobState::Pending;
    job.isInGraceTime = false;
    job.started = job.ended = never;
    job.eligible = begin;
    job.awaitsBegin = true;
    job.shareCount = 0;
    if (job.array != noJob) {
        --m_arrays.at(job.array).running;
        ++m_arrays.at(job.array).unstarted;
    }
}

void Jobs::cancelWaitingTasks(JobId arrayId, Time now)
{
    Array &tasks = m_arrays.at(arrayId);
    const std::size_t count = tasks.waiting().size();
    tasks.firstWaiting += count;
    tasks.anyFailed = true;
    (*this)[arrayId].fate = JobState::Cancelled;
    accountForTasks(arrayId, count, count, now);
}

/// The array's own record moves on when all its tasks have, which is what its dependents wait for.
void Jobs::accountForTasks(JobId arrayId, std::size_t started, std::size_t ended, Time now)
{
    Array &tasks = m_arrays.at(arrayId);
    Job &record = (*this)[arrayId];
    tasks.unstarted -= started;
    tasks.unfinished -= ended;
    if (tasks.unfinished == 0) {
        record.state = tasks.anyFailed && record.fate != JobState::Cancelled ? JobState::Failed : record.fate;
        record.ended = now;
    } else if (tasks.unstarted == 0) {
        record.state = JobState::Running;
    }
    if (record.state != JobState::Pending)
        settleDependents(arrayId);
}

void Jobs::addDependency(JobId id, Dependency dependency)
{
    const std::optional<bool> isMet = verdict(dependency);
    if (isMet == false)
        (*this)[id].obstacle = Reason::DependencyNeverSatisfied;
    if (isMet)
        return;
    ++(*this)[id].unmetDependencies;
    (*this)[dependency.job].hasDependents = true;
    m_dependents[dependency.job].emplace_back(id, dependency.kind);
}

/// Empty while it is open.
std::optional<bool> Jobs::verdict(Dependency dependency) const
{
    const JobState state = (*this)[dependency.job].state;
    if (dependency.kind == Dependency::Kind::After ? state == JobState::Pending : !hasEnded(state))
        return {};
    if (dependency.kind == Dependency::Kind::AfterOk)
        return state == JobState::Completed;
    return dependency.kind != Dependency::Kind::AfterNotOk || state != JobState::Completed;
}

void Jobs::settleNamesakes(std::list<JobId> &namesakes)
{
    while (!namesakes.empty() && hasEnded((*this)[namesakes.front()].state))
        namesakes.pop_front();
    if (namesakes.empty() || !(*this)[namesakes.front()].awaitsNamesakes)
        return;
    const auto release = [this](JobId next) {
        Job &job = (*this)[next];
        job.awaitsNamesakes = false;
        if (--job.unmetDependencies == 0)
            unblocked.push_back(next);
    };
    release(namesakes.front());
    if (isArray(namesakes.front()))
        std::ranges::for_each(array(namesakes.front()).tasks, release);
}

void Jobs::settleDependents(JobId id)
{
    // A task has the name of its array.
    if (const JobId named = std::min(id, (*this)[id].array); named < m_namesakesOf.size())
        settleNamesakes(m_namesakes[m_namesakesOf[named]]);
    if (!(*this)[id].hasDependents)
        return;
    auto &dependents = m_dependents.at(id);
    std::erase_if(dependents, [&](const std::pair<JobId, Dependency::Kind> &tie) {
        const std::optional<bool> isMet = verdict({tie.second, id});
        Job &dependent = (*this)[tie.first];
        if (isMet == false)
            dependent.obstacle = Reason::DependencyNeverSatisfied;
        else if (isMet && --dependent.unmetDependencies == 0)
            unblocked.push_back(tie.first);
        return isMet.has_value();
    });
    if (dependents.empty()) {
        m_dependents.erase(id);
        (*this)[id].hasDependents = false;
    }
}

} // namespace slipway::engine::detail
