#pragma once

#include "core/Snapshot.h"
#include "schedulers/Registry.h"

/// Small queues whose future is plain.
namespace slipway::test {

inline constexpr Instant planningTime = fromEpoch(1'800'000'000);

/// One node of 8 cores.
inline Snapshot smallCluster()
{
    Snapshot snapshot{.time = planningTime, .user = "me"};
    snapshot.layout = {{{.name = "n1", .cpus = 8, .memoryMiB = 64 << 10}},
                       {{.name = "main", .nodes = {"n1"}, .isDefault = true}}};
    snapshot.layout.linkNodesToPartitions();
    return snapshot;
}

inline Job waiting(const QString &user, int cpus = 8)
{
    return {.user = user,
            .partition = "main",
            .state = JobState::Pending,
            .cpus = cpus,
            .memoryMiB = 1024,
            .timeLimit = std::chrono::hours(4),
            .submitted = planningTime - std::chrono::days(100)};
}

inline Job running(const QString &user, Seconds elapsed)
{
    Job job = waiting(user);
    job.state = JobState::Running;
    job.hostList = "n1";
    job.started = planningTime - elapsed;
    return job;
}

/// Returns its id.
inline QString addJob(Snapshot &snapshot, Job job)
{
    job.id = QString::number(snapshot.jobs.size() + 1);
    QList<Job> added{job};
    schedulerOf(snapshot.scheduler).interpret(added);
    return snapshot.jobs.emplaceBack(added.first()).id;
}

inline void addPastJobs(Snapshot &snapshot, const QString &user, Seconds limit, Seconds runtime)
{
    for (int number = 1; number <= 100; ++number) {
        Job job = running(user, runtime + std::chrono::hours(number));
        job.state = JobState::Completed;
        job.timeLimit = limit;
        job.submitted.reset();
        job.ended = *job.started + runtime;
        addJob(snapshot, job);
    }
}

} // namespace slipway::test
