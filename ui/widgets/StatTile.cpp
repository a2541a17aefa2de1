#include "ui/widgets/StatTile.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/WidgetFactory.h"

#include <QProgressBar>

namespace slipway::ui {

StatTile::StatTile(const QString &caption, const char *tone)
    : m_figure(plainLabel({}, "figure"))
    , m_detail(plainLabel({}, "muted"))
    , m_bar(new QProgressBar)
{
    setProperty("role", "card");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_bar->setTextVisible(false);
    m_bar->setProperty("tone", tone);
    m_bar->setAccessibleName(caption);
    QSizePolicy keepsRoom = m_bar->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    m_bar->setSizePolicy(keepsRoom);
    m_detail->setAlignment(Qt::AlignBottom);
    m_detail->setContentsMargins(0, 0, 0, 3);
    setLayout(column(0, plainLabel(caption, "muted"), row(space::small, m_figure, m_detail, Stretch()), m_bar));
    layout()->setContentsMargins(space::medium, space::small, space::medium, space::medium);
}

void StatTile::setFigure(const QString &figure, const QString &detail, std::optional<double> share)
{
    m_figure->setText(figure);
    m_detail->setText(detail);
    fitDetail();
    m_bar->setVisible(share.has_value());
    m_bar->setValue(qRound(100 * share.value_or(0)));
}

void StatTile::setExplanation(const QString &text)
{
    m_explanation = text;
    fitDetail();
}

void StatTile::resizeEvent(QResizeEvent * /*event*/)
{
    fitDetail();
}

/// Where there is no room for it, it goes into the tool tip.
void StatTile::fitDetail()
{
    const bool fits = m_figure->sizeHint().width() + space::small + m_detail->sizeHint().width() <=
                      contentsRect().width() - 2 * space::medium;
    m_detail->setVisible(fits);
    const QString tip = ((fits ? QString() : m_detail->text()) + '\n' + m_explanation).trimmed();
    setToolTip(tip.isEmpty() ? tip : plainToolTip(tip));
}

} // namespace slipway::ui
