#include "session/Keeping.h"

namespace slipway {
namespace {

using namespace std::chrono_literals;

QMap<QString, QList<Job>> byNumber(const QList<Job> &jobs)
{
    QMap<QString, QList<Job>> groups;
    for (const Job &job : jobs)
        groups[JobId(job.id).number().toString()].append(job);
    return groups;
}

/// A row changes at every poll in ways that are not worth a write, such as its priority.
bool isSameProgress(const Job &left, const Job &right)
{
    const auto progress = [](const Job &job) {
        return std::tie(job.id, job.state, job.started, job.ended, job.extras->rawId);
    };
    return progress(left) == progress(right);
}

void takeRows(KeptJob &job, const QList<Job> &listed)
{
    if (job.tasks.isEmpty()) {
        job.name = listed.first().name;
        job.submitted = std::ranges::min(listed, {}, &Job::submitted).submitted.value_or(job.submitted);
    }
    if (!listed.first().workDirectory.isEmpty())
        job.folder = listed.first().workDirectory;
    job.tasks = job.tasksWith(listed);
    // It may have seemed to end as it was requeued.
    job.wereResultsFetched = job.wereResultsFetched && job.hasEnded();
}

Result<> update(const KeptJobs &kept, const KeptJob &job, const QList<Job> &listed,
                const std::optional<LogPaths> &logs = {})
{
    if (std::ranges::equal(job.tasksWith(listed), job.tasks, isSameProgress) && (!logs || logs == job.logs))
        return {};
    return kept.change(job.id, [&](KeptJob &stored) {
        takeRows(stored, listed);
        stored.logs = logs ? logs : stored.logs;
    });
}

/// By default Slurm has a job for five minutes after its end.
bool mayBeInTheQueue(const QList<Job> &rows, Instant now)
{
    return std::ranges::any_of(rows, [now](const Job &job) { return isActive(job.state) || job.ended > now - 6min; });
}

std::optional<LogPaths> logsIn(const Snapshot &snapshot, const QString &jobId)
{
    const auto found = snapshot.ownLogs.constFind(JobId(jobId).number().toString());
    return found == snapshot.ownLogs.cend() ? std::nullopt : std::optional(*found);
}

Result<> add(ClusterBackend &backend, const QList<QList<Job>> &groups, const Snapshot &snapshot)
{
    QStringList ids;
    for (const QList<Job> &rows : groups)
        ids.append(JobId(rows.first().id).whole());
    return backend.sourcesOf(ids).and_then([&](const QList<JobSource> &sources) {
        Result<> done;
        for (qsizetype index = 0; done && index < ids.size(); ++index) {
            const auto &[script, logs] = sources[index];
            KeptJob job{
                .id = ids[index], .submitted = snapshot.time, .logs = logs ? logs : logsIn(snapshot, ids[index])};
            // Until a poll tells, since an option of sbatch may have named others.
            if (!job.logs && script) {
                const JobRequest request = backend.capabilities().dialect->inspect(QString::fromUtf8(*script)).request;
                job.logs = {request.outputPath, request.errorPath};
            }
            takeRows(job, groups[index]);
            done = backend.kept().add(job, script);
        }
        return done;
    });
}

/// Later steps may have been sent since the poll.
bool refreshSteps(const KeptJobs &kept, const QString &pipelineId, KeptIndex &index)
{
    const Pipeline known = index.pipelines[pipelineId];
    const Pipeline stored =
        std::ranges::any_of(known.steps, &Pipeline::Step::isDue) ? kept.pipeline(pipelineId).value_or(known) : known;
    bool hasChanged = stored != known;
    index.pipelines[pipelineId] = stored;
    for (const Pipeline::Step &step : stored.steps)
        hasChanged |= !index.find(step.jobId) && index.refresh(kept, step.jobId);
    return hasChanged;
}

} // namespace

const KeptJob *KeptIndex::find(const QString &jobId) const
{
    const auto found = jobs.constFind(JobId(jobId).number().toString());
    return found == jobs.cend() ? nullptr : &*found;
}

const KeptJob *KeptIndex::find(const Job &job) const
{
    const KeptJob *kept = find(job.id);
    return kept && kept->isAbout(job) ? kept : nullptr;
}

bool KeptIndex::refresh(const KeptJobs &kept, const QString &jobId)
{
    const KeptJob *known = find(jobId);
    if (kept.storedAt(jobId) == (known ? known->storedAt : QDateTime()))
        return false;
    const QString number = JobId(jobId).number().toString();
    const std::optional<KeptJob> stored = kept.find(jobId);
    const QString pipelineId = (stored ? *stored : jobs.value(number)).origin.pipeline.id;
    if (const std::optional<Pipeline> pipeline = pipelineId.isEmpty() ? std::nullopt : kept.pipeline(pipelineId))
        pipelines.insert(pipelineId, *pipeline);
    else
        pipelines.remove(pipelineId);
    if (stored)
        jobs.insert(number, *stored);
    return stored || jobs.remove(number);
}

KeptIndex loadKeptIndex(ClusterBackend &backend)
{
    constexpr qsizetype maxLookedUp = 200;
    constexpr std::chrono::days longestAbsence{90};
    const KeptJobs &kept = backend.kept();
    KeptIndex index;
    QStringList unfinished;
    for (const QString &id : kept.latest(KeptIndex::maxLoaded)) {
        const KeptJob *job = index.refresh(kept, id) ? index.find(id) : nullptr;
        const auto isOpen = [](const Job &row) { return isActive(row.state) || row.state == JobState::Unknown; };
        if (job && (job->tasks.isEmpty() || std::ranges::any_of(job->tasks, isOpen)) &&
            fromEpoch(job->storedAt.toSecsSinceEpoch()) > systemTime() - longestAbsence)
            unfinished.append(job->id);
    }
    if (unfinished.isEmpty())
        return index;
    for (const QList<Job> &rows :
         byNumber(backend.finishedJobs(unfinished.mid(0, maxLookedUp)).value_or(QList<Job>()))) {
        if (const KeptJob *job = index.find(rows.first()); job && update(kept, *job, rows))
            index.refresh(kept, rows.first().id);
    }
    return index;
}

Result<bool> keepListedJobs(ClusterBackend &backend, const Snapshot &snapshot, KeptIndex &index)
{
    constexpr qsizetype maxAdded = 50;
    const KeptJobs &kept = backend.kept();
    const QMap<QString, QList<Job>> groups = kept.isNull() ? QMap<QString, QList<Job>>() : byNumber(snapshot.ownJobs());
    bool hasChanged = false;
    Result<> done;
    QList<QList<Job>> unknown;
    for (const auto &[number, rows] : groups.asKeyValueRange()) {
        hasChanged |= index.refresh(kept, number);
        if (const KeptJob *job = index.find(rows.first()))
            done = done.and_then([&, &listed = rows] { return update(kept, *job, listed, logsIn(snapshot, job->id)); });
        else if (mayBeInTheQueue(rows, snapshot.time) &&
                 index.passedOver.value(number, JobState::Unknown) != rows.first().state && !kept.wasRemoved(number))
            unknown.append(rows);
    }
    std::ranges::stable_sort(unknown, std::greater(), [](const QList<Job> &rows) { return rows.first().submitted; });
    if (done && !unknown.isEmpty())
        done = add(backend, unknown.mid(0, maxAdded), snapshot);
    index.passedOver.removeIf([&groups](const auto &job) { return !groups.contains(job.key()); });
    // Also after a failure that would only come again, as on a full disk.
    for (const QList<Job> &rows : done || done.error().kind == ErrorKind::Refused ? unknown : QList<QList<Job>>())
        index.passedOver.insert(JobId(rows.first().id).number().toString(), rows.first().state);
    for (const QString &number : groups.keys()) {
        hasChanged |= index.refresh(kept, number);
        if (const KeptJob *job = index.find(number); job && index.pipelines.contains(job->origin.pipeline.id))
            hasChanged |= refreshSteps(kept, QString(job->origin.pipeline.id), index);
    }
    return done.map([hasChanged] { return hasChanged; });
}

} // namespace slipway
