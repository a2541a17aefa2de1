#include "apps/AppList.h"

#include "core/JobId.h"

namespace slipway {
namespace {

Launcher shellIn(const QString &jobId)
{
    return {{.title = AppList::tr("Shell in job %1").arg(jobId)}, Launcher::Kind::Shell, "apps"};
}

} // namespace

AppList::AppList(ClusterSession &session, LauncherBook book)
    : QObject(&session)
    , m_session(session)
    , m_book(std::move(book))
{}

Result<TerminalApp *> AppList::newTerminal(const LaunchOrder &order)
{
    // sshd allows ten sessions on a connection, and polls need one.
    constexpr int maxTerminals = 8;
    if (std::ranges::count_if(findChildren<TerminalApp *>(), &TerminalApp::holdsTerminal) >= maxTerminals)
        return fail(ErrorKind::Refused, tr("One connection carries at most %1 terminals.").arg(maxTerminals),
                    tr("Stop one first."));
    return new TerminalApp(m_session, order, this);
}

Result<App *> AppList::launch(const LaunchPlan &plan)
{
    const auto start = [&](auto *app) -> App * {
        app->start(plan);
        emit added(app);
        return app;
    };
    if (plan.order.needsTerminal() && m_session.source().provenance() == Provenance::Live)
        return newTerminal(plan.order).map(start);
    if (plan.order.launcher.isOnLoginNode)
        return fail(ErrorKind::Refused, tr("A simulated cluster has no login node."));
    return start(new BatchApp(m_session, plan.order, this));
}

Result<App *> AppList::visit(const Job &job, bool withDisplay)
{
    if (job.state != JobState::Running || job.user != m_session.snapshot()->user || job.isElsewhere() ||
        m_session.source().provenance() != Provenance::Live)
        return fail(ErrorKind::Refused, tr("A shell can be opened only in a job of yours that is running on the real "
                                           "cluster that you are connected to."));
    const LaunchOrder order{.launcher = shellIn(job.id), .hasDisplay = withDisplay};
    return newTerminal(order).map([&](TerminalApp *app) -> App * {
        app->visit(job);
        emit added(app);
        return app;
    });
}

void AppList::adoptTerminals()
{
    const SnapshotPtr snapshot = m_session.snapshot();
    const AppMemory memory(m_session.kept());
    QStringList ended;
    for (Remembered::Terminal terminal : memory.load().value_or(Remembered()).terminals) {
        const auto isItsJob = [&terminal](const Job &job) {
            return isActive(job.state) && JobId(job.id).withoutServer() == JobId(terminal.jobId).withoutServer();
        };
        const QList<TerminalApp *> known = findChildren<TerminalApp *>();
        if (std::ranges::count(known, terminal.key, &TerminalApp::key) > 0)
            continue;
        if (!terminal.jobId.isEmpty() && std::ranges::none_of(snapshot->jobs, isItsJob)) {
            ended.append(terminal.key);
            continue;
        }
        const Launcher *launcher = m_book.find(terminal.order.launcher.name);
        terminal.order.launcher = launcher ? *launcher : shellIn(terminal.jobId);
        auto *app = new TerminalApp(m_session, terminal.order, this);
        app->adopt(terminal);
        emit added(app);
    }
    if (!ended.isEmpty()) {
        std::ignore = memory.change([&ended](Remembered &remembered) {
            remembered.terminals.removeIf(
                [&ended](const Remembered::Terminal &kept) { return ended.contains(kept.key); });
        });
    }
}

void AppList::adoptRunning()
{
    const SnapshotPtr snapshot = m_session.snapshot();
    if (!m_session.capabilities().takesJobs)
        return;
    if (!std::exchange(m_hasAdoptedTerminals, true))
        adoptTerminals();
    for (const Job &job : snapshot->jobs) {
        if (job.user != snapshot->user || !isActive(job.state) || job.waitReason == WaitReason::Completing ||
            m_seenJobs.contains(job.id))
            continue;
        const std::optional<LaunchOrder> order = orderOfJob(m_book, job.name);
        // One that has not heard its id yet may be about to.
        const auto mayBeIts = [&job](const App *app) {
            return !app->isVisit() && app->order().jobName() == job.name &&
                   (app->jobId().isEmpty() ? !app->isOver() : JobId(app->jobId()).number() == JobId(job.id).number());
        };
        if (!order || std::ranges::any_of(apps(), mayBeIts))
            continue;
        m_seenJobs.insert(job.id);
        auto *app = new BatchApp(m_session, *order, this);
        app->adopt(job.id);
        emit added(app);
    }
}

} // namespace slipway
