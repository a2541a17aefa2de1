#include "occupancy/OccupancyFeed.h"

#include "backend/simulated/Examples.h"
#include "store/Slices.h"

namespace slipway {

using namespace std::chrono_literals;

OccupancyFeed::OccupancyFeed(ClusterSession &session, const QString &databasePath)
    : QObject(&session)
    , m_session(session)
    , m_database(lazyDatabase(databasePath))
{
    connect(&session, &ClusterSession::snapshotChanged, this, [this] { setWanted(m_wanted); });
}

template <typename Work, typename Done>
void OccupancyFeed::onDatabase(Work work, QObject *receiver, Done done)
{
    m_worker.post(
        [this, work = std::move(work), key = m_session.source().key()] {
            return m_database().and_then([&](Database *database) { return work(*database, key); });
        },
        receiver, std::move(done));
}

void OccupancyFeed::load(Seconds span, ForecastPtr forecast, QObject *receiver,
                         ClusterSession::Callback<Result<OccupancyPtr>> done)
{
    const SnapshotPtr snapshot = m_session.snapshot();
    if (m_session.source().provenance() == Provenance::Saved) {
        const auto fold = [snapshot, span](ClusterBackend &backend) -> Result<OccupancyPtr> {
            return std::make_shared<const OccupancyMap>(
                occupancyOf(backend.pastJobs({}).value_or(QList<PastJob>()), *snapshot, span));
        };
        m_session.ask(Lane::Occupancy, fold, receiver, std::move(done));
        return;
    }
    const auto read = [snapshot, span, forecast = std::move(forecast)](Database &database, const QString &key) {
        return loadOccupancy(database, key, *snapshot, span).map([&forecast](OccupancyMap map) {
            if (forecast)
                addForecast(map, *forecast);
            return std::make_shared<const OccupancyMap>(std::move(map));
        });
    };
    onDatabase(read, receiver, std::move(done));
}

void OccupancyFeed::setWanted(Seconds span)
{
    m_wanted = span;
    const SnapshotPtr snapshot = m_session.snapshot();
    if (span == 0s || m_isReading || !m_retry.hasExpired() || m_session.source().provenance() != Provenance::Live ||
        !snapshot || snapshot->layout.nodes.isEmpty())
        return;
    m_isReading = true;
    if (m_plan) {
        readNext();
        return;
    }
    onDatabase(accountedSlices, this, [this](const Result<std::set<Instant>> &read) {
        m_plan.emplace(read.value_or(std::set<Instant>()));
        readNext();
    });
}

void OccupancyFeed::readNext()
{
    const SnapshotPtr snapshot = m_session.snapshot();
    const Instant now = snapshot->clusterReadAt.value_or(snapshot->time);
    const std::optional<TimeWindow> window =
        m_wanted > 0s && !m_session.isHidden() ? m_plan->next(now, m_wanted) : std::nullopt;
    if (!window) {
        m_isReading = false;
        return;
    }
    using Folded = std::pair<qsizetype, QList<OccupancySlice>>;
    const auto read = [snapshot, window = *window, now](ClusterBackend &backend) {
        return backend.everyonesRuns(window).and_then([&](const QList<Job> &runs) -> Result<Folded> {
            if (window.until == now && !listsEveryone(runs, *snapshot))
                return fail(ErrorKind::Refused, tr("This site's accounting does not show everyone's jobs."));
            return Folded(runs.size(), slicesOf(runs, window, *snapshot));
        });
    };
    m_session.ask(Lane::Occupancy, read, this, [this, window = *window](const Result<Folded> &folded) {
        if (folded)
            take(window, folded->first, folded->second);
        else if (folded.error().kind == ErrorKind::BadInput && m_plan->narrow())
            QTimer::singleShot(m_session.source().pace.floor, this, &OccupancyFeed::readNext);
        else
            giveUp(folded.error());
    });
}

void OccupancyFeed::take(TimeWindow window, qsizetype jobs, const QList<OccupancySlice> &slices)
{
    const auto save = [slices](Database &database, const QString &key) {
        return database.transaction([&] { return saveSlices(database, key, slices, SliceSource::Accounting); });
    };
    onDatabase(save, this, [=, this](const Result<> &saved) {
        if (!saved) {
            giveUp(saved.error());
            return;
        }
        m_problem.reset();
        m_plan->advance(window, jobs);
        const Snapshot &snapshot = *m_session.snapshot();
        m_isReading = m_wanted > 0s && m_plan->next(snapshot.clusterReadAt.value_or(snapshot.time), m_wanted);
        // Accounting is shared by all the cluster's users, so it is asked no faster than the queue.
        if (m_isReading)
            QTimer::singleShot(m_session.source().pace.floor, this, &OccupancyFeed::readNext);
        emit changed();
    });
}

void OccupancyFeed::giveUp(const Error &error)
{
    m_problem = error;
    m_isReading = false;
    m_plan->narrow();
    m_retry.setRemainingTime(error.kind == ErrorKind::Refused ? 60min : 10min);
    emit changed();
}

QString OccupancyFeed::origin() const
{
    switch (m_session.source().provenance()) {
    case Provenance::Simulated:
        return awaitsExamplePast(*m_session.snapshot()) ? tr("The earlier days are still being simulated…")
                                                        : tr("From the simulation.");
    case Provenance::Saved: return tr("From the jobs in the saved accounting.");
    case Provenance::Live: break;
    }
    if (m_problem)
        return m_problem->message + ' ' + tr("This is what Slipway saw while it was connected.");
    return m_isReading ? tr("Reading everyone's accounting, the latest first…")
                       : tr("From everyone's accounting, which does not say when a node was down.");
}

} // namespace slipway
