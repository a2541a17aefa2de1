#include "services/monitor/Watcher.h"

#include "services/OpenBackend.h"
#include "services/monitor/Summary.h"

namespace slipway {

struct Watcher::News
{
    QList<JobEvent> events;
    LoadSample present;
    bool isPresentStored = false;

    // Only at the first look.
    std::optional<QList<LoadSample>> storedLoad;
    std::optional<Look> lookBeforeClosing;
    QStringList unlistedJobs; ///< They were active then, and ended too long ago for a poll to list them.
};

struct Watcher::Memory
{
    std::function<Result<Database *>()> database;
    QString cluster;
    std::optional<Look> last;
    std::optional<Instant> lastStored;

    /// Watching goes on without a database. Whatever else needs one says what is wrong with it.
    News look(const Snapshot &snapshot)
    {
        const ClusterSummary summary = summarise(snapshot);
        News news{
            .present = {snapshot.time, summary.allocatedCpuShare, summary.allocatedGpuShare, summary.waiting.all}};
        Database *open = database().value_or(nullptr);
        if (!last && open) {
            news.storedLoad = loadLoadSamples(*open, cluster).value_or(QList<LoadSample>());
            last = news.lookBeforeClosing = loadLastLook(*open, cluster).value_or(std::nullopt);
        }

        QList<Job> own;
        Look now{snapshot.time};
        for (const Job &job : snapshot.jobs) {
            if (job.user == snapshot.user)
                now.states.insert(own.emplaceBack(job).id, job.state);
        }
        if (last)
            news.events = eventsSince(*last, own, snapshot.time);
        for (const QString &id : news.lookBeforeClosing.value_or(Look()).states.keys()) {
            if (!now.states.contains(id))
                news.unlistedJobs.append(JobId(id).lasting());
        }

        news.isPresentStored = !lastStored || std::chrono::abs(snapshot.time - *lastStored) >= std::chrono::minutes(1);
        if (open && news.isPresentStored && saveLoadSample(*open, cluster, news.present))
            lastStored = snapshot.time;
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
    if (m_session.source().provenance() != Provenance::Saved)
        m_worker.post([memory = m_memory, snapshot = m_session.snapshot()] { return memory->look(*snapshot); }, this,
                      [this](const News &news) { take(news); });
}

void Watcher::take(const News &news)
{
    if (news.storedLoad)
        m_load = *news.storedLoad;
    else if (m_endsInPresent)
        m_load.removeLast();
    m_load.removeIf([now = news.present.time](const LoadSample &sample) {
        return sample.time >= now || sample.time < now - loadSamplesKeptFor;
    });
    m_load.append(news.present);
    m_endsInPresent = !news.isPresentStored;
    emit loadChanged();

    const auto tell = [this, isAbsence = news.lookBeforeClosing.has_value()](const QList<JobEvent> &events) {
        if (!events.isEmpty())
            emit(this->*(isAbsence ? &Watcher::happenedWhileAway : &Watcher::happened))(events);
    };
    if (news.unlistedJobs.isEmpty()) {
        tell(news.events);
        return;
    }
    constexpr qsizetype mostLookedUp = 500;
    m_session.ask(
        [ids = news.unlistedJobs.mid(0, mostLookedUp)](ClusterBackend &backend) { return backend.finishedJobs(ids); },
        this,
        [news, tell](const Result<QList<Job>> &found) {
            QList<Job> jobs = found.value_or(QList<Job>());
            jobs.removeIf([&news](const Job &job) {
                return std::ranges::any_of(news.events,
                                           [&job](const JobEvent &event) { return event.job.id == job.id; });
            });
            tell(news.events + eventsSince(*news.lookBeforeClosing, jobs, news.present.time));
        });
}

} // namespace slipway
