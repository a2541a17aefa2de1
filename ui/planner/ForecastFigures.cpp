#include "ui/planner/ForecastFigures.h"

#include "forecast/ForecastText.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/WidgetFactory.h"

namespace slipway::ui {

ForecastFigures::ForecastFigures()
    : m_start(named(paragraph({}, "heading"), "forecastStart"))
    , m_end(named(paragraph({}, "heading"), "forecastEnd"))
    , m_basis(named(paragraph({}, "muted"), "forecastBasis"))
{
    QPushButton *why = button(tr("How sure is this?"), "showForecastBasis", "link");
    why->setCheckable(true);
    QHBoxLayout *figures =
        row(space::medium, Stretched{column(0, plainLabel(tr("Starts in"), "muted"), m_start, Stretch())},
            Stretched{column(0, plainLabel(tr("Ends in"), "muted"), m_end, Stretch())});
    setLayout(column(space::tight, figures, row(0, why, Stretch()), m_basis));
    m_basis->hide();
    connect(why, &QPushButton::toggled, m_basis, &QWidget::setVisible);
}

void ForecastFigures::showEstimate(const JobEstimate &estimate, Instant now, const QString &basis)
{
    m_start->setText(displayEstimate(estimate.start, now));
    m_end->setText(displayFinish(estimate, now));
    m_basis->setText(basis);
    show();
}

} // namespace slipway::ui
