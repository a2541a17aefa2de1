#include "ui/history/RunList.h"

#include "ui/history/WasteTables.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/ElidedLabel.h"
#include "ui/widgets/TextTable.h"
#include "ui/widgets/WidgetFactory.h"

#include <QHeaderView>

namespace slipway::ui {

RunList::RunList()
    : m_title(new ElidedLabel("heading"))
    , m_advice(named(paragraph(), "advice"))
    , m_families(new TextTable("families", {tr("Name"), tr("Runs"), tr("Unused GiB-h")}, {16, 7}, tr("Jobs by name")))
    , m_runs(new TextTable("runs", {tr("Job"), tr("State"), tr("Peak")}, {}, tr("Runs")))
{
    m_families->horizontalHeader()->setStretchLastSection(false);
    m_families->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_families->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    setLayout(column(space::small, m_title, m_advice, m_families, m_runs));
    m_runs->hide();
    for (const auto chosen : {&QTableWidget::cellClicked, &QTableWidget::cellActivated}) {
        connect(m_families, chosen, this, [this](int row) { emit familyChosen(m_keys.value(row)); });
        connect(m_runs, chosen, this, [this](int row) { emit runChosen(m_keys.value(row)); });
    }
}

void RunList::resizeEvent(QResizeEvent * /*event*/)
{
    fitColumns();
}

/// Where it is narrow, or they name their users too, the names get the room of the counts.
void RunList::fitColumns()
{
    constexpr int widthForAll = 300;
    m_families->setColumnHidden(1, width() < widthForAll || !m_hasOneUser);
}

void RunList::showFamilies(const History &history, const QList<FamilyTotal> &families)
{
    const auto userOf = [&history](const FamilyTotal &total) { return history.familyOf(*total.latest).user; };
    m_hasOneUser = std::ranges::adjacent_find(families, std::not_equal_to(), userOf) == families.end();
    fitColumns();
    QList<QStringList> rows;
    m_keys.clear();
    for (const FamilyTotal &total : families) {
        m_keys.append(history.keyOf(*total.latest));
        rows.append({history.familyOf(*total.latest).title() + (m_hasOneUser ? QString() : " · " + userOf(total)),
                     locale().toString(total.runs), displayHours(total.unusedGiBHours)});
    }
    m_title->setText(tr("Job names"));
    m_advice->setText(rows.isEmpty() ? tr("No name matches.") : tr("Choose one to see its runs, and what to ask for."));
    m_families->setRows(rows);
    m_runs->hide();
    m_families->show();
}

void RunList::showRuns(const History &history, const QString &title, const QStringList &advice,
                       const std::vector<const Run *> &runs)
{
    QList<QStringList> rows;
    m_keys.clear();
    for (const Run *next : runs) {
        const Run &run = *next;
        rows.append({m_keys.emplaceBack(history.keyOf(run)).id,
                     displayName(run.wasKilledForMemory ? JobState::OutOfMemory : run.state),
                     run.peakMiB ? displayPeak(*run.peakMiB, run.peakKind()) : "–"});
    }
    m_title->setText(title);
    m_advice->setText(advice.join("\n\n"));
    m_runs->setRows(rows);
    m_families->hide();
    m_runs->show();
}

} // namespace slipway::ui
