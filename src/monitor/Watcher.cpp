#include "monitor/Watcher.h"

#include "monitor/NodeGroups.h"
#include "monitor/Summary.h"
#include "store/Simulations.h"
#include "store/Slices.h"

namespace slipway {

namespace {

/// All that is watched of a snapshot.
struct Digest
{
    LoadSample load;
    QList<Job> ownJobs;
    Instant time;
    OccupancySlice slice;
};

Digest digestOf(const Snapshot &snapshot)
{
    const ClusterSummary summary = summarise(snapshot);
    return {{snapshot.clusterReadAt.value_or(snapshot.time), summary.allocatedCpuShare, summary.allocatedGpuShare,
             summary.waiting.all},
            snapshot.ownJobs(),
            snapshot.time,
            sliceAt(snapshot.clusterReadAt.value_or(snapshot.time), snapshot.layout.nodes, ownNodes(snapshot))};
}

/// Only accounting says why a job was requeued, and it is asked about few.
void findPreemptions(ClusterBackend &backend, QList<JobEvent> &events)
{
    int asksLeft = 5;
    for (JobEvent &event : events) {
        if (event.kind != JobEvent::Kind::Requeued || asksLeft-- <= 0)
            continue;
        const QList<JobAttempt> attempts = backend.recordOf(event.job.id).value_or(JobRecord()).attempts;
        const auto last = std::ranges::find_if(attempts.crbegin(), attempts.crend(), &JobAttempt::mayBeFollowed);
        if (last != attempts.crend() && last->state == JobState::Preempted)
            event.kind = JobEvent::Kind::Preempted;
    }
}

} // namespace

struct Watcher::News
{
    QList<JobEvent> events;
    LoadSample present;
    bool isPresentStored = false;

    std::optional<QList<LoadSample>> storedLoad; ///< At the first look, and when a simulation has added to it.

    // Only at the first look.
    std::optional<Look> lookBeforeClosing;
    QStringList unlistedJobs; ///< They were active then, and ended too long ago for a poll to list them.
};

struct Watcher::Memory
{
    std::function<Result<Database *>()> database;
    QString cluster;
    std::optional<Look> last;
    std::optional<Instant> lastStored;
    qint64 revision = 0;

    /// Watching goes on without a database. Whatever else needs one says what is wrong with it.
    News look(const Digest &digest)
    {
        const Instant time = digest.time;
        News news{.present = digest.load};
        Database *open = database().value_or(nullptr);
        const qint64 revisionNow = open ? simulationRevision(*open, cluster).value_or(revision) : revision;
        if ((std::exchange(revision, revisionNow) != revisionNow || !last) && open)
            news.storedLoad = loadLoadSamples(*open, cluster).value_or(QList<LoadSample>());
        if (!last && open)
            last = news.lookBeforeClosing = loadLastLook(*open, cluster).value_or(std::nullopt);

        const Look now = lookAt(digest.ownJobs, time);
        if (last)
            news.events = eventsSince(*last, digest.ownJobs, time);
        const Look before = news.lookBeforeClosing.value_or(Look());
        for (const auto &[id, state] : before.states.asKeyValueRange()) {
            if (isActive(state) && !now.states.contains(id))
                news.unlistedJobs.append(JobId(id).lasting());
        }

        news.isPresentStored =
            !lastStored || std::chrono::abs(digest.load.time - *lastStored) >= std::chrono::minutes(1);
        if (open && news.isPresentStored && saveLoadSample(*open, cluster, news.present)) {
            lastStored = digest.load.time;
            std::ignore =
                open->transaction([&] { return saveSlices(*open, cluster, {digest.slice}, SliceSource::Poll); });
        }
        if (open && (news.isPresentStored || !news.events.isEmpty() || now.states != last.value_or(Look()).states))
            std::ignore = saveLastLook(*open, cluster, now);
        last = now;
        return news;
    }
};

Watcher::Watcher(ClusterSession &session, const QString &databasePath)
    : QObject(&session)
    , m_session(session)
    , m_memory(std::make_shared<Memory>(lazyDatabase(databasePath), session.source().key()))
    , m_worker([memory = m_memory] { memory->database = {}; })
{
    connect(&session, &ClusterSession::snapshotChanged, this, &Watcher::look);
    if (session.snapshot())
        look();
}

void Watcher::look()
{
    if (m_session.source().provenance() == Provenance::Saved)
        return;
    const auto remember = [this](const Digest &digest) {
        m_worker.post([memory = m_memory, digest] { return memory->look(digest); }, this,
                      [this](const News &news) { take(news); });
    };
    m_digester.post([snapshot = m_session.snapshot()] { return digestOf(*snapshot); }, this, remember);
}

void Watcher::take(const News &news)
{
    const bool isRepeat = !m_load.isEmpty() && m_load.last().time == news.present.time;
    if (news.storedLoad)
        m_load = *news.storedLoad;
    else if (m_endsInPresent)
        m_load.removeLast();
    m_load.removeIf([now = news.present.time](const LoadSample &sample) {
        return sample.time >= now || sample.time < now - loadSamplesKeptFor;
    });
    m_load.append(news.present);
    m_endsInPresent = !news.isPresentStored && (m_endsInPresent || !isRepeat);
    emit loadChanged();
    if (news.isPresentStored || news.storedLoad)
        emit pastChanged();

    const auto tell = [this, isAbsence = news.lookBeforeClosing.has_value()](const QList<JobEvent> &events) {
        if (!events.isEmpty())
            emit(this->*(isAbsence ? &Watcher::happenedWhileAway : &Watcher::happened))(events);
    };
    if (news.unlistedJobs.isEmpty() &&
        std::ranges::count(news.events, JobEvent::Kind::Requeued, &JobEvent::kind) == 0) {
        tell(news.events);
        return;
    }
    const auto complete = [news](ClusterBackend &backend) -> Result<QList<JobEvent>> {
        constexpr qsizetype maxLookedUp = 500;
        QList<JobEvent> events = news.events;
        findPreemptions(backend, events);
        if (news.unlistedJobs.isEmpty())
            return events;
        QList<Job> jobs = backend.finishedJobs(news.unlistedJobs.mid(0, maxLookedUp)).value_or(QList<Job>());
        jobs.removeIf([&events](const Job &job) {
            return std::ranges::any_of(events, [&job](const JobEvent &event) { return event.job.id == job.id; });
        });
        return events + eventsSince(*news.lookBeforeClosing, jobs, news.present.time);
    };
    m_session.ask(Lane::History, complete, this,
                  [news, tell](const Result<QList<JobEvent>> &events) { tell(events.value_or(news.events)); });
}

} // namespace slipway
