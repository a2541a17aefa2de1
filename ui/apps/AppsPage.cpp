#include "ui/apps/AppsPage.h"

#include "ui/apps/AppGallery.h"
#include "ui/apps/AppView.h"
#include "ui/apps/Consent.h"
#include "ui/apps/LaunchForm.h"
#include "ui/apps/SetupView.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/Notice.h"
#include "ui/widgets/Placeholder.h"
#include "ui/widgets/WidgetFactory.h"

#include <QStackedWidget>

namespace slipway::ui {

AppsPage::AppsPage(Workspace &workspace)
    : m_workspace(workspace)
    , m_back(button(tr("‹ All apps"), "allApps", "link"))
    , m_check(button(tr("Check my set-up"), "checkSetup", "link"))
    , m_notice(new Notice("appsNotice"))
    , m_gallery(new AppGallery)
    , m_stack(stackOf({m_gallery}))
{
    setLayout(
        column(space::small, row(0, m_back, Stretch()), m_notice, Stretched{m_stack}, row(0, m_check, Stretch())));
    if (!m_book.faults.isEmpty())
        m_notice->say(m_book.faults.first());

    connect(m_back, &QPushButton::clicked, this, [this] { showWidget(nullptr); });
    connect(m_check, &QPushButton::clicked, this,
            [this] { showWidget(card(column(0, new SetupView(*m_workspace.session())))); });
    connect(m_gallery, &AppGallery::launchClicked, this, &AppsPage::launchAtOnce);
    connect(m_gallery, &AppGallery::optionsClicked, this,
            [this](const QString &launcher, const QString &preset) { showForm(orderOf(launcher, preset), preset); });
    connect(m_gallery, &AppGallery::detailsClicked, this, &AppsPage::showStarted);
    connect(m_gallery, &AppGallery::openClicked, this, [this](App *app) {
        if (qobject_cast<TerminalApp *>(app))
            showStarted(app);
        m_views[app]->open();
    });
    connect(&workspace, &Workspace::snapshotChanged, this, &AppsPage::followCluster);
    connect(&workspace, &Workspace::shellRequested, this, [this](const Job &job, bool withDisplay) {
        emit m_workspace.pageRequested(Page::Apps);
        showStarted(apps().visit(job, withDisplay));
    });
    auto *ticker = new QTimer(this);
    connect(ticker, &QTimer::timeout, this, &AppsPage::showState);
    ticker->start(std::chrono::seconds(1));
}

void AppsPage::showEvent(QShowEvent * /*event*/)
{
    followCluster();
}

void AppsPage::followCluster()
{
    if (!m_workspace.snapshot())
        return;
    // Also while hidden, so that what was left open in a browser or an editor works again.
    if (isVisible() || !m_workspace.snapshot()->isLarge())
        apps().adoptRunning();
    if (isVisible() && m_session != m_workspace.session())
        meetCluster();
}

void AppsPage::meetCluster()
{
    m_session = m_workspace.session();
    m_surroundings.reset();
    m_gallery->showLaunchers({}, {});
    auto *waiting = new Placeholder("noLaunchers");
    const bool takesJobs = m_session->capabilities().takesJobs;
    waiting->say(takesJobs ? tr("Looking at the cluster's software…") : tr("Nothing can be started on saved output"),
                 {});
    showWidget(waiting);
    if (!takesJobs)
        return;
    const auto look = [site = m_session->site(), launchers = m_book.entries](ClusterBackend &backend) {
        return Result<Surroundings>(findSurroundings(backend, site, launchers));
    };
    m_session->ask(Lane::Modules, look, this, [this, session = m_session](const Result<Surroundings> &found) {
        if (session != m_session)
            return;
        m_surroundings = found.value_or(Surroundings());
        m_gallery->showLaunchers(m_book.entries, remembered());
        if (qobject_cast<Placeholder *>(m_stack->currentWidget()))
            showWidget(nullptr);
    });
    // Those that run need not wait for a slow module system.
    if (!apps().apps().isEmpty())
        showWidget(nullptr);
}

AppList &AppsPage::apps()
{
    ClusterSession &session = *m_workspace.session();
    auto *list = session.findChild<AppList *>({}, Qt::FindDirectChildrenOnly);
    if (!list) {
        list = new AppList(session, m_book);
        connect(list, &AppList::added, this, &AppsPage::addView);
    }
    return *list;
}

void AppsPage::addView(App *app)
{
    AppView *view = m_views[app] = new AppView(m_workspace, *app);
    QFrame *frame = card(column(0, view));
    m_stack->addWidget(frame);
    connect(view, &AppView::relaunchRequested, this, &AppsPage::launch);
    connect(view, &AppView::attentionNeeded, this, [this, app] {
        if (m_stack->currentWidget() == m_gallery && &app->session() == m_session)
            showStarted(app);
    });
    connect(app, &QObject::destroyed, this, [this, app, frame] {
        m_views.remove(app);
        if (m_stack->currentWidget() == frame)
            m_stack->setCurrentWidget(m_gallery);
        delete frame;
        // Queued, since the whole session may be going.
        QMetaObject::invokeMethod(this, &AppsPage::showState, Qt::QueuedConnection);
    });
    // Those that have ended would push the launchers out of sight.
    constexpr int maxEnded = 3;
    QList<App *> ended = qobject_cast<AppList *>(app->parent())->apps();
    ended.removeIf([](const App *other) { return !other->isOver(); });
    for (App *old : ended.first(std::max<qsizetype>(ended.size() - maxEnded, 0)))
        old->deleteLater();
}

std::unique_ptr<Checker> AppsPage::makeChecker() const
{
    auto checker = std::make_unique<Checker>(*m_session->capabilities().dialect, m_session->site());
    checker->setSnapshot(m_session->snapshot());
    checker->setModules(m_surroundings.value_or(Surroundings()).modules);
    return checker;
}

Remembered AppsPage::remembered()
{
    return AppMemory(m_session->kept())
        .load()
        .map_error([this](const Error &error) { m_notice->say(error); })
        .value_or(Remembered());
}

void AppsPage::remember(const std::function<void(Remembered &)> &change)
{
    if (const Result<> stored = AppMemory(m_session->kept()).change(change); !stored)
        m_notice->say(stored.error());
    m_gallery->showLaunchers(m_book.entries, remembered());
}

Result<LaunchOrder> AppsPage::orderOf(const QString &launcher, const QString &preset)
{
    const Remembered known = remembered();
    if (const LaunchOrder *stored = known.find(launcher, preset))
        return restored(*stored, *m_book.find(launcher), m_surroundings->scratch);
    return defaultOrder(*m_book.find(launcher), *makeChecker(), m_surroundings->scratch);
}

void AppsPage::launchAtOnce(const QString &launcher, const QString &preset)
{
    const std::unique_ptr<Checker> checker = makeChecker();
    const Result<LaunchOrder> order = orderOf(launcher, preset);
    const Result<LaunchPlan> plan =
        order.and_then([&checker](const LaunchOrder &known) { return planLaunch(known, *checker); });
    // The form says what is missing or wrong.
    if (plan && !firstError(*plan, *checker))
        launch(*order);
    else
        showForm(order, preset);
}

void AppsPage::launch(const LaunchOrder &order)
{
    const Result<LaunchPlan> plan = planLaunch(order, *makeChecker());
    if (!plan)
        return m_notice->say(plan.error());
    m_notice->hide();
    consent::obtain(this, m_session->source(), order, [this, session = m_session, plan] {
        if (!session || session != m_workspace.session())
            return;
        remember([&plan](Remembered &remembered) { remembered.keep({{}, plan->order}); });
        showStarted(apps().launch(*plan));
    });
}

void AppsPage::showStarted(const Result<App *> &app)
{
    if (!app)
        return m_notice->say(app.error());
    showWidget(m_views[*app]->parentWidget());
    m_views[*app]->setFocus();
}

void AppsPage::showForm(const Result<LaunchOrder> &order, const QString &preset)
{
    if (!order)
        return m_notice->say(order.error());
    const Launcher launcher = order->launcher;
    auto *form = new LaunchForm(m_workspace, *order, m_surroundings->modules, preset);
    connect(form, &LaunchForm::launchRequested, this, &AppsPage::launch);
    connect(form, &LaunchForm::defaultsRequested, this,
            [=, this] { showForm(defaultOrder(launcher, *makeChecker(), m_surroundings->scratch)); });
    connect(form, &LaunchForm::savingRequested, this, [this](const Remembered::Preset &saved) {
        remember([&saved](Remembered &remembered) { remembered.keep(saved); });
        showForm(saved.order, saved.name);
    });
    connect(form, &LaunchForm::deletionRequested, this, [=, this] {
        remember([&](Remembered &remembered) { remembered.forget(launcher.name, preset); });
        showForm(form->order());
    });
    showWidget(card(column(0, form)));
}

void AppsPage::showState()
{
    if (!isVisible() || !m_workspace.snapshot() || m_session != m_workspace.session())
        return;
    const QWidget *current = m_stack->currentWidget();
    m_back->setVisible(current != m_gallery && !qobject_cast<const Placeholder *>(current));
    m_check->setVisible(current == m_gallery && m_session->source().provenance() == Provenance::Live);
    if (current == m_gallery)
        m_gallery->showApps(apps().apps());
    else if (auto *view = current->findChild<AppView *>())
        view->showState();
}

void AppsPage::showWidget(QWidget *widget)
{
    QWidget *old = m_stack->currentWidget();
    if (widget && m_stack->indexOf(widget) < 0)
        m_stack->addWidget(widget);
    m_stack->setCurrentWidget(widget ? widget : m_gallery);
    if (old != m_gallery && old != widget && !old->findChild<AppView *>()) {
        m_stack->removeWidget(old);
        discard(old);
    }
    showState();
}

} // namespace slipway::ui
