#pragma once

#include "engine/JobStatus.h"
#include "engine/detail/Arithmetic.h"

#include <list>
#include <unordered_map>
#include <utility>

namespace slipway::engine::detail {

inline constexpr JobId noJob = std::numeric_limits<JobId>::max();

/// A replay keeps millions, so what few jobs have is kept beside them, in Jobs.
struct Job
{
    Time submitted = 0;
    Time eligible = 0; ///< When it could first have started, which its age counts from.
    Time started = never;
    Time ended = never; ///< While it runs, when it will end.
    Time timeLimit = 0;
    Behaviour behaviour;
    std::uint32_t firstShare = 0;
    std::uint32_t shareCount = 0;
    OwnerId owner = 0;
    ShapeId shape = 0;
    ShapeId placed = 0;      ///< The shape, or once it has started the one of its partition.
    std::uint32_t claim = 0; ///< For that one.
    JobId array = noJob;     ///< For an array, itself.
    int taskIndex = 0;
    int unmetDependencies = 0;
    JobState state = JobState::Pending;
    JobState fate = JobState::Completed;
    Reason obstacle = Reason::None; ///< Why it can never start.
    bool isHeld : 1 = false;
    bool awaitsBegin : 1 = false;
    bool isQueued : 1 = false;
    bool hasDependents : 1 = false;
    bool wasRequeued : 1 = false;
    bool isInGraceTime : 1 = false;   ///< It has been preempted, and gives way when it ends.
    bool awaitsNamesakes : 1 = false; ///< Counts as one unmet dependency.

    /// Whether only the scheduler keeps it waiting.
    [[nodiscard]] bool isEligible() const
    {
        return state == JobState::Pending && !isHeld && !awaitsBegin && unmetDependencies == 0 &&
               obstacle == Reason::None;
    }
};

struct Requeues
{
    Time firstStart = 0;
    int count = 0;
};

struct Array
{
    std::vector<int> indices;
    std::size_t firstWaiting = 0;
    std::vector<JobId> tasks;
    int throttle = noLimit;
    int running = 0;
    std::size_t unstarted = 0;
    std::size_t unfinished = 0;
    bool anyFailed = false;

    [[nodiscard]] std::span<const int> waiting() const { return std::span(indices).subspan(firstWaiting); }
};

/// Every job's record, and the ties between jobs: arrays and dependencies. Knows nothing of nodes or of the queue.
class Jobs
{
public:
    [[nodiscard]] std::size_t size() const { return m_size; }
    // A reference stays valid while jobs are added.
    Job &operator[](JobId id) { return m_blocks[id / blockSize][id % blockSize]; }
    const Job &operator[](JobId id) const { return m_blocks[id / blockSize][id % blockSize]; }

    [[nodiscard]] bool isArray(JobId id) const { return (*this)[id].array == id; }
    [[nodiscard]] const Array &array(JobId id) const { return m_arrays.at(id); }
    [[nodiscard]] bool isThrottled(const Job &job) const;
    /// Of a job that has been requeued.
    [[nodiscard]] const Requeues &requeues(JobId id) const { return m_requeues.at(id); }
    /// False for an array that has no task left to start.
    [[nodiscard]] bool isWaiting(JobId id) const;

    /// `user` identifies the owner's user, for singletons.
    JobId add(const Job &job, const Submission &submission, std::size_t user);
    /// Empty if no waiting task has the index.
    std::optional<JobId> splitTask(JobId arrayId, int index);
    void markStarted(JobId id, Time start);
    void markEnded(JobId id, JobState state, Time end);
    /// A running job waits again, as it was submitted.
    void markRequeued(JobId id, Time begin);
    /// Ends an array's waiting tasks without making a job of each.
    void cancelWaitingTasks(JobId arrayId, Time now);

    /// Jobs whose last dependency was met, to be taken by the caller.
    std::vector<JobId> unblocked;

private:
    static constexpr JobId blockSize = 512;

    JobId append(const Job &job);
    void addDependency(JobId id, Dependency dependency);
    [[nodiscard]] std::optional<bool> verdict(Dependency dependency) const;
    void settleDependents(JobId id);
    void settleNamesakes(std::list<JobId> &namesakes);
    void accountForTasks(JobId arrayId, std::size_t started, std::size_t ended, Time now);

    std::vector<std::vector<Job>> m_blocks; ///< One array would need thrice its size each time that it grows.
    std::size_t m_size = 0;
    std::unordered_map<JobId, Array> m_arrays;
    std::unordered_map<JobId, Requeues> m_requeues;
    std::unordered_map<JobId, std::vector<std::pair<JobId, Dependency::Kind>>> m_dependents;
    std::unordered_map<std::string, std::uint32_t> m_namesakesByName; ///< With the user.
    std::vector<std::list<JobId>> m_namesakes{1};                     ///< In order, from the first that has not ended.
    std::vector<std::uint32_t> m_namesakesOf; ///< Which list each job is in, or 0. It ends at the last job with a name.
};

} // namespace slipway::engine::detail
