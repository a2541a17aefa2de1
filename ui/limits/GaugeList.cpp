#include "ui/limits/GaugeList.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/WidgetFactory.h"

#include <QGridLayout>
#include <QProgressBar>

namespace slipway::ui {

GaugeList::GaugeList()
    : m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins({});
    m_grid->setHorizontalSpacing(space::large);
    m_grid->setVerticalSpacing(space::small);
    m_grid->setColumnStretch(Bar, 2);
    m_grid->setColumnStretch(Detail, 3);
}

void GaugeList::setGauges(const QList<LimitsOverview::Gauge> &gauges)
{
    constexpr int steps = 1000;
    for (int row = m_grid->count() / ColumnCount; row < gauges.size(); ++row) {
        auto *bar = new QProgressBar;
        bar->setTextVisible(false);
        bar->setMaximum(steps);
        m_grid->addWidget(plainLabel(), row, Title);
        m_grid->addWidget(plainLabel({}, "muted"), row, Owner);
        m_grid->addWidget(bar, row, Bar);
        m_grid->addWidget(plainLabel(), row, Figure, Qt::AlignRight);
        m_grid->addWidget(paragraph({}, "muted"), row, Detail);
    }
    while (m_grid->count() > ColumnCount * gauges.size())
        delete m_grid->itemAt(m_grid->count() - 1)->widget();

    for (int row = 0; const auto &[title, owner, figure, share, detail] : gauges) {
        const auto at = [this, row](Column column) { return m_grid->itemAtPosition(row, column)->widget(); };
        for (const auto &[column, text] : {std::pair(Title, title), {Owner, owner}, {Figure, figure}, {Detail, detail}})
            static_cast<QLabel *>(at(column))->setText(text);
        auto *bar = static_cast<QProgressBar *>(at(Bar));
        bar->setValue(qRound(steps * share.value_or(0)));
        bar->setAccessibleName(title);
        bar->setVisible(share.has_value());
        for (const Column column : {Bar, Figure})
            setTone(at(column), share >= 1 ? "warning" : "");
        ++row;
    }
}

} // namespace slipway::ui
