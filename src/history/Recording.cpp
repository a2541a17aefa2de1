#include "history/Recording.h"

#include "store/PastJobs.h"

namespace slipway {
namespace {

Result<> inHistory(Database &database, const ClusterSource &source, const std::function<Result<>(StoredHistory)> &work)
{
    return database.transaction([&] { return openHistory(database, source.key(), source.name).and_then(work); });
}

/// Accounting cannot tell whether the script held its memory while a step held its own. Samples can.
Result<> save(Database &database, qint64 history, QList<PastJob> jobs)
{
    for (PastJob &job : jobs) {
        const Result<std::optional<qint64>> sampled =
            (job.samples.isEmpty() ? Result<>() : saveSamples(database, history, job.key(), job.samples)).and_then([&] {
                return largestSampleMiB(database, history, job.key());
            });
        if (!sampled)
            return fail(sampled.error());
        if (*sampled > (job.peakMemoryMiB ? *job.peakMemoryMiB + overheadMiB : 0)) {
            if (!job.peakMemoryMiB)
                job.peakDoubt = PeakDoubt::Sampled;
            job.peakMemoryMiB = *sampled;
            job.peakField = "samples";
        }
    }
    return savePastJobs(database, history, jobs);
}

} // namespace

QList<PastJob> watchedJobs(const Snapshot &snapshot)
{
    QList<PastJob> jobs;
    for (const Job &job : snapshot.jobs) {
        if ((job.user != snapshot.user && !snapshot.user.isEmpty()) || !job.started || isWaiting(job.state))
            continue;
        PastJob &past = jobs.emplaceBack(PastJob{job});
        past.wasKilledForMemory = job.state == JobState::OutOfMemory;
        if (job.ended)
            past.runtime = *job.ended - *job.started;
        else
            past.peakMemoryMiB.reset();
    }
    return jobs;
}

Result<> recordWatched(Database &database, const ClusterSource &source, QList<PastJob> jobs)
{
    // A run is known by its submit time. Without that it would stay beside its own record in accounting.
    jobs.removeIf([](const PastJob &job) { return isActive(job.state) && !job.submitted; });
    return inHistory(database, source, [&](const StoredHistory &history) {
        return markUnfinishedUnknown(database, history.id).and_then([&] { return save(database, history.id, jobs); });
    });
}

Result<> recordSamples(Database &database, const ClusterSource &source,
                       const QList<std::pair<RunKey, MemorySample>> &samples)
{
    return inHistory(database, source, [&](const StoredHistory &history) {
        Result<> saved;
        for (const auto &entry : samples)
            saved = saved.and_then([&] { return saveSamples(database, history.id, entry.first, {entry.second}); });
        return saved;
    });
}

Result<> recordAccounting(Database &database, const ClusterSource &source, TimeWindow window,
                          const QList<PastJob> &jobs)
{
    return inHistory(database, source, [&](StoredHistory history) {
        // Two programs that begin an empty history at once may read windows that do not meet. Then the later counts.
        const TimeWindow known = history.synced.value_or(window);
        const bool meets = window.from <= known.until && known.from <= window.until;
        history.synced =
            meets ? TimeWindow{std::min(known.from, window.from), std::max(known.until, window.until)} : window;
        return save(database, history.id, jobs).and_then([&] { return updateHistory(database, history); });
    });
}

} // namespace slipway
