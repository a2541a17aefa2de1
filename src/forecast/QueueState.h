#pragma once

#include "core/Sparse.h"
#include "engine/Simulator.h"
#include "forecast/RecentWaits.h"

#include <QList>

namespace slipway {

/// Among the running jobs, then the waiting ones, then the planned ones. Always of earlier jobs. All that wait for one
/// array share the list of its tasks.
using Positions = std::shared_ptr<const std::vector<std::size_t>>;

/// What a job waits for besides room.
struct StartConditions
{
    std::optional<engine::Time> begin;
    std::vector<std::pair<engine::Dependency::Kind, Positions>> after;
    int throttle = engine::noLimit;
    std::vector<std::size_t> runningTasks; ///< Of its array, if that has a throttle, which they count against.

    bool operator==(const StartConditions &) const = default;
};

/// A job as the engine is given it.
struct QueuedJob
{
    static constexpr double spreadOfAStatedRuntime = 0.1;

    engine::OwnerId owner = 0;
    engine::ShapeId shape = 0;
    engine::Time limit = engine::unlimited;
    engine::Time submitted = 0;
    int cpus = 0;
    bool mayOutlastLimit = false; ///< It can be preempted, and then goes on or starts again.
    qsizetype listed = -1;        ///< Its position among the snapshot's jobs, if it is one of them.

    engine::Time started = 0; ///< These two only if it runs.
    std::vector<engine::Share> shares;

    Sparse<StartConditions> conditions;
    int tasks = 0;                          ///< 0 unless it is an array.
    int copies = 1;                         ///< Of a recent job: how many were in its batch.
    std::optional<engine::Time> runtime;    ///< Where the user has said how long it takes, or has run it before.
    double spread = spreadOfAStatedRuntime; ///< Of the runtime's logarithm.

    [[nodiscard]] RuntimeModel::Kind kind() const
    {
        return {owner, limit, cpus, submitted / RuntimeModel::Kind::slotLength};
    }
};

/// A cluster at one moment, ready to be run forward many times. Any thread may read it.
struct QueueState
{
    engine::Simulator empty; ///< At that moment. It knows the jobs' owners and shapes, but has no jobs.
    std::vector<QueuedJob> running;
    std::vector<QueuedJob> waiting; ///< In the order of the queue.
    std::vector<QueuedJob> recent;  ///< Of every state, in the order of submission. Later arrivals are like these.
    std::shared_ptr<const RuntimeModel> runtimes;
    std::shared_ptr<const RecentWaits> waits;
    bool trustsLimits = false; ///< Every job runs to its limit and none arrives, as a scheduler's own estimate has it.

    /// Each trial holds all the jobs, so only few of a long queue fit in memory.
    [[nodiscard]] int maxTrialsAtOnce() const
    {
        constexpr std::size_t maxJobsAtOnce = 190'000;
        return static_cast<int>(maxJobsAtOnce /
                                std::clamp<std::size_t>(running.size() + waiting.size(), 1, maxJobsAtOnce));
    }

    void addRecent(const QueuedJob &job)
    {
        if (!recent.empty() && recent.back().kind() == job.kind())
            ++recent.back().copies;
        else
            recent.push_back(job);
    }
};

} // namespace slipway
