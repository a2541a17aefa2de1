#include "history/MemorySampler.h"

#include "history/Recording.h"

namespace slipway {

using namespace std::chrono_literals;

MemorySampler::MemorySampler(ClusterSession &session, HistoryRepository &repository)
    : QObject(&session)
    , m_session(session)
    , m_repository(repository)
{
    connect(&session, &ClusterSession::snapshotChanged, this, &MemorySampler::sample);
}

QList<Job> MemorySampler::dueJobs(const Snapshot &snapshot)
{
    const bool isLive = m_session.source().provenance() == Provenance::Live;
    const qsizetype room = isLive ? m_session.capabilities().dialect->traits().maxSampledJobs : snapshot.jobs.size();
    QList<const Job *> running;
    QHash<QStringView, int> tasksOfArray;
    for (const Job &job : snapshot.jobs) {
        if (job.state == JobState::Running && job.user == snapshot.user && !job.isElsewhere()) {
            running.append(&job);
            ++tasksOfArray[job.arrayId()];
        }
    }
    QHash<QString, Instant> sampledAt;
    QMultiMap<double, Job> due;
    for (const Job *job : std::as_const(running)) {
        const Instant last =
            *sampledAt.insert(job->id, m_sampledAt.value(job->id, job->started.value_or(snapshot.time) - 1s));
        const Seconds gap = std::clamp<Seconds>(job->elapsed(snapshot.time).value_or(0s) / 10, 1s, 10min);
        // Asking about the task that has the array's own number is asking about all its tasks.
        const bool isCostly = !job->extras->rawId.isEmpty() && job->extras->rawId == job->arrayId() &&
                              tasksOfArray[job->arrayId()] > room;
        if (!isLive || (snapshot.time - last >= gap && !isCostly))
            due.insert(-std::chrono::duration<double>(snapshot.time - last) / gap, *job);
    }
    m_sampledAt = sampledAt;
    return due.values().mid(0, m_session.isHidden() ? (room + 1) / 2 : room);
}

void MemorySampler::sample()
{
    const Snapshot &snapshot = *m_session.snapshot();
    const ClusterSource source = m_session.source();
    // A poll of the whole cluster costs enough by itself. A simulated one is polled even while its clock stands still.
    const bool isLive = source.provenance() == Provenance::Live;
    const Seconds minGap = isLive ? source.pace.interval / 2 : 30s;
    if (source.provenance() == Provenance::Saved || m_isSampling || (isLive && !snapshot.clusterReadAt) ||
        (m_lastRound && std::chrono::abs(snapshot.time - *m_lastRound) < std::max(minGap, Seconds(1))))
        return;
    const QList<Job> jobs = dueJobs(snapshot);
    if (jobs.isEmpty())
        return;
    m_isSampling = true;
    m_lastRound = snapshot.time;
    for (const Job &job : jobs)
        m_sampledAt[job.id] = snapshot.time;
    const auto record = [=, this, now = snapshot.time](const Result<QHash<QString, MemoryUse>> &uses) {
        m_isSampling = false;
        QList<std::pair<RunKey, MemorySample>> samples;
        for (const Job &job : jobs) {
            if (uses && uses->contains(job.id))
                samples.append({PastJob{job}.key(), {now, uses->value(job.id)}});
        }
        if (!samples.isEmpty())
            m_repository.ask([source, samples](Database &database) { return recordSamples(database, source, samples); },
                             this, [this] { emit sampled(); });
    };
    m_session.ask(Lane::Probes, [jobs](ClusterBackend &backend) { return backend.memoryInUse(jobs); }, this, record);
}

} // namespace slipway
