#include "ui/jobs/SweepWindow.h"

#include "core/ArrayIndices.h"
#include "core/Files.h"
#include "core/Language.h"
#include "monitor/JobRows.h"
#include "ui/charts/ChartPanel.h"
#include "ui/dialogs/Choose.h"
#include "ui/dialogs/Confirm.h"
#include "ui/jobs/ChangeJobDialog.h"
#include "ui/jobs/SweepModel.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/Notice.h"
#include "ui/widgets/TextTable.h"
#include "ui/widgets/WidgetFactory.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QSettings>
#include <QSortFilterProxyModel>
#include <QSplitter>

namespace slipway::ui {
namespace {

constexpr auto labelKey = "sweepLabel";

/// Numbers come first in either order, so that the best and the worst loss are both one click away.
class NumbersFirst final : public QSortFilterProxyModel
{
public:
    using QSortFilterProxyModel::QSortFilterProxyModel;

protected:
    [[nodiscard]] bool lessThan(const QModelIndex &left, const QModelIndex &right) const override
    {
        const QVariant one = left.data(SweepModel::sortRole);
        const QVariant other = right.data(SweepModel::sortRole);
        if (one.isValid() != other.isValid())
            return one.isValid() == (sortOrder() == Qt::AscendingOrder);
        return one.isValid() ? one.toDouble() < other.toDouble() : QSortFilterProxyModel::lessThan(left, right);
    }
};

} // namespace

SweepWindow::SweepWindow(Workspace &workspace, const QString &arrayId, QWidget *parent)
    : QDialog(parent)
    , m_workspace(workspace)
    , m_follower(new SweepFollower(*workspace.session(), *workspace.keeper(), arrayId, this))
    , m_model(new SweepModel(this))
    , m_sorted(new NumbersFirst(this))
    , m_table(named(new QTableView, "sweepTable", tr("The sweep's tasks")))
    , m_failures(
          new TextTable("sweepFailures", {tr("Failed"), tr("Tasks"), tr("Cause")}, {8, 13}, tr("Failures by cause")))
    , m_chart(new ChartPanel("sweepChart"))
    , m_summary(named(paragraph({}, "heading"), "sweepSummary"))
    , m_label(named(new QLineEdit(QSettings().value(labelKey).toString()), "sweepLabel"))
    , m_against(named(new QComboBox, "sweepAgainst"))
    , m_notice(new Notice("sweepNotice"))
    , m_cancel(button(tr("Cancel the selected tasks"), "cancelTasks"))
    , m_change(button(tr("Change the waiting tasks…"), "changeTasks"))
    , m_rerun(button({}, "rerunTasks", "primary"))
{
    m_sorted->setSourceModel(m_model);
    m_table->setModel(m_sorted);
    styleTable(m_table, {});
    m_table->horizontalHeader()->setResizeContentsPrecision(100);
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_table->setSortingEnabled(true);
    m_table->sortByColumn(0, Qt::AscendingOrder);
    QWidget *below = widgetOf(row(space::medium, Stretched{snugCard(m_chart)}, Stretched{snugCard(m_failures)}));
    QPushButton *close = button(tr("Close"), "closeSweep");
    setUpDialog(this, tr("The tasks of job %1").arg(arrayId), close,
                column(space::medium, makeTopBar(), m_notice,
                       Stretched{split(Qt::Vertical, snugCard(m_table), below, 3, 2)}, makeActionBar(close)));
    for (QPushButton *action : findChildren<QPushButton *>())
        action->setAutoDefault(false);
    resizeWithinScreen(this, {1120, 760});

    connect(m_follower, &SweepFollower::changed, this, &SweepWindow::showTable);
    connect(m_follower, &SweepFollower::failed, m_notice, qOverload<const Error &>(&Notice::say));
    connect(m_chart, &ChartPanel::failed, m_notice, qOverload<const Error &>(&Notice::say));
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &SweepWindow::showActions);
    connect(m_failures, &QTableWidget::cellClicked, this, &SweepWindow::selectFailure);
    connect(m_failures, &QTableWidget::cellActivated, this, &SweepWindow::selectFailure);
    connect(m_table, &QTableView::activated, this, [this](const QModelIndex &index) {
        emit m_workspace.jobRequested(m_model->table().tasks[m_sorted->mapToSource(index).row()].job.id);
        parentWidget()->activateWindow();
    });
    connect(&workspace, &Workspace::historyChanged, m_follower,
            [this] { m_follower->setHistory(m_workspace.history()); });
    // The follower must not outlive its session.
    connect(&workspace, &Workspace::sessionChanged, this, [this] { delete this; });
    m_follower->setLabel(m_label->text().trimmed());
    m_follower->setHistory(workspace.history());
    showTable();
}

QLayout *SweepWindow::makeTopBar()
{
    QLabel *after = plainLabel(tr("&Number in the log after"));
    QLabel *against = plainLabel(tr("&Plot against"));
    after->setBuddy(m_label);
    against->setBuddy(m_against);
    m_label->setPlaceholderText("loss=");
    m_label->setMaxLength(100);
    m_label->setFixedWidth(140);
    m_against->setSizeAdjustPolicy(QComboBox::AdjustToContents);

    auto *pause = new QTimer(this);
    pause->setSingleShot(true);
    pause->setInterval(std::chrono::milliseconds(500));
    connect(m_label, &QLineEdit::textChanged, pause, qOverload<>(&QTimer::start));
    connect(pause, &QTimer::timeout, this, [this] {
        QSettings().setValue(labelKey, m_label->text());
        m_follower->setLabel(m_label->text().trimmed());
    });
    connect(m_against, &QComboBox::activated, this, &SweepWindow::showChart);
    return row(space::small, Stretched{m_summary}, after, m_label, against, m_against);
}

QLayout *SweepWindow::makeActionBar(QPushButton *close)
{
    QPushButton *save = button(tr("Export as CSV…"), "exportSweep");
    connect(save, &QPushButton::clicked, this, &SweepWindow::exportCsv);
    connect(m_cancel, &QPushButton::clicked, this, &SweepWindow::cancelSelected);
    connect(m_change, &QPushButton::clicked, this,
            [this] { (new ChangeJobDialog(m_workspace, *waitingRow(), this))->open(); });
    connect(m_rerun, &QPushButton::clicked, this, [this] {
        const SweepTable &table = m_model->table();
        emit m_workspace.rerunRequested(table.runs.last().rows.first(),
                                        keepingOnlyTasks(table.latestIndicesOf(toRunAgain())));
        accept();
    });
    return row(space::small, save, m_cancel, m_change, Stretch(), close, m_rerun);
}

QString SweepWindow::figureName() const
{
    static const QRegularExpression ending(R"([\s:=]+\z)");
    return m_label->text().remove(ending).trimmed();
}

void SweepWindow::showTable()
{
    const SweepTable &table = m_follower->table();
    m_model->setTable(table, figureName(), m_workspace.session()->clusterTime());
    for (int section = 0; section < m_model->columnCount() - 1; ++section) {
        m_table->setColumnHidden(section, section == m_model->figureColumn() && figureName().isEmpty());
        m_table->resizeColumnToContents(section);
    }
    if (m_against->count() != table.columns.size() + 1) {
        m_against->clear();
        m_against->addItems(QStringList{tr("Task")} + table.columns);
        m_against->setCurrentIndex(table.columns.isEmpty() ? 0 : 1);
    }

    QList<const Job *> jobs;
    for (const SweepTask &task : table.tasks)
        jobs.append(&task.job);
    m_summary->setText(jobs.isEmpty() ? tr("Reading the tasks…") : arrayOfTasks(jobs).reason);
    QList<QStringList> failures;
    for (const SweepFailure &failure : table.failures()) {
        std::vector<int> indices;
        for (const qsizetype position : failure.tasks)
            indices.push_back(table.tasks[position].index);
        std::ranges::sort(indices);
        failures.append({locale().toString(failure.tasks.size()), arrayLiteral(arrayOf(indices)), failure.cause});
    }
    m_failures->setRows(failures);
    m_failures->parentWidget()->setHidden(failures.isEmpty());
    showChart();
    showActions();
}

void SweepWindow::showChart()
{
    m_chart->showChart({}, [table = m_model->table(), against = m_against->currentIndex() - 1, name = figureName()] {
        return table.chart(against, name);
    });
}

QList<qsizetype> SweepWindow::selected(const std::function<bool(JobState)> &isWanted) const
{
    QList<qsizetype> positions;
    for (const QModelIndex &index : m_table->selectionModel()->selectedRows()) {
        if (const int position = m_sorted->mapToSource(index).row();
            isWanted(m_model->table().tasks[position].job.state))
            positions.append(position);
    }
    return positions;
}

QList<qsizetype> SweepWindow::toRunAgain() const
{
    QList<qsizetype> positions = selected(hasFailed);
    for (const SweepFailure &failure : positions.isEmpty() ? m_model->table().failures() : QList<SweepFailure>())
        positions += failure.tasks;
    return positions;
}

const Job *SweepWindow::waitingRow() const
{
    const Job *found = nullptr;
    for (const SweepRun &run : m_model->table().runs) {
        if (const auto waiting = std::ranges::find_if(run.rows, isWaiting, &Job::state); waiting != run.rows.end())
            found = &*waiting;
    }
    return found;
}

void SweepWindow::showActions()
{
    const QList<qsizetype> failed = toRunAgain();
    const std::size_t count = failed.isEmpty() ? 0 : m_model->table().latestIndicesOf(failed).size();
    m_rerun->setText(tr("Run the failed tasks again (%1)…").arg(count));
    m_rerun->setVisible(count > 0);
    m_cancel->setEnabled(!selected(isActive).isEmpty());
    m_change->setEnabled(waitingRow());
}

void SweepWindow::selectFailure(int row)
{
    QItemSelection selection;
    for (const qsizetype position : m_model->table().failures().value(row).tasks) {
        const QModelIndex index = m_sorted->mapFromSource(m_model->index(static_cast<int>(position), 0));
        selection.select(index, index);
    }
    m_table->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    if (!selection.isEmpty())
        m_table->scrollTo(selection.first().topLeft());
}

void SweepWindow::cancelSelected()
{
    QStringList ids;
    for (const qsizetype position : selected(isActive))
        ids.append(m_model->table().tasks[position].job.id);
    confirm(
        this, tr("Cancel %Ln task(s)? That cannot be undone.", nullptr, pluralCount(ids.size())) + "\n\n" + fewOf(ids),
        tr("Cancel the selected tasks"),
        [this, ids] {
            m_workspace.session()->control(JobAction::Cancel, ids, this, [this](const Result<> &done) {
                if (!done)
                    m_notice->say(done.error());
            });
        },
        tr("Go back"));
}

void SweepWindow::exportCsv()
{
    chooseSavePath(this, tr("Export the tasks"), "sweep.csv", [this](const QString &path) {
        m_exporter.post(
            [path, table = m_model->table(), name = figureName(), now = m_workspace.session()->clusterTime()] {
                return writeFile(path, table.csv(name, now));
            },
            this,
            [this, path](const Result<> &written) { m_notice->report(written, tr("Exported to %1.").arg(path)); });
    });
}

} // namespace slipway::ui
