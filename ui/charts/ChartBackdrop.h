#pragma once

#include "charts/ChartData.h"
#include "ui/widgets/Legend.h"

#include <QGraphicsItem>

class QChart;

namespace slipway::ui {

/// What Qt Charts has no series for, behind the others: a chart's grid of cells and its areas.
class ChartBackdrop : public QGraphicsItem
{
public:
    /// It belongs to the chart. The data must outlive it.
    ChartBackdrop(QChart &chart, const ChartData &data);

    /// The grid's shades, with their numbers.
    [[nodiscard]] QList<Legend::Entry> legend() const;
    /// Due when the data or the chart's plot area has changed.
    void refresh();

    [[nodiscard]] QRectF boundingRect() const override { return m_area; }
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

private:
    [[nodiscard]] QPointF placeOf(QPointF position) const;
    void paintGrid(QPainter &painter) const;

    const QChart &m_chart;
    const ChartData &m_data;
    QRectF m_area;
};

} // namespace slipway::ui
