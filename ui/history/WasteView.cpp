#include "ui/history/WasteView.h"

#include "ui/history/WasteTables.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/TextTable.h"
#include "ui/widgets/WidgetFactory.h"

#include <QComboBox>
#include <QHeaderView>

namespace slipway::ui {
namespace {

/// The header is the first row, and figures start in that column.
void fill(TextTable &table, QList<QStringList> rows, int firstFigure)
{
    table.setHorizontalHeaderLabels(rows.takeFirst());
    table.setRows(rows);
    for (int column = firstFigure; column < table.columnCount(); ++column) {
        table.horizontalHeaderItem(column)->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        for (int row = 0; row < table.rowCount(); ++row)
            table.item(row, column)->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
    }
}

} // namespace

WasteView::WasteView()
    : m_grouping(choiceBox("wasteGrouping", tr("Grouping"),
                           {tr("By user"), tr("By account"), tr("By partition"), tr("By job name")}))
    , m_note(named(paragraph({}, "muted"), "wasteNote"))
    , m_groups(new TextTable("wasteGroups", QStringList(5, {}), {}, tr("Totals")))
    , m_jobs(new TextTable("wastefulJobs", QStringList(6, {}), {}, tr("The most wasteful jobs")))
{
    for (const TextTable *table : {m_groups, m_jobs}) {
        QHeaderView *header = table->horizontalHeader();
        header->setStretchLastSection(false);
        header->setMaximumSectionSize(135); // One long name must not push the figures out of view.
        header->setSectionResizeMode(table == m_groups ? 0 : 1, QHeaderView::Stretch);
    }
    QLabel *title = plainLabel(tr("The most wasteful jobs"), "caption");
    auto *grid = new QGridLayout;
    grid->setHorizontalSpacing(space::large);
    grid->addWidget(m_grouping, 0, 0, Qt::AlignLeft);
    grid->addWidget(title, 0, 1);
    grid->addWidget(m_groups, 1, 0);
    grid->addWidget(m_jobs, 1, 1);
    grid->setColumnStretch(0, 4);
    grid->setColumnStretch(1, 5);
    setLayout(column(space::small, Stretched{grid}, m_note));
    connect(m_grouping, &QComboBox::currentIndexChanged, this, &WasteView::groupingChanged);
    connect(m_groups, &QTableWidget::cellClicked, this, [this](int row) { emit groupChosen(m_groupKeys.value(row)); });
    for (const auto chosen : {&QTableWidget::cellClicked, &QTableWidget::cellActivated})
        connect(m_jobs, chosen, this, [this](int row) { emit runChosen(m_runKeys.value(row)); });
}

/// Where it is narrow, the names get the room of the figures that do not answer the question.
void WasteView::resizeEvent(QResizeEvent * /*event*/)
{
    constexpr int widthForAll = 1020;
    constexpr int coreHours = 2;
    constexpr int requested = 3;
    constexpr int peak = 4;
    for (const auto &[table, column] : {std::pair(m_groups, coreHours), {m_jobs, requested}, {m_jobs, peak}})
        table->setColumnHidden(column, width() < widthForAll);
}

Grouping WasteView::grouping() const
{
    return static_cast<Grouping>(m_grouping->currentIndex());
}

void WasteView::showRuns(const HistoryPtr &history, const RunFilter &filter)
{
    const auto gather = [history, filter, by = grouping()] {
        constexpr int maxRows = 100;
        return std::pair(totalsAround(*history, filter, by).mid(0, maxRows),
                         mostWasteful(selectRuns(*history, filter), maxRows));
    };
    m_work.request(gather, [this, history, filter, by = grouping()](const std::pair<QList<GroupTotal>, RunSet> &found) {
        m_groupKeys.clear();
        m_runKeys.clear();
        for (const GroupTotal &total : found.first)
            m_groupKeys.append(total.key);
        for (const Run &run : found.second)
            m_runKeys.append(history->keyOf(run));
        fill(*m_groups, groupRows(found.first, by), 1);
        fill(*m_jobs, wastefulRows(*history, found.second), 3);
        m_groups->clearSelection();
        if (filter.keys.contains(by))
            m_groups->selectRow(static_cast<int>(m_groupKeys.indexOf(filter.keys[by])));
        m_note->setText(
            m_groupKeys == QStringList(1, {})
                ? tr("This accounting has no such column, so all jobs are in one row.")
                : tr("Choose a row on the left to see only its jobs. Unused is the request less the peak, times the "
                     "hours run, and Used is the peak's share of the request, for jobs whose peak is exact."));
    });
}

} // namespace slipway::ui
