#include "occupancy/LikelyEnds.h"

#include "forecast/Scaling.h"

namespace slipway {

QHash<QString, Instant> likelyEnds(const Snapshot &snapshot, const History *history)
{
    QHash<QString, Instant> ends;
    for (const Job &job : snapshot.jobs) {
        if (job.user != snapshot.user || job.state != JobState::Running || !job.started || job.gpus.value_or(0) == 0)
            continue;
        const qint64 cpus = job.cpus.value_or(1);
        const std::optional<Scaling> usual = fitScaling(history, latestRunOf(history, job.name, job.user), cpus);
        const Seconds runtime = usual ? usual->runtimeOn(cpus) : Seconds(0);
        if (*job.started + runtime > snapshot.time && runtime < job.timeLimit.value_or(Seconds::max()))
            ends.insert(job.id, *job.started + runtime);
    }
    return ends;
}

} // namespace slipway
