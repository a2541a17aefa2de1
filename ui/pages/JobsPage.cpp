#include "ui/pages/JobsPage.h"

#include "ui/dialogs/Confirm.h"
#include "ui/models/JobModel.h"
#include "ui/pages/JobDetails.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/Basics.h"
#include "ui/widgets/Notice.h"
#include "ui/widgets/Placeholder.h"
#include "ui/widgets/StateDelegate.h"

#include <QButtonGroup>
#include <QHeaderView>
#include <QLineEdit>
#include <QScrollBar>
#include <QSplitter>
#include <QStackedWidget>
#include <QTableView>

namespace slipway::ui {

JobsPage::JobsPage(Workspace &workspace)
    : m_workspace(workspace)
    , m_model(new JobModel(this))
    , m_mine(button(tr("Mine"), "mine"))
    , m_everyone(button(tr("Everyone's"), "everyone"))
    , m_filter(new QLineEdit)
    , m_showNodes(button(tr("Show nodes"), "showNodes"))
    , m_notice(new Notice("jobsNotice"))
    , m_tableOrEmpty(new QStackedWidget)
    , m_table(new QTableView)
    , m_empty(new Placeholder("noJobs"))
    , m_details(new JobDetails(workspace))
{
    setUpTable();
    m_tableOrEmpty->addWidget(m_table);
    m_tableOrEmpty->addWidget(m_empty);
    QFrame *list = card(column(0, m_tableOrEmpty));
    list->layout()->setContentsMargins(space::small, space::tight, space::small, space::small);
    auto *splitter = new QSplitter(Qt::Vertical);
    splitter->setHandleWidth(space::medium);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(list);
    splitter->addWidget(m_details);
    splitter->setSizes({3000, 2000});
    QVBoxLayout *content = column(space::medium, makeToolBar(), m_notice, splitter);
    content->setStretchFactor(splitter, 1);
    setLayout(content);

    connect(&workspace, &Workspace::sessionChanged, this, [this] {
        m_model->setSnapshot(nullptr); // The other cluster's job of the same id is not the selected one.
        m_awaitedJob.clear();
        m_notice->hide();
    });
    connect(&workspace, &Workspace::snapshotChanged, this, &JobsPage::showSnapshot);
    connect(&workspace, &Workspace::jobRequested, this, &JobsPage::revealJob);
    connect(m_empty, &Placeholder::actionClicked, this, [this] { emit m_workspace.pageRequested(Page::Submit); });

    auto *ticker = new QTimer(this);
    connect(ticker, &QTimer::timeout, this, [this] {
        if (isVisible() && m_workspace.snapshot()) {
            m_model->setNow(m_workspace.session()->clusterTime());
            m_details->showJob(currentJob());
        }
    });
    ticker->start(std::chrono::seconds(1));
}

QLayout *JobsPage::makeToolBar()
{
    auto *whose = new QButtonGroup(this);
    for (QPushButton *choice : {m_mine, m_everyone}) {
        choice->setCheckable(true);
        whose->addButton(choice);
    }
    m_mine->setChecked(true);
    m_filter->setObjectName("jobFilter");
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setAccessibleName(tr("Filter"));
    m_filter->setClearButtonEnabled(true);
    m_filter->setMaximumWidth(240);
    connect(m_mine, &QPushButton::toggled, this, &JobsPage::applyFilter);
    connect(m_filter, &QLineEdit::textChanged, this, &JobsPage::applyFilter);
    m_showNodes->setIcon(themedIcon("cluster"));
    connect(m_showNodes, &QPushButton::clicked, this,
            [this] { emit m_workspace.nodesOfJobRequested(currentJob()->id); });

    QHBoxLayout *bar = row(space::small, m_mine, m_everyone, m_filter, Stretch(), m_showNodes);
    const auto addAction = [this, bar](JobAction action, const QString &text, const char *objectName,
                                       const char *icon) {
        QPushButton *made = m_actions[action] = button(text, objectName);
        made->setIcon(themedIcon(icon));
        connect(made, &QPushButton::clicked, this, [this, action] { act(action); });
        bar->addWidget(made);
    };
    addAction(JobAction::Hold, tr("Hold"), "hold", "pause");
    addAction(JobAction::Release, tr("Release"), "release", "play");
    addAction(JobAction::Cancel, tr("Cancel job"), "cancelJob", "cancel");
    return bar;
}

void JobsPage::setUpTable()
{
    m_table->setObjectName("jobTable");
    m_table->setAccessibleName(tr("Jobs"));
    m_table->setModel(m_model);
    m_table->setItemDelegateForColumn(JobModel::State, new StateDelegate(m_table));
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setShowGrid(false);
    m_table->setWordWrap(false);
    m_table->setTabKeyNavigation(false);
    m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->setSortingEnabled(true);
    m_table->sortByColumn(JobModel::Id, Qt::DescendingOrder);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + space::large);
    m_table->horizontalHeader()->setHighlightSections(false);
    m_table->horizontalHeader()->setStretchLastSection(true);
    // In digits' widths, for each column but the last.
    for (int section = 0; const int width : {14, 19, 10, 15, 11, 7, 10, 7, 13, 10})
        m_table->setColumnWidth(section++, width * fontMetrics().horizontalAdvance('0') + space::small);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &JobsPage::showSelection);
}

void JobsPage::showEvent(QShowEvent * /*event*/)
{
    showSelection();
}

void JobsPage::hideEvent(QHideEvent * /*event*/)
{
    showSelection();
}

void JobsPage::applyFilter()
{
    m_model->setFilter(m_mine->isChecked(), m_filter->text());
    showRows();
}

void JobsPage::showSnapshot()
{
    const SnapshotPtr snapshot = m_workspace.snapshot();
    m_model->setSnapshot(snapshot);
    for (QPushButton *choice : {m_mine, m_everyone})
        choice->setVisible(snapshot && !snapshot->user.isEmpty());
    showRows();
}

void JobsPage::showRows()
{
    const bool isEmpty = m_model->rowCount() == 0;
    const bool showsOwn = m_mine->isChecked() && !m_mine->isHidden();
    const bool canSubmit = m_workspace.session() && m_workspace.session()->capabilities().takesJobs;
    m_tableOrEmpty->setCurrentIndex(isEmpty ? 1 : 0);
    m_details->setVisible(!isEmpty);
    m_table->setColumnHidden(JobModel::User, showsOwn);
    if (!m_awaitedJob.isEmpty())
        m_empty->say(tr("Job %1 was submitted").arg(m_awaitedJob), tr("It appears here at the next refresh."));
    else if (!m_filter->text().isEmpty())
        m_empty->say(tr("No job matches the filter"), tr("Clear it to see them all."));
    else
        m_empty->say(showsOwn ? tr("You have no jobs here yet") : tr("There are no jobs"),
                     showsOwn ? tr("Submit one and watch it run, or choose Everyone's to see the whole queue.")
                              : QString(),
                     canSubmit ? tr("New job") : QString());

    if (const int awaited = m_awaitedJob.isEmpty() ? -1 : m_model->rowOf(m_awaitedJob); awaited >= 0) {
        m_awaitedJob.clear();
        m_table->setCurrentIndex(m_model->index(awaited, 0));
        m_table->selectionModel()->select(m_table->currentIndex(),
                                          QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    } else if (!isEmpty && !m_table->currentIndex().isValid() && m_table->verticalScrollBar()->value() == 0) {
        m_table->selectRow(0);
    }
    showSelection();
}

void JobsPage::showSelection()
{
    const Job *job = currentJob();
    m_details->showJob(job);
    m_showNodes->setEnabled(job && !job->hostList.isEmpty());
    for (const auto &[action, actionButton] : m_actions.asKeyValueRange())
        actionButton->setEnabled(!targetsOf(action).isEmpty());
}

void JobsPage::revealJob(const QString &jobId)
{
    const SnapshotPtr snapshot = m_workspace.snapshot();
    const Job *job = snapshot->findJob(jobId);
    m_awaitedJob = jobId;
    m_filter->clear();
    (job && job->user != snapshot->user ? m_everyone : m_mine)->setChecked(true);
    showRows();
}

const Job *JobsPage::currentJob() const
{
    const QModelIndex current = m_table->currentIndex();
    return m_workspace.snapshot() && m_table->selectionModel()->isSelected(current) ? m_model->jobAt(current.row())
                                                                                    : nullptr;
}

QStringList JobsPage::targetsOf(JobAction action) const
{
    const SnapshotPtr snapshot = m_workspace.snapshot();
    if (!snapshot || !m_workspace.session()->capabilities().takesJobs)
        return {};
    QStringList ids;
    for (const QModelIndex &index : m_table->selectionModel()->selectedRows()) {
        if (const Job *job = m_model->jobAt(index.row());
            job && job->user == snapshot->user && appliesTo(action, job->state))
            ids.append(job->id);
    }
    return ids;
}

void JobsPage::act(JobAction action)
{
    const QStringList ids = targetsOf(action);
    const auto send = [this, action, ids, session = QPointer(m_workspace.session())] {
        m_notice->hide();
        if (!session)
            return;
        session->control(action, ids, this, [this](const Result<> &done) {
            if (!done)
                m_notice->say(done.error());
        });
    };
    if (action != JobAction::Cancel)
        send();
    else if (ids.size() == 1)
        confirm(this, tr("Cancel job %1? That cannot be undone.").arg(ids.first()), tr("Cancel the job"), send);
    else
        confirm(this, tr("Cancel these %1 jobs? That cannot be undone.").arg(ids.size()), tr("Cancel the jobs"), send);
}

} // namespace slipway::ui
