#include "ui/jobs/JobsPage.h"

#include "core/Files.h"
#include "core/Language.h"
#include "monitor/EarlierJobs.h"
#include "ui/dialogs/Choose.h"
#include "ui/dialogs/Confirm.h"
#include "ui/dialogs/ReplaceQuestion.h"
#include "ui/jobs/AllClustersView.h"
#include "ui/jobs/JobDetails.h"
#include "ui/jobs/JobTable.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/Notice.h"
#include "ui/widgets/Placeholder.h"
#include "ui/widgets/ProgressLine.h"
#include "ui/widgets/WidgetFactory.h"
#include "ui/widgets/WrappingRow.h"

#include <QButtonGroup>
#include <QLineEdit>
#include <QMenu>
#include <QScrollBar>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>

namespace slipway::ui {
namespace {

constexpr auto columnsKey = "jobColumns";

} // namespace

JobsPage::JobsPage(Workspace &workspace)
    : m_workspace(workspace)
    , m_whose(new QButtonGroup(this))
    , m_filter(searchField(tr("Filter"), "jobFilter"))
    , m_forget(button(tr("Delete…"), "forgetJobs"))
    , m_notice(new Notice("jobsNotice"))
    , m_table(new JobTable("jobTable"))
    , m_empty(new Placeholder("noJobs"))
    , m_details(new JobDetails(workspace))
    , m_allClusters(new AllClustersView(workspace))
    , m_results(new ProgressLine("resultsProgress"))
    , m_columns(QSettings()
                    .value(columnsKey,
                           QString("id name user state partition cpus memory gpus elapsed limit place").split(' '))
                    .toStringList())
{
    m_tableOrEmpty = stackOf({m_table, m_empty});
    QSplitter *body = split(Qt::Vertical, snugCard(m_tableOrEmpty), m_details, 1, 1);
    m_hereOrAll = stackOf({body, m_allClusters});
    setLayout(column(space::medium, makeToolBar(), m_notice, m_results, Stretched{m_hereOrAll}));
    followResults();
    showChoices();

    connect(&workspace, &Workspace::sessionChanged, this, [this] {
        m_awaitedJob.clear();
        m_table->jobs().setSnapshot(nullptr); // The other cluster's job of the same id is not the selected one.
        m_notice->hide();
    });
    connect(&workspace, &Workspace::snapshotChanged, this, &JobsPage::showSnapshot);
    connect(&workspace, &Workspace::keptChanged, this,
            [this] { m_whose->checkedId() == Earlier ? showSnapshot() : showSelection(); });
    connect(&workspace, &Workspace::anyPolled, this, &JobsPage::showChoices);
    connect(&workspace.directory(), &ClusterDirectory::changed, this, &JobsPage::showChoices);
    connect(&workspace, &Workspace::jobRequested, this, &JobsPage::revealJob);
    connect(&m_table->jobs(), &JobModel::rowsChanged, this, &JobsPage::showRows);
    connect(m_table, &JobTable::selectedJobsChanged, this, &JobsPage::showSelection);
    connect(m_empty, &Placeholder::actionClicked, this, [this] { emit m_workspace.pageRequested(Page::Submit); });

    auto *ticker = new QTimer(this);
    connect(ticker, &QTimer::timeout, this, [this] {
        if (isVisible() && m_workspace.snapshot()) {
            m_table->jobs().setNow(m_workspace.session()->clusterTime());
            m_details->tick();
        }
    });
    ticker->start(std::chrono::seconds(1));
}

QLayout *JobsPage::makeToolBar()
{
    QHBoxLayout *whose = choiceButtons(m_whose, {{tr("Mine"), "mine"},
                                                 {tr("Everyone's"), "everyone"},
                                                 {tr("Earlier"), "earlier"},
                                                 {tr("All clusters"), "allClusters"}});
    m_whose->button(Earlier)->setToolTip(tr("Your jobs that this computer has kept"));
    m_filter->setMaximumWidth(240);
    connect(m_whose, &QButtonGroup::idToggled, this, [this](int, bool isChosen) {
        if (isChosen) {
            applyFilter();
            showSnapshot();
        }
    });
    connect(m_filter, &QLineEdit::textChanged, this, &JobsPage::applyFilter);
    connect(m_forget, &QPushButton::clicked, this, &JobsPage::forget);
    QPushButton *table = button(tr("Table"), "tableMenu", "menu");
    table->setMenu(makeTableMenu());

    QHBoxLayout *bar = wrappingRow(space::small, whose, m_filter, table, Stretch(), m_forget);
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

QMenu *JobsPage::makeTableMenu()
{
    auto *menu = new QMenu(this);
    menu->addAction(tr("Export as CSV…"), this, &JobsPage::exportCsv)->setObjectName("exportJobs");
    menu->addSeparator();
    // The id always shows.
    for (int section = 1; section < m_table->jobs().columnCount(); ++section) {
        const QString name = jobColumnName(static_cast<JobColumn>(section));
        QAction *choice = menu->addAction(displayName(static_cast<JobColumn>(section)));
        choice->setObjectName("column_" + name);
        choice->setCheckable(true);
        choice->setChecked(m_columns.contains(name));
        connect(choice, &QAction::toggled, this, [this, name](bool isShown) {
            if (!m_columns.removeOne(name) && isShown)
                m_columns.append(name);
            QSettings().setValue(columnsKey, m_columns);
            showColumns();
        });
    }
    return menu;
}

void JobsPage::showEvent(QShowEvent * /*event*/)
{
    showSelection();
}

void JobsPage::hideEvent(QHideEvent * /*event*/)
{
    showSelection();
}

bool JobsPage::showsOwn() const
{
    return m_whose->checkedId() != Everyone && !m_whose->button(Mine)->isHidden();
}

void JobsPage::applyFilter()
{
    m_table->jobs().setFilter(m_whose->checkedId() != Everyone, m_filter->text());
    m_allClusters->setFilter(m_filter->text());
}

void JobsPage::showColumns()
{
    QList<JobColumn> shown{JobColumn::Id};
    for (const QString &name : std::as_const(m_columns))
        shown.append(jobColumnName.parse(name).value_or(JobColumn::Id));
    if (showsOwn())
        shown.removeAll(JobColumn::User);
    m_table->showOnly(shown);
}

void JobsPage::showSnapshot()
{
    const SnapshotPtr snapshot = m_workspace.snapshot();
    showChoices();
    m_merging.cancel();
    if (m_whose->checkedId() != Earlier || !snapshot)
        m_table->jobs().setSnapshot(snapshot);
    else
        m_merging.request([index = m_workspace.keeper()->index(), snapshot] { return earlierJobs(index, *snapshot); },
                          [this](const SnapshotPtr &earlier) { m_table->jobs().setSnapshot(earlier); });
}

void JobsPage::showChoices()
{
    const SnapshotPtr snapshot = m_workspace.snapshot();
    const bool hasUser = snapshot && !snapshot->user.isEmpty();
    const std::array isOffered{hasUser, hasUser, hasUser && m_workspace.session()->capabilities().takesJobs,
                               m_allClusters->clusters().size() > 1};
    for (int choice = Mine; choice <= AllClusters; ++choice)
        m_whose->button(choice)->setVisible(isOffered.at(choice));
    if (snapshot && m_whose->checkedId() > Everyone && !isOffered.at(m_whose->checkedId()))
        m_whose->button(Mine)->setChecked(true);
    const qsizetype unconnected = m_allClusters->unconnected().size();
    m_whose->button(AllClusters)
        ->setText(unconnected > 0 ? tr("All clusters (%L1 offline)").arg(unconnected) : tr("All clusters"));
    m_hereOrAll->setCurrentIndex(m_whose->checkedId() == AllClusters ? 1 : 0);
    m_forget->setVisible(m_whose->checkedId() == Earlier);
    for (QPushButton *action : std::as_const(m_actions))
        action->setVisible(m_whose->checkedId() <= Everyone);
    findChild<QPushButton *>("tableMenu")->setVisible(m_whose->checkedId() != AllClusters);
}

void JobsPage::followResults()
{
    connect(&m_workspace, &Workspace::resultsRequested, this,
            [this](Transfer *transfer) { askBeforeReplacing(window(), *transfer); });
    connect(&m_workspace, &Workspace::resultsProgressed, this, [this](const std::optional<CopyProgress> &progress) {
        progress ? m_results->showTransfer(*progress) : m_results->hide();
    });
    connect(&m_workspace, &Workspace::sessionChanged, m_results, &QWidget::hide);
    connect(m_results, &ProgressLine::cancelClicked, this, [this] { m_workspace.resultFetcher()->cancel(); });
}

void JobsPage::forget()
{
    QStringList ids;
    for (const Job *job : m_table->selectedJobs())
        ids.append(job->id);
    confirm(this,
            tr("Delete what this computer keeps of %Ln job(s), with the scripts? Nothing on the cluster is deleted.",
               nullptr, pluralCount(ids.size())) +
                "\n\n" + fewOf(ids),
            tr("Delete"), [ids, keeper = QPointer(m_workspace.keeper())] {
                if (keeper)
                    keeper->remove(ids);
            });
}

void JobsPage::showRows()
{
    JobModel &model = m_table->jobs();
    const bool isEmpty = model.rowCount() == 0;
    const bool canSubmit = m_workspace.session() && m_workspace.session()->capabilities().takesJobs;
    m_tableOrEmpty->setCurrentIndex(isEmpty ? 1 : 0);
    m_details->setVisible(!isEmpty);
    showColumns();
    if (!m_awaitedJob.isEmpty())
        m_empty->say(tr("Job %1 was submitted").arg(m_awaitedJob), tr("It appears here at the next refresh."));
    else if (!m_filter->text().isEmpty())
        m_empty->say(tr("No job matches the filter"), tr("Clear it to see them all."));
    else
        m_empty->say(showsOwn() ? tr("You have no jobs here yet") : tr("There are no jobs"),
                     showsOwn() ? tr("Submit one and watch it run, or choose Everyone's to see the whole queue.")
                                : QString(),
                     canSubmit ? tr("New job") : QString());

    if (const int awaited = m_awaitedJob.isEmpty() ? -1 : model.rowOf(m_awaitedJob); awaited >= 0) {
        m_table->setCurrentIndex(model.index(awaited, 0));
        m_table->selectionModel()->select(m_table->currentIndex(),
                                          QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
        m_details->selectTask(std::exchange(m_awaitedJob, {}));
    } else if (!isEmpty && !m_table->currentIndex().isValid() && m_table->verticalScrollBar()->value() == 0) {
        m_table->selectRow(0);
    }
    showSelection();
}

void JobsPage::showSelection()
{
    const Job *job = currentJob();
    QList<Job> tasks;
    for (const Job *task : job ? m_table->jobs().rows()->tasksOf(*job) : QList<const Job *>())
        tasks.append(*task);
    // A poll no longer lists the tasks that ended more than a day ago.
    if (const KeptJob *kept = tasks.isEmpty() ? nullptr : m_workspace.keeper()->index().find(tasks.first());
        kept && kept->tasks.size() > tasks.size())
        tasks = rowsOf(*kept, *m_workspace.snapshot());
    m_details->showJob(job, tasks);
    m_forget->setEnabled(job);
    for (const auto &[action, actionButton] : m_actions.asKeyValueRange())
        actionButton->setEnabled(!targetsOf(action).isEmpty());
}

void JobsPage::revealJob(const QString &jobId)
{
    const SnapshotPtr snapshot = m_workspace.snapshot();
    const Job *job = snapshot ? snapshot->findJob(jobId) : nullptr; // The planner works without a connection.
    m_filter->clear();
    const KeptJob *kept = snapshot ? m_workspace.keeper()->index().find(jobId) : nullptr;
    const bool isOld = kept && kept->hasEnded() && std::ranges::none_of(snapshot->jobs, [&jobId](const Job &each) {
                           return each.belongsTo(jobId);
                       });
    m_whose->button(job && job->user != snapshot->user ? Everyone : isOld ? Earlier : Mine)->setChecked(true);
    m_awaitedJob = jobId;
    showRows();
}

void JobsPage::exportCsv()
{
    chooseSavePath(this, tr("Export the jobs in the table"), "jobs.csv", [this](const QString &path) {
        m_exporter.post(
            [path, rows = m_table->jobs().rows()] { return writeFile(path, rows->csv()); }, this,
            [this, path](const Result<> &written) { m_notice->report(written, tr("Exported to %1.").arg(path)); });
    });
}

const Job *JobsPage::currentJob() const
{
    const QModelIndex current = m_table->currentIndex();
    return m_workspace.snapshot() && m_table->selectionModel()->isSelected(current)
               ? m_table->jobs().jobAt(current.row())
               : nullptr;
}

QStringList JobsPage::targetsOf(JobAction action) const
{
    const SnapshotPtr snapshot = m_workspace.snapshot();
    if (!snapshot || !m_workspace.session()->capabilities().takesJobs)
        return {};
    const auto applies = [action](const Job *job) { return appliesTo(action, job->state); };
    QStringList ids;
    for (const Job *job : m_table->selectedJobs()) {
        if (job->user == snapshot->user &&
            (applies(job) || std::ranges::any_of(m_table->jobs().rows()->tasksOf(*job), applies)))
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
    if (ids.size() > 1) {
        const int count = pluralCount(ids.size());
        const QStringList questions{tr("Cancel these %Ln job(s)? That cannot be undone.", nullptr, count),
                                    tr("Hold these %Ln job(s)?", nullptr, count),
                                    tr("Release these %Ln job(s)?", nullptr, count)};
        const QStringList verbs{tr("Cancel the jobs"), tr("Hold them"), tr("Release them")};
        confirm(this, questions[static_cast<int>(action)], verbs[static_cast<int>(action)], send, tr("Go back"));
    } else if (action == JobAction::Cancel) {
        confirm(this, tr("Cancel job %1? That cannot be undone.").arg(ids.first()), tr("Cancel the job"), send,
                tr("Go back"));
    } else {
        send();
    }
}

} // namespace slipway::ui
