#include "forecast/ForecastUpdater.h"

#include "core/Files.h"
#include "core/Tr.h"
#include "session/OpenBackend.h"
#include "store/Forecasts.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace slipway {

using namespace std::chrono_literals;

namespace {

constexpr Seconds largeForecastIsFreshFor = 5min;

/// A full forecast of such a queue keeps all cores busy for a minute, so it gets only the first estimate, and seldom.
bool hasLongQueue(const Snapshot &snapshot)
{
    constexpr qsizetype maxShortQueue = 500;
    return std::ranges::count(snapshot.jobs, JobState::Pending, &Job::state) > maxShortQueue;
}

Seconds forecastIsFreshFor(const Snapshot &snapshot)
{
    return snapshot.isLarge() || hasLongQueue(snapshot) ? largeForecastIsFreshFor : 15s;
}

} // namespace

ForecastUpdater::ForecastUpdater(ClusterSession &session, HistoryRepository &library, QString dataFolder)
    : QObject(&session)
    , m_session(session)
    , m_library(library)
    , m_dataFolder(std::move(dataFolder))
{
    connect(&session, &ClusterSession::snapshotChanged, this, &ForecastUpdater::look);
    if (session.snapshot())
        look();
}

void ForecastUpdater::look()
{
    const SnapshotPtr snapshot = m_session.snapshot();
    // No view has wanted this one renewed, and it takes much memory.
    if (m_requested && m_requested->isLarge && !m_isBusy && ageOfRequest() > 2 * largeForecastIsFreshFor) {
        m_forecast = nullptr;
        m_requested.reset();
    }
    if (m_session.source().provenance() != Provenance::Live || m_session.isHidden())
        return;
    if (m_nextSaving.hasExpired() && !snapshot->clusterReadAt) {
        m_nextSaving.setRemainingTime(snapshot->isLarge() ? Seconds(10min) : 0s);
        m_saver.post(
            [snapshot, path = lastSnapshotPath(m_dataFolder, m_session.source())] {
                makePrivateFolder(QFileInfo(path).path());
                return saveSnapshot(*snapshot, path);
            },
            this, [](const Result<> &) {}); // Without it only planning offline is lost, which then says so.
    }
    // A long queue takes all cores for seconds, which nobody has asked for.
    const auto isNew = [&](const Job &job) {
        return job.state == JobState::Pending && job.user == snapshot->user && !m_recorded.contains(job.id);
    };
    const bool mayRenew = !hasLongQueue(*snapshot) || ageOfRequest() > largeForecastIsFreshFor;
    if (!snapshot->isLarge() && mayRenew && std::ranges::any_of(snapshot->jobs, isNew))
        refresh();
}

Seconds ForecastUpdater::ageOfRequest() const
{
    return m_requested ? m_session.snapshot()->time - m_requested->time : Seconds::max();
}

void ForecastUpdater::want(const QString &jobId)
{
    if (waitsToBeAsked() || m_session.isHidden())
        return;
    const SnapshotPtr snapshot = m_session.snapshot();
    const auto lacksTheJob = [&] {
        return m_requested->snapshot.lock() != snapshot &&
               (!m_forecast || std::ranges::count(m_forecast->jobs, jobId, &JobLabel::id) == 0);
    };
    if (ageOfRequest() > forecastIsFreshFor(*snapshot) || lacksTheJob())
        refresh();
}

void ForecastUpdater::wantOverview()
{
    if (!waitsToBeAsked() && !m_session.isHidden() && ageOfRequest() > largeForecastIsFreshFor)
        refresh();
}

bool ForecastUpdater::waitsToBeAsked() const
{
    // A forecast of twice as many takes about as much memory again as the whole app.
    constexpr qsizetype maxJobsUnasked = 50'000;
    return !m_requested && m_session.snapshot()->jobs.size() > maxJobsUnasked;
}

void ForecastUpdater::refresh()
{
    // Polls may come faster than forecasts, so one that is under way is let finish.
    if (std::exchange(m_isBusy, true))
        return;
    const HistoryPtr history = m_library.history(m_session.source().key());
    const SnapshotPtr snapshot = m_session.snapshot();
    m_requested = {snapshot, snapshot->time, snapshot->isLarge()};
    const auto basis = std::make_shared<ForecastInput>(snapshot, history ? history : std::make_shared<History>());
    const bool isRefined = !hasLongQueue(*snapshot);
    m_work.request(
        [basis, isRefined](Effort effort, const std::stop_token &stop) {
            // A long queue is forecast only once, and so need not stay in memory meanwhile.
            return slipway::forecast(isRefined ? *basis : std::move(*basis), {}, effort, stop);
        },
        [this, isRefined](const Result<ForecastPtr> &made, Effort effort) {
            m_isBusy = made && effort == Effort::First && isRefined;
            m_forecast = made.value_or(nullptr);
            if (!m_isBusy && m_session.source().provenance() == Provenance::Live)
                record(made ? **made : Forecast{m_session.snapshot()});
            emit changed();
        },
        m_forecast && isRefined && !snapshot->isLarge() ? Effort::Full : Effort::First,
        isRefined ? Effort::Full : Effort::First);
}

void ForecastUpdater::record(const Forecast &made)
{
    const Snapshot &own = *made.snapshot;
    QList<StartForecast> forecasts;
    m_recorded.clear();
    for (const Job &job : own.jobs) {
        if (job.state != JobState::Pending || job.user != own.user)
            continue;
        m_recorded.insert(job.id);
        if (const std::optional<Estimate> start = made.waiting.value(job.id).start; start && !JobId(job.id).isTaskSet())
            forecasts.append({PastJob{job}.key(), own.time, start->likely, start->low, start->high,
                              job.extras->expectedStart, made.evidence.value(job.id)});
    }
    m_library.ask([forecasts, key = m_session.source().key()](
                      Database &database) { return saveForecasts(database, key, forecasts); },
                  this, [] {});
}

QString lastSnapshotPath(const QString &dataFolder, const ClusterSource &source)
{
    const QByteArray name =
        QCryptographicHash::hash(source.key().toUtf8(), QCryptographicHash::Sha256).toHex().left(16);
    return dataFolder + "/snapshots/" + QString::fromLatin1(name) + ".json";
}

Result<SnapshotPtr> loadLastSnapshot(const QString &dataFolder, const ClusterSource &source)
{
    const QString path = lastSnapshotPath(dataFolder, source);
    if (!QFileInfo::exists(path))
        return fail(ErrorKind::BadInput, Tr::tr("There is no snapshot of %1 yet.").arg(source.name),
                    Tr::tr("The app keeps one whenever it is connected."));
    return openBackend(ClusterSource::ofSavedOutput(path), {}).and_then(&ClusterBackend::pollCluster);
}

} // namespace slipway
