#include "services/plan/ForecastKeeper.h"

#include "core/Files.h"
#include "core/Tr.h"
#include "services/OpenBackend.h"
#include "store/Forecasts.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace slipway {

using namespace std::chrono_literals;

namespace {

constexpr Seconds largeForecastIsFreshFor = 5min;

} // namespace

ForecastKeeper::ForecastKeeper(ClusterSession &session, HistoryLibrary &library, QString dataFolder)
    : QObject(&session)
    , m_session(session)
    , m_library(library)
    , m_dataFolder(std::move(dataFolder))
{
    connect(&session, &ClusterSession::snapshotChanged, this, &ForecastKeeper::look);
    if (session.snapshot())
        look();
}

void ForecastKeeper::look()
{
    const SnapshotPtr snapshot = m_session.snapshot();
    // No view has wanted this one renewed, and it keeps an old queue in memory.
    if (m_requested && m_requested->isLarge() && !m_isBusy &&
        snapshot->time - m_requested->time > 2 * largeForecastIsFreshFor) {
        m_forecast = nullptr;
        m_requested = nullptr;
    }
    if (m_session.source().provenance() != Provenance::Live)
        return;
    if (m_nextSaving.hasExpired()) {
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
    if (!snapshot->isLarge() && std::ranges::any_of(snapshot->jobs, isNew))
        refresh();
}

void ForecastKeeper::want(const QString &jobId)
{
    if (waitsToBeAsked())
        return;
    const SnapshotPtr snapshot = m_session.snapshot();
    const Seconds age = m_requested ? snapshot->time - m_requested->time : Seconds::max();
    if (age > (snapshot->isLarge() ? largeForecastIsFreshFor : 15s) ||
        (snapshot != m_requested && !m_requested->findJob(jobId)))
        refresh();
}

bool ForecastKeeper::waitsToBeAsked() const
{
    // A forecast of twice as many takes about as much memory again as the whole app.
    constexpr qsizetype mostJobsUnasked = 50'000;
    return !m_requested && m_session.snapshot()->jobs.size() > mostJobsUnasked;
}

void ForecastKeeper::refresh()
{
    // Polls may come faster than forecasts, so one that is under way is let finish.
    if (std::exchange(m_isBusy, true))
        return;
    const Basis basis{m_requested = m_session.snapshot(), m_library.history(m_session.source().key())};
    m_work.request(
        [basis](Effort effort, const std::stop_token &stop) { return slipway::forecast(basis, {}, effort, stop); },
        [this](const Result<ForecastPtr> &made, Effort effort) {
            m_isBusy = made && effort == Effort::First;
            m_forecast = made.value_or(nullptr);
            if (!m_isBusy && m_session.source().provenance() == Provenance::Live)
                record(made ? **made : Forecast{m_requested});
            emit changed();
        },
        m_forecast && !basis.snapshot->isLarge() ? Effort::Full : Effort::First);
}

void ForecastKeeper::record(const Forecast &made)
{
    QList<StartForecast> forecasts;
    m_recorded.clear();
    for (const Job &job : made.snapshot->jobs) {
        if (job.state != JobState::Pending || job.user != made.snapshot->user)
            continue;
        m_recorded.insert(job.id);
        if (const std::optional<Estimate> start = made.waiting.value(job.id).start; start && !JobId(job.id).isTaskSet())
            forecasts.append(
                {PastJob{job}.key(), made.snapshot->time, start->likely, start->low, start->high, job.expectedStart});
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
    return openBackend(ClusterSource::ofSavedOutput(path), {}).and_then(&ClusterBackend::poll);
}

} // namespace slipway
