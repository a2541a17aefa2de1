#include "ui/apps/AppsPage.h"

#include "script/ModuleLines.h"
#include "ui/apps/AppView.h"
#include "ui/apps/Consent.h"
#include "ui/apps/LaunchForm.h"
#include "ui/apps/SetupView.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/Notice.h"
#include "ui/widgets/Placeholder.h"
#include "ui/widgets/WidgetFactory.h"

#include <QListWidget>
#include <QStackedWidget>

namespace slipway::ui {

AppsPage::AppsPage(Workspace &workspace)
    : m_workspace(workspace)
    , m_appsTitle(plainLabel(tr("Started"), "caption"))
    , m_apps(named(new QListWidget, "apps", tr("Apps that have been started")))
    , m_launchers(named(new QListWidget, "launchers", tr("Launchers")))
    , m_notice(new Notice("appsNotice"))
    , m_stack(new QStackedWidget)
{
    for (QListWidget *list : {m_apps, m_launchers})
        list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const Launcher &launcher : std::as_const(m_book.launchers))
        m_launchers->addItem(launcher.recipe.title);
    QPushButton *check = button(tr("Check my set-up"), "checkSetup");
    QFrame *side =
        card(column(space::small, m_appsTitle, m_apps, plainLabel(tr("Start"), "caption"), m_launchers, check));
    side->setFixedWidth(240);
    setLayout(row(space::medium, side, card(column(space::small, m_notice, m_stack))));
    if (!m_book.faults.isEmpty())
        m_notice->say(m_book.faults.first());

    connect(m_launchers, &QListWidget::itemSelectionChanged, this, &AppsPage::showLauncher);
    connect(m_apps, &QListWidget::currentRowChanged, this,
            [this](int row) { showApp(viewsOnThisCluster().value(row)); });
    connect(check, &QPushButton::clicked, this, [this] {
        m_launchers->clearSelection();
        showPassing(new SetupView(*m_workspace.session()));
    });
    connect(&workspace, &Workspace::snapshotChanged, this, &AppsPage::followCluster);
    auto *ticker = new QTimer(this);
    connect(ticker, &QTimer::timeout, this, [this] {
        if (!isVisible())
            return;
        if (auto *view = qobject_cast<AppView *>(m_stack->currentWidget()))
            view->showState();
        listApps();
    });
    ticker->start(std::chrono::seconds(1));
}

// A form refers to the checker, which as a member would otherwise go before it.
AppsPage::~AppsPage()
{
    delete m_passing;
}

void AppsPage::showEvent(QShowEvent * /*event*/)
{
    m_launchers->doItemsLayout(); // The first was made before the style sheet's padding applied.
    followCluster();
}

void AppsPage::followCluster()
{
    if (!m_workspace.snapshot())
        return;
    adoptRunningApps();
    // A hidden page must not keep an old queue in memory.
    if (!isVisible() && m_checker)
        m_checker->setSnapshot(share({}));
    else if (isVisible() && m_session == m_workspace.session())
        m_checker->setSnapshot(m_workspace.snapshot());
    else if (isVisible())
        meetCluster();
}

void AppsPage::meetCluster()
{
    m_session = m_workspace.session();
    delete m_passing;
    m_containerPaths = {};
    m_checker = std::make_unique<Checker>(*m_session->capabilities().dialect, m_session->site());
    m_checker->setSnapshot(m_workspace.snapshot());
    auto *waiting = new Placeholder("noLaunchers");
    const bool takesJobs = m_session->capabilities().takesJobs;
    waiting->say(takesJobs ? tr("Looking at the cluster's software…") : tr("Nothing can be started on saved output"),
                 {});
    m_launchers->setEnabled(false);
    m_launchers->clearSelection();
    showPassing(waiting);
    listApps();
    if (!takesJobs)
        return;

    using Found = std::pair<ModuleList, ContainerPaths>;
    const auto look = [site = m_session->site(),
                       launchers = m_book.launchers](ClusterBackend &backend) -> Result<Found> {
        const ModuleList modules = backend.modules().value_or(ModuleList());
        QStringList wanted;
        for (const Launcher &launcher : launchers)
            wanted += withUnknownPrerequisites(modulesFor(launcher.recipe, modules), modules);
        return Found(backend.withPrerequisites(modules, wanted).value_or(modules),
                     findContainerPaths(backend, site).value_or(ContainerPaths()));
    };
    m_session->ask(Lane::Modules, look, this, [this, session = m_session](const Result<Found> &found) {
        if (session != m_session)
            return;
        m_checker->setModules(found.value_or(Found()).first);
        m_containerPaths = found.value_or(Found()).second;
        m_launchers->setEnabled(true);
        if (const QList<AppView *> views = viewsOnThisCluster(); !views.isEmpty())
            showApp(views.last());
        else if (qobject_cast<Placeholder *>(m_stack->currentWidget()))
            m_launchers->setCurrentRow(m_session->capabilities().connection.isEmpty() ? 1 : 0,
                                       QItemSelectionModel::ClearAndSelect);
    });
}

void AppsPage::adoptRunningApps()
{
    const SnapshotPtr snapshot = m_workspace.snapshot();
    if (!m_workspace.session()->capabilities().takesJobs || (!isVisible() && snapshot->isLarge()))
        return;

    for (const Job &job : snapshot->jobs) {
        const Launcher *launcher =
            job.user == snapshot->user && isActive(job.state) ? launcherOfJob(m_book, job.name) : nullptr;
        const auto isItsView = [&job](const AppView *view) { return view->app().plan().jobName == job.name; };
        if (launcher && job.waitReason != WaitReason::Completing &&
            std::ranges::none_of(viewsOnThisCluster(), isItsView))
            addView(new App(*m_workspace.session(), {{*launcher}, job.name}));
    }
}

void AppsPage::launch(const LaunchOrder &order)
{
    // sshd allows ten sessions on a connection, and polls need one.
    constexpr int maxTerminals = 8;
    const auto hasOpenTerminal = [](const AppView *view) { return view->app().hasTerminal() && !view->app().isOver(); };
    if (order.launcher.needsTerminal() &&
        std::ranges::count_if(viewsOnThisCluster(), hasOpenTerminal) >= maxTerminals) {
        m_notice->say(Notice::Tone::Warning, tr("One connection carries at most %1 terminals.").arg(maxTerminals),
                      tr("Stop one first."));
        return;
    }
    const Result<LaunchPlan> plan = planLaunch(order, *m_checker);
    if (!plan) {
        m_notice->say(plan.error());
        return;
    }
    m_notice->hide();
    consent::obtain(this, m_session->source(), order, [this, session = m_session, plan] {
        if (!session)
            return;
        auto *app = new App(*session, *plan);
        app->start();
        showApp(addView(app));
    });
}

AppView *AppsPage::addView(App *app)
{
    auto *view = new AppView(m_workspace, *app);
    m_views.append(view);
    m_stack->addWidget(view);
    connect(view, &AppView::relaunchRequested, this, &AppsPage::launch);
    connect(app, &App::changed, this, &AppsPage::listApps);
    connect(app, &QObject::destroyed, this, [this, view] {
        const bool wasOnView = m_stack->currentWidget() == view;
        m_views.removeOne(view);
        delete view;
        // Queued, since the whole session may be going.
        QMetaObject::invokeMethod(
            this,
            [this, wasOnView] {
                listApps();
                if (wasOnView && m_launchers->isEnabled() && m_session == m_workspace.session())
                    m_launchers->setCurrentRow(std::max(m_launchers->currentRow(), 0),
                                               QItemSelectionModel::ClearAndSelect);
            },
            Qt::QueuedConnection);
    });
    listApps();
    return view;
}

QList<AppView *> AppsPage::viewsOnThisCluster() const
{
    QList<AppView *> views = m_views;
    views.removeIf([this](const AppView *view) { return &view->app().session() != m_workspace.session(); });
    return views;
}

void AppsPage::listApps()
{
    constexpr int maxRowsOnView = 4;
    const QList<AppView *> views = viewsOnThisCluster();
    const QSignalBlocker blocker(m_apps);
    while (m_apps->count() > views.size())
        delete m_apps->takeItem(0);
    for (int row = 0; row < views.size(); ++row) {
        const App &app = views[row]->app();
        (row < m_apps->count() ? m_apps->item(row) : new QListWidgetItem(m_apps))
            ->setText(app.plan().order.launcher.recipe.title + '\n' + app.status().section(" · ", 0, 0));
    }
    m_apps->setCurrentRow(static_cast<int>(views.indexOf(m_stack->currentWidget())));
    m_apps->setFixedHeight(std::min(m_apps->count(), maxRowsOnView) * std::max(m_apps->sizeHintForRow(0), 0) +
                           space::tight);
    m_apps->setHidden(views.isEmpty());
    m_appsTitle->setHidden(views.isEmpty());
}

void AppsPage::showLauncher()
{
    if (m_launchers->selectedItems().isEmpty())
        return;
    auto *form = new LaunchForm(m_book.launchers[m_launchers->row(m_launchers->selectedItems().first())], *m_checker,
                                m_containerPaths, m_session->source());
    connect(form, &LaunchForm::launchRequested, this, &AppsPage::launch);
    showPassing(form);
}

void AppsPage::showApp(AppView *view)
{
    if (!view)
        return;
    m_launchers->clearSelection();
    m_stack->setCurrentWidget(view);
    if (!m_apps->hasFocus())
        view->setFocus();
    listApps();
}

void AppsPage::showPassing(QWidget *widget)
{
    delete m_passing;
    m_passing = widget;
    m_stack->setCurrentIndex(m_stack->addWidget(widget));
    listApps();
}

} // namespace slipway::ui
