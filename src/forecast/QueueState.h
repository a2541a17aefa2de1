#pragma once

#include "engine/Simulator.h"
#include "forecast/RecentWaits.h"

#include <QList>

namespace slipway {

/// Among the running jobs, then the waiting ones, then the planned ones. Always of earlier jobs. All that wait for one
/// array share the list of its tasks.
using Positions = std::shared_ptr<const std::vector<std::size_t>>;

/// A job as the engine is given it.
struct QueuedJob
{
    static constexpr double spreadOfAStatedRuntime = 0.1;

    engine::OwnerId owner = 0;
    engine::ShapeId shape = 0;
    engine::Time limit = engine::unlimited;
    engine::Time submitted = 0;
    int cpus = 0;
    qsizetype listed = -1; ///< Its position among the snapshot's jobs, if it is one of them.

    engine::Time started = 0; ///< These two only if it runs.
    std::vector<engine::Share> shares;

    std::optional<engine::Time> begin;
    std::vector<std::pair<engine::Dependency::Kind, Positions>> after;
    int tasks = 0; ///< 0 unless it is an array.
    int throttle = engine::noLimit;
    std::vector<std::size_t> runningTasks;  ///< Of its array, if that has a throttle, which they count against.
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

    void addRecent(const QueuedJob &job)
    {
        if (!recent.empty() && recent.back().kind() == job.kind())
            ++recent.back().copies;
        else
            recent.push_back(job);
    }
};

} // namespace slipway
