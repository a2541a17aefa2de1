#pragma once

#include "charts/ChartData.h"
#include "ui/widgets/Legend.h"

#include <QPen>

class QAbstractAxis;
class QChartView;

/// What all of Slipway's charts have in common.
namespace slipway::ui {

/// Without a frame, a background or a legend of Qt's.
QChartView *makeChartView();
void styleAxis(QAbstractAxis *axis, const QFont &font, bool hasGrid);

/// `index` is the series' position in its chart.
QColor colourOf(const ChartSeries &series, qsizetype index);
QPen penOf(const ChartSeries &series, qsizetype index);
Legend::Entry lineEntry(const QString &caption, const QPen &pen);
Legend::Entry legendEntry(const ChartSeries &series, qsizetype index);

} // namespace slipway::ui
