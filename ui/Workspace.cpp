#include "ui/Workspace.h"

#include "history/MemorySampler.h"
#include "ui/widgets/WidgetFactory.h"

#include <QScopeGuard>

#include <future>

namespace slipway::ui {

Workspace::Workspace(SessionSetup setup)
    : m_setup(std::move(setup))
    , m_directory(m_setup.databasePath)
    , m_histories(m_setup.databasePath)
{
    connect(&m_histories, &HistoryRepository::loaded, this, [this](const QString &source) {
        if (m_current && m_current->source().key() == source)
            emit historyChanged();
    });
    connect(&m_directory, &ClusterDirectory::failed, this, &Workspace::failed);
}

std::unique_ptr<ClusterSession> Workspace::makeSession(const ClusterSource &source, const QString &password) const
{
    SessionSetup setup = m_setup;
    setup.password = password;
    return std::make_unique<ClusterSession>(source, setup);
}

void Workspace::followWhileShown(QWidget *view, const std::function<void()> &update)
{
    const auto updateIfShown = [this, view, update] {
        if (view->isVisible() && snapshot())
            update();
    };
    connect(this, &Workspace::snapshotChanged, view, updateIfShown);
    filterEvents(view, QEvent::Show, [updateIfShown](QEvent &) {
        updateIfShown();
        return false;
    });
}

QList<LoadSample> Workspace::load() const
{
    return m_current ? m_current->findChild<Watcher *>()->load() : QList<LoadSample>();
}

HistoryPtr Workspace::history()
{
    return m_current ? m_histories.history(m_current->source().key()) : nullptr;
}

ClusterSession *Workspace::sessionOf(const ClusterSource &source) const
{
    const auto found = std::ranges::find(m_sessions, source, &ClusterSession::source);
    return found == m_sessions.end() ? nullptr : found->get();
}

void Workspace::open(const ClusterSource &source)
{
    if (ClusterSession *found = sessionOf(source))
        show(found);
    else
        adopt(makeSession(source));
}

void Workspace::reopen(const ClusterSource &source, std::function<Result<>(Database &)> change)
{
    // Pages always have a session, so the new one is there at once, and waits for the change.
    const auto changed = std::make_shared<std::promise<void>>();
    SessionSetup setup = m_setup;
    setup.open = [open = m_setup.open, ready = changed->get_future().share()](const ClusterSource &opened,
                                                                              const BackendContext &context) {
        ready.wait();
        return open(opened, context);
    };
    adopt(std::make_unique<ClusterSession>(source, setup));
    const auto work = [changed, change = std::move(change)](Database &database) {
        const auto release = qScopeGuard([&changed] { changed->set_value(); });
        return change ? change(database) : Result<>();
    };
    m_histories.ask(work, this, [this, key = source.key()] { m_histories.reload(key); });
    m_directory.reload();
}

void Workspace::watch(const ClusterSource &source)
{
    if (ClusterSession *found = sessionOf(source))
        found->refresh();
    else
        follow(makeSession(source))->setHidden(true);
}

ClusterSession *Workspace::follow(std::unique_ptr<ClusterSession> session)
{
    ClusterSession *adopted = m_sessions.emplace_back(std::move(session)).get();
    const auto relayIfOnView = [this, adopted](void (Workspace::*signal)()) {
        return [this, adopted, signal] {
            if (adopted == m_current)
                emit(this->*signal)();
        };
    };
    connect(adopted, &ClusterSession::snapshotChanged, this, relayIfOnView(&Workspace::snapshotChanged));
    connect(adopted, &ClusterSession::polled, this, relayIfOnView(&Workspace::statusChanged));
    connect(adopted, &ClusterSession::polled, this, &Workspace::anyPolled);
    connect(adopted, &ClusterSession::submissionSettled, this, &Workspace::submissionSettled);
    connect(adopted, &ClusterSession::steeringFailed, this, &Workspace::failed);
    const auto *watcher = new Watcher(*adopted, m_setup.databasePath);
    const auto tell = [this, adopted](bool whileClosed) {
        return [=, this](const QList<JobEvent> &events) {
            emit jobsChanged(adopted->source().name, describeEvents(events, adopted->clusterTime()), whileClosed);
        };
    };
    connect(watcher, &Watcher::happened, this, tell(false));
    connect(watcher, &Watcher::happenedWhileAway, this, tell(true));
    connect(watcher, &Watcher::loadChanged, this, relayIfOnView(&Workspace::loadChanged));
    connect(watcher, &Watcher::pastChanged, this, relayIfOnView(&Workspace::pastChanged));
    connect(new OccupancyFeed(*adopted, m_setup.databasePath), &OccupancyFeed::changed, this,
            relayIfOnView(&Workspace::pastChanged));
    const auto *sync = new HistorySync(*adopted, m_histories);
    connect(sync, &HistorySync::statusChanged, this, relayIfOnView(&Workspace::syncChanged));
    connect(new MemorySampler(*adopted, m_histories), &MemorySampler::sampled, this,
            relayIfOnView(&Workspace::memorySampled));
    connect(new ForecastUpdater(*adopted, m_histories, dataFolder()), &ForecastUpdater::changed, this,
            relayIfOnView(&Workspace::forecastChanged));
    keepJobsOf(*adopted);
    return adopted;
}

void Workspace::keepJobsOf(ClusterSession &session)
{
    auto *jobKeeper = new JobKeeper(session);
    connect(jobKeeper, &JobKeeper::failed, this, &Workspace::failed);
    connect(jobKeeper, &JobKeeper::changed, this, [this, &session] {
        if (&session == m_current)
            emit keptChanged();
    });
    const auto *fetcher = new ResultFetcher(session, *jobKeeper);
    connect(fetcher, &ResultFetcher::started, this, &Workspace::resultsRequested);
    connect(fetcher, &ResultFetcher::progressed, this, [this, &session](const CopyProgress &progress) {
        if (&session == m_current)
            emit resultsProgressed(progress);
    });
    connect(fetcher, &ResultFetcher::finished, this,
            [this](const QString &summary, const std::optional<Error> &problem) {
                emit resultsProgressed({});
                emit informed(summary, problem ? problem->fullText() : QString(), problem.has_value());
            });
}

void Workspace::adopt(std::unique_ptr<ClusterSession> session)
{
    ClusterSession *adopted = follow(std::move(session));
    show(adopted);

    // A connection that was added again has new settings, and the old session must not go on polling.
    std::erase_if(m_sessions, [adopted](const auto &other) {
        return other.get() != adopted && other->source().kind == adopted->source().kind &&
               other->source().path == adopted->source().path && other->source().name == adopted->source().name;
    });
}

void Workspace::close(const ClusterSource &source)
{
    std::erase_if(m_sessions,
                  [&](const auto &session) { return session.get() != m_current && session->source() == source; });
}

QStringList Workspace::lossesOnQuitting()
{
    QStringList losses;
    for (const std::unique_ptr<ClusterSession> &session : m_sessions) {
        for (const QString &activity : session->activities())
            losses.append(tr("%1: %2").arg(session->source().name, activity));
    }
    emit aboutToQuit(losses);
    return losses;
}

void Workspace::setMinimised(bool isMinimised)
{
    m_isMinimised = isMinimised;
    for (const std::unique_ptr<ClusterSession> &session : m_sessions)
        session->setHidden(isMinimised || session.get() != m_current);
}

void Workspace::show(ClusterSession *session)
{
    const ClusterSession *previous = std::exchange(m_current, session);
    if (previous == session)
        return;
    setMinimised(m_isMinimised);
    emit sessionChanged();
    emit snapshotChanged();
    emit statusChanged();
    emit loadChanged();
    if (previous && previous->source().provenance() != Provenance::Live)
        std::erase_if(m_sessions, [previous](const auto &open) { return open.get() == previous; });
}

} // namespace slipway::ui
