#include "ui/MainWindow.h"

#include "core/Language.h"
#include "ui/MenuBar.h"
#include "ui/Preferences.h"
#include "ui/TopBar.h"
#include "ui/Welcome.h"
#include "ui/WindowState.h"
#include "ui/apps/AppsPage.h"
#include "ui/cluster/ClusterPage.h"
#include "ui/dialogs/Confirm.h"
#include "ui/files/FilesPage.h"
#include "ui/history/HistoryPage.h"
#include "ui/jobs/JobsPage.h"
#include "ui/limits/LimitsPage.h"
#include "ui/planner/PlannerPage.h"
#include "ui/system/Notifier.h"
#include "ui/widgets/Notice.h"
#include "ui/widgets/PageScroller.h"
#include "ui/widgets/Placeholder.h"
#include "ui/widgets/WidgetFactory.h"
#include "ui/wizard/SubmitPage.h"

#include <QApplication>
#include <QButtonGroup>
#include <QDropEvent>
#include <QMimeData>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTimer>

namespace slipway::ui {

MainWindow::MainWindow(Workspace &workspace)
    : m_workspace(workspace)
    , m_navigation(new QButtonGroup(this))
    , m_pages(new QStackedWidget)
    , m_waiting(new Placeholder("waiting"))
    , m_connectionNotice(new Notice("connectionNotice", false))
    , m_eventNotice(new Notice("eventNotice"))
    , m_welcome(new Welcome(workspace))
    , m_brand(plainLabel("Slipway", "title"))
    , m_news(paragraph({}))
{
    setWindowTitle("Slipway");
    setWindowIcon(themedIcon("slipway"));
    auto *topBar = new TopBar(workspace);
    auto *menus = new MenuBar(workspace, topBar->menu(), pageTitles());
    connect(menus, &MenuBar::languageChosen, this, [this] {
        m_eventNotice->say(Notice::Tone::Information, tr("The language changes when you next start Slipway."));
    });
    setMenuBar(menus);
    addNotifications();
    QVBoxLayout *content = column(space::small, m_welcome, m_connectionNotice, m_eventNotice, m_pages);
    content->setContentsMargins(space::medium, space::medium, space::medium, space::medium);
    content->setStretchFactor(m_pages, 1);
    setCentralWidget(widgetOf(row(0, makeSidebar(), column(0, topBar, content))));
    addPages();
    setAcceptDrops(true);
    restoreWindowState(*this);

    connect(m_navigation, &QButtonGroup::idToggled, this, &MainWindow::showStatus);
    connect(m_waiting, &Placeholder::actionClicked, this, [this] {
        m_workspace.session()->refresh();
        m_waiting->say(tr("Trying again…"), {});
    });
    connect(&workspace, &Workspace::statusChanged, this, &MainWindow::showStatus);
    connect(&workspace, &Workspace::pageRequested, this, &MainWindow::showPage);
    connect(&workspace, &Workspace::jobRequested, this, [this] { showPage(Page::Jobs); });

    connect(&workspace, &Workspace::failed, m_eventNotice, qOverload<const Error &>(&Notice::say));
    connect(&workspace, &Workspace::sessionChanged, this, [this] {
        if (m_eventNotice->property("tone") == "error")
            m_eventNotice->hide();
    });
    connect(&workspace, &Workspace::informed, this,
            [this](const QString &message, const QString &advice, bool isWarning) {
                m_eventNotice->say(isWarning ? Notice::Tone::Warning : Notice::Tone::Information, message, advice);
            });
    connect(&workspace, &Workspace::submissionSettled, this, [this](const SubmissionResult &settlement) {
        m_eventNotice->say(settlement.jobId ? Notice::Tone::Information : Notice::Tone::Warning, settlement.text());
    });
    showPage(Page::Cluster);
}

/// Last, since the style sheet is worked out anew for all that a widget holds whenever it gets another parent.
void MainWindow::addPages()
{
    auto *history = new HistoryPage(m_workspace);
    connect(history, &HistoryPage::filled, this, &MainWindow::pageFilled);
    auto *planner = new PlannerPage(m_workspace);
    connect(planner, &PlannerPage::filled, this, &MainWindow::pageFilled);
    // In the order of Page.
    for (QWidget *page :
         QWidgetList{new ClusterPage(m_workspace), new JobsPage(m_workspace), new SubmitPage(m_workspace), history,
                     planner, new AppsPage(m_workspace), new FilesPage(m_workspace), new LimitsPage(m_workspace)}) {
        auto *scroller = new PageScroller;
        m_pages->addWidget(scroller);
        scroller->setWidget(page);
    }
    m_pages->addWidget(m_waiting);
}

QStringList MainWindow::pageTitles()
{
    return {tr("Cluster"), tr("Jobs"), tr("New job"), tr("History"),
            tr("Planner"), tr("Apps"), tr("Files"),   tr("Limits")};
}

QWidget *MainWindow::makeSidebar()
{
    auto *logo = new QLabel;
    logo->setPixmap(windowIcon().pixmap(26));
    QHBoxLayout *brand = row(space::small, logo, m_brand, Stretch());
    brand->setContentsMargins(space::small, 0, 0, space::medium);
    QVBoxLayout *entries = column(space::tight, brand);
    entries->setContentsMargins(space::small, space::medium, space::small, space::medium);

    const QStringList titles = pageTitles();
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
        entry->setAccessibleName(titles[index]);
        m_navigation->addButton(entry, index);
        entries->addWidget(entry);
    }
    // Here it moves nothing as it comes and goes.
    m_news->setObjectName("news");
    m_news->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_news->setAlignment(Qt::AlignLeft | Qt::AlignBottom);
    m_news->setMargin(space::small);
    entries->addWidget(m_news, 1);

    auto *sidebar = new QFrame;
    sidebar->setObjectName("navigation");

    sidebar->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    sidebar->setLayout(entries);
    return sidebar;
}

/// A narrow window has only the icons of its pages.
void MainWindow::resizeEvent(QResizeEvent *event)
{
    constexpr int widthForTitles = 1200;
    const bool hasTitles = width() >= widthForTitles;
    m_brand->setVisible(hasTitles);
    m_news->setMaximumWidth(hasTitles ? QWIDGETSIZE_MAX : 0);
    m_brand->parentWidget()->setMinimumWidth(hasTitles ? 156 : 0);
    for (QAbstractButton *entry : m_navigation->buttons()) {
        static_cast<QToolButton *>(entry)->setToolButtonStyle(hasTitles ? Qt::ToolButtonTextBesideIcon
                                                                        : Qt::ToolButtonIconOnly);
        entry->setToolTip(hasTitles ? QString() : entry->accessibleName());
    }
    QMainWindow::resizeEvent(event);
}

void MainWindow::addNotifications()
{
    auto *notifier = new Notifier(this);
    auto *expiry = new QTimer(this);
    expiry->setSingleShot(true);
    connect(expiry, &QTimer::timeout, m_news, &QLabel::clear);
    connect(expiry, &QTimer::timeout, statusBar(), &QStatusBar::clearMessage);
    connect(statusBar(), &QStatusBar::messageChanged, this,
            [this](const QString &text) { statusBar()->setHidden(text.isEmpty()); });
    statusBar()->hide();
    connect(notifier, &Notifier::undelivered, this, [this, expiry](const QString &cluster, const QString &text) {
        if (m_brand->isHidden())
            statusBar()->showMessage(cluster + ": " + text.simplified());
        m_news->setText(cluster + ": " + text.section('\n', 0, 1).left(200));
        expiry->start(std::chrono::seconds(20));
        QApplication::alert(this);
    });
    connect(&m_workspace, &Workspace::jobsChanged, this,
            [=, this](const QString &cluster, const QStringList &lines, bool whileClosed) {
                if (whileClosed)
                    m_eventNotice->say(Notice::Tone::Information, tr("Since Slipway last polled %1").arg(cluster),
                                       lines.join('\n'));
                else if (preferences::wantsNotifications())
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
        m_welcome->setVisible(!QSettings().contains("lastCluster"));
    };
    connect(&m_workspace.directory(), &ClusterDirectory::changed, this, open, Qt::SingleShotConnection);
}

Page MainWindow::lastPage()
{
    return pageName.parse(QSettings().value("lastPage").toString()).value_or(Page::Cluster);
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    const QList<QUrl> urls = event->mimeData()->urls();
    if (urls.size() == 1 && urls.first().isLocalFile() && event->possibleActions().testFlag(Qt::CopyAction)) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent *event)
{
    event->setDropAction(Qt::CopyAction); // After a move, the file manager would delete the script.
    if (const QString path = event->mimeData()->urls().value(0).toLocalFile(); QFileInfo(path).isDir())
        m_workspace.open(ClusterSource::ofSavedOutput(path));
    else
        emit m_workspace.scriptFileRequested(path);
}

void MainWindow::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::WindowStateChange)
        m_workspace.setMinimised(isMinimized());
    QMainWindow::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (const QStringList losses = m_workspace.lossesOnQuitting(); !losses.isEmpty() && !m_quitsAnyway) {
        event->ignore();
        const auto quit = [this] {
            m_quitsAnyway = true;
            // Once the question has closed, since a window with an open one may refuse to.
            QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
        };
        confirm(this, tr("Quit, and lose this work?") + "\n\n" + fewOf(losses), tr("Quit anyway"), quit, tr("Cancel"));
        return;
    }
    saveWindowState(*this);
    QSettings().setValue("lastPage", pageName(static_cast<Page>(m_navigation->checkedId())));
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
        m_connectionNotice->say(Notice::Tone::Warning, problem->message,
                                (problem->advice + ' ' + tr("This is the last data received.") + ' ' + next).trimmed());
    } else if (snapshot && !snapshot->accountingProblem.isEmpty()) {
        m_connectionNotice->say(Notice::Tone::Warning, snapshot->accountingProblem);
    } else if (snapshot && snapshot->hidesLayout) {
        m_connectionNotice->say(Notice::Tone::Information,
                                tr("This site does not let users list its nodes or partitions."));
    } else if (snapshot && !snapshot->warnings.isEmpty()) {
        m_connectionNotice->say(Notice::Tone::Warning,
                                tr("%Ln record(s) could not be read", nullptr, pluralCount(snapshot->warnings.size())),
                                snapshot->warnings.mid(0, 3).join('\n'));
    } else {
        m_connectionNotice->hide();
    }
}

} // namespace slipway::ui
