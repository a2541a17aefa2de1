#include "ui/MainWindow.h"

#include "ui/Notifier.h"
#include "ui/TopBar.h"
#include "ui/apps/AppsPage.h"
#include "ui/history/HistoryPage.h"
#include "ui/pages/ClusterPage.h"
#include "ui/pages/FilesPage.h"
#include "ui/pages/JobsPage.h"
#include "ui/planner/PlannerPage.h"
#include "ui/widgets/Basics.h"
#include "ui/widgets/Notice.h"
#include "ui/widgets/Placeholder.h"
#include "ui/wizard/SubmitPage.h"

#include <QActionGroup>
#include <QApplication>
#include <QButtonGroup>
#include <QMenu>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>

namespace slipway::ui {

MainWindow::MainWindow(Workspace &workspace)
    : m_workspace(workspace)
    , m_navigation(new QButtonGroup(this))
    , m_pages(new QStackedWidget)
    , m_waiting(new Placeholder("waiting"))
    , m_connectionNotice(new Notice("connectionNotice", false))
    , m_eventNotice(new Notice("eventNotice"))
{
    setWindowTitle("Slipway");
    setWindowIcon(themedIcon("slipway"));
    // In the order of Page.
    m_pages->addWidget(new ClusterPage(workspace));
    m_pages->addWidget(new JobsPage(workspace));
    m_pages->addWidget(new SubmitPage(workspace));
    auto *history = new HistoryPage(workspace);
    connect(history, &HistoryPage::filled, this, &MainWindow::pageFilled);
    m_pages->addWidget(history);
    auto *planner = new PlannerPage(workspace);
    connect(planner, &PlannerPage::filled, this, &MainWindow::pageFilled);
    m_pages->addWidget(planner);
    m_pages->addWidget(new AppsPage(workspace));
    m_pages->addWidget(new FilesPage(workspace));
    m_pages->addWidget(m_waiting);

    auto *topBar = new TopBar(workspace);
    addAppearanceMenu(topBar->menu());
    addNotifications(topBar->menu());
    QVBoxLayout *content = column(space::medium, m_connectionNotice, m_eventNotice, m_pages);
    content->setContentsMargins(space::large, space::large, space::large, space::large);
    content->setStretchFactor(m_pages, 1);
    auto *central = new QWidget;
    central->setLayout(row(0, makeSidebar(), column(0, topBar, content)));
    setCentralWidget(central);
    resize(1280, 760);

    connect(m_navigation, &QButtonGroup::idToggled, this, &MainWindow::showStatus);
    connect(m_waiting, &Placeholder::actionClicked, this, [this] {
        m_workspace.session()->refresh();
        m_waiting->say(tr("Trying again…"), {});
    });
    connect(&workspace, &Workspace::statusChanged, this, &MainWindow::showStatus);
    connect(&workspace, &Workspace::pageRequested, this, &MainWindow::showPage);
    connect(&workspace, &Workspace::jobRequested, this, [this] { showPage(Page::Jobs); });

    connect(&workspace, &Workspace::failed, m_eventNotice, qOverload<const Error &>(&Notice::say));
    connect(&workspace, &Workspace::submissionSettled, this, [this](const Settlement &settlement) {
        m_eventNotice->say(settlement.jobId ? Notice::Tone::Information : Notice::Tone::Warning, settlement.text());
    });
    showPage(Page::Cluster);
}

QWidget *MainWindow::makeSidebar()
{
    auto *logo = new QLabel;
    logo->setPixmap(windowIcon().pixmap(26));
    QHBoxLayout *brand = row(space::small, logo, plainLabel("Slipway", "title"), Stretch());
    brand->setContentsMargins(space::small, 0, 0, space::medium);
    QVBoxLayout *entries = column(space::tight, brand);
    entries->setContentsMargins(space::small, space::medium, space::small, space::medium);

    const QStringList titles{tr("Cluster"), tr("Jobs"), tr("New job"), tr("History"),
                             tr("Planner"), tr("Apps"), tr("Files")};
    for (int index = 0; index < titles.size(); ++index) {
        const QString name = pageName(static_cast<Page>(index));
        auto *entry = new QToolButton;
        entry->setObjectName(name + "Page");
        entry->setText("  " + titles[index]);
        entry->setIcon(themedIcon(name, &Colours::sidebarText));
        entry->setIconSize({20, 20});
        entry->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        entry->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        entry->setCheckable(true);
        entry->setShortcut(QKeySequence(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index)));
        m_navigation->addButton(entry, index);
        entries->addWidget(entry);
    }
    entries->addStretch();

    auto *sidebar = new QFrame;
    sidebar->setObjectName("navigation");
    sidebar->setFixedWidth(156);
    sidebar->setLayout(entries);
    return sidebar;
}

Appearance MainWindow::savedAppearance()
{
    return appearanceName.parse(QSettings().value("appearance").toString()).value_or(Appearance::System);
}

void MainWindow::addAppearanceMenu(QMenu *menu)
{
    QMenu *choices = menu->addMenu(tr("Appearance"));
    auto *group = new QActionGroup(choices);
    for (const auto &[appearance, title] :
         {std::pair(Appearance::System, tr("Follow the system")), std::pair(Appearance::Light, tr("Light")),
          std::pair(Appearance::Dark, tr("Dark"))}) {
        QAction *action = group->addAction(choices->addAction(title, this, [chosen = appearance] {
            QSettings().setValue("appearance", appearanceName(chosen));
            applyTheme(chosen);
        }));
        action->setCheckable(true);
        action->setChecked(appearance == savedAppearance());
    }
}

void MainWindow::addNotifications(QMenu *menu)
{
    static constexpr auto key = "notifications";
    QAction *isWanted =
        menu->addAction(tr("Notify me about my jobs"), this, [](bool isOn) { QSettings().setValue(key, isOn); });
    isWanted->setCheckable(true);
    isWanted->setChecked(QSettings().value(key, true).toBool());
    auto *notifier = new Notifier(this);
    connect(notifier, &Notifier::undelivered, this, [this](const QString &cluster, const QString &text) {
        constexpr int shownForMs = 20'000;
        statusBar()->showMessage(cluster + ": " + text.simplified(), shownForMs);
        statusBar()->show();
        QApplication::alert(this);
    });
    connect(statusBar(), &QStatusBar::messageChanged, this,
            [this](const QString &text) { statusBar()->setHidden(text.isEmpty()); });
    statusBar()->setSizeGripEnabled(false);
    statusBar()->hide();
    connect(&m_workspace, &Workspace::jobsChanged, this,
            [=, this](const QString &cluster, const QStringList &lines, bool whileClosed) {
                if (whileClosed)
                    m_eventNotice->say(Notice::Tone::Information, tr("Since Slipway last looked at %1").arg(cluster),
                                       lines.join('\n'));
                else if (isWanted->isChecked())
                    notifier->notify(cluster, lines.join('\n'));
            });
}

void MainWindow::showPage(Page page)
{
    m_navigation->button(static_cast<int>(page))->setChecked(true);
}

void MainWindow::openLastCluster()
{
    const auto open = [this] {
        const QList<ClusterSource> &sources = m_workspace.directory().sources();
        const auto last = std::ranges::find(sources, QSettings().value("lastCluster").toString(), &ClusterSource::key);
        m_workspace.open(last == sources.end() ? defaultSource() : *last);
    };
    connect(&m_workspace.directory(), &ClusterDirectory::changed, this, open, Qt::SingleShotConnection);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (m_workspace.session())
        QSettings().setValue("lastCluster", m_workspace.session()->source().key());
    QMainWindow::closeEvent(event);
}

void MainWindow::showStatus()
{
    const ClusterSession *session = m_workspace.session();
    const std::optional<Error> problem = session ? session->problem() : std::nullopt;
    const SnapshotPtr snapshot = m_workspace.snapshot();
    const auto page = static_cast<Page>(m_navigation->checkedId());
    const bool worksOffline = (page == Page::History || page == Page::Planner) && session;
    m_pages->setCurrentWidget(snapshot || worksOffline ? m_pages->widget(m_navigation->checkedId()) : m_waiting);
    if (!worksOffline && (snapshot || problem))
        emit pageFilled();

    if (!snapshot && problem)
        m_waiting->say(problem->message, problem->advice, tr("Try again"));
    else if (!snapshot)
        m_waiting->say(session ? tr("Opening %1…").arg(session->source().name) : tr("Opening…"),
                       tr("You can choose another cluster above at any time."));

    if (snapshot && problem) {
        const QString next =
            problem->kind == ErrorKind::Unreachable ? tr("Slipway keeps trying.") : tr("Refresh to try again.");
        m_connectionNotice->say(
            Notice::Tone::Warning, problem->message,
            (problem->advice + ' ' + tr("What you see is the last that the cluster said.") + ' ' + next).trimmed());
    } else if (snapshot && !snapshot->warnings.isEmpty()) {
        m_connectionNotice->say(Notice::Tone::Warning,
                                tr("Records that could not be read: %L1").arg(snapshot->warnings.size()),
                                snapshot->warnings.mid(0, 3).join('\n'));
    } else {
        m_connectionNotice->hide();
    }
}

} // namespace slipway::ui
