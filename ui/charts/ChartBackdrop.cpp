#include "ui/charts/ChartBackdrop.h"

#include "core/Tr.h"
#include "ui/charts/ChartStyle.h"
#include "ui/theme/Theme.h"

#include <QChart>
#include <QPainter>

namespace slipway::ui {
namespace {

QColor shadeOf(qsizetype step)
{
    return blend(colours().empty, colours().full, (static_cast<double>(step) + 0.7) / (ChartGrid::shades - 0.3));
}

} // namespace

ChartBackdrop::ChartBackdrop(QChart &chart, const ChartData &data)
    : QGraphicsItem(&chart)
    , m_chart(chart)
    , m_data(data)
{
    // Qt Charts has its grid lines at 2 and its series at 4.
    setZValue(2.5);
}

QList<Legend::Entry> ChartBackdrop::legend() const
{
    if (!m_data.grid)
        return {};
    QList<Legend::Entry> entries{{Tr::tr("%1, from").arg(m_data.grid->scale.title)}};
    for (const double least : m_data.grid->thresholds()) {
        entries.append({m_data.grid->scale.describe(least),
                        [colour = shadeOf(entries.size() - 1)](QPainter &painter, const QRect &rect) {
                            painter.fillRect(rect, colour);
                        }});
    }
    return entries;
}

void ChartBackdrop::refresh()
{
    prepareGeometryChange();
    m_area = m_chart.plotArea();
}

QPointF ChartBackdrop::placeOf(QPointF position) const
{
    return {m_area.left() + m_area.width() * (position.x() - m_data.x.low) / (m_data.x.high - m_data.x.low),
            m_area.bottom() - m_area.height() * (position.y() - m_data.y.low) / (m_data.y.high - m_data.y.low)};
}

void ChartBackdrop::paint(QPainter *painter, const QStyleOptionGraphicsItem * /*option*/, QWidget * /*widget*/)
{
    painter->save();
    painter->setClipRect(m_area);
    painter->setPen(Qt::NoPen);
    for (qsizetype index = 0; index < m_data.series.size(); ++index) {
        const ChartSeries &series = m_data.series[index];
        if (series.shape != ChartSeries::Shape::Area)
            continue;
        QPolygonF outline;
        for (const ChartPoint &point : series.points)
            outline.append(placeOf({m_data.x.positionOf(point.x), m_data.y.positionOf(point.y)}));
        painter->setBrush(colourOf(series, index));
        painter->drawPolygon(outline);
    }
    if (m_data.grid)
        paintGrid(*painter);
    painter->restore();
}

void ChartBackdrop::paintGrid(QPainter &painter) const
{
    const ChartGrid &grid = *m_data.grid;
    const QList<double> thresholds = grid.thresholds();
    for (std::size_t cell = 0; cell < grid.values.size(); ++cell) {
        const std::optional<double> value = grid.values[cell];
        if (!value)
            continue;
        const QRectF positions = grid.positionsOf(cell);
        painter.fillRect(
            QRectF(placeOf(positions.bottomLeft()), placeOf(positions.topRight())).adjusted(0.5, 0.5, -0.5, -0.5),
            shadeOf(std::ranges::upper_bound(thresholds, *value) - thresholds.begin() - 1));
    }
}

} // namespace slipway::ui
