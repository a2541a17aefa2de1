#include "ui/charts/ChartStyle.h"

#include "ui/theme/Theme.h"

#include <QChartView>
#include <QGraphicsLayout>

namespace slipway::ui {

QChartView *makeChartView()
{
    auto *view = new QChartView;
    QChart *chart = view->chart();
    chart->legend()->hide();
    chart->setBackgroundVisible(false);
    chart->setMargins({});
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    view->setRenderHint(QPainter::Antialiasing);
    view->setFrameShape(QFrame::NoFrame);
    view->setStyleSheet("QChartView { background: transparent; }");
    view->setMinimumSize(200, 90);
    view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    return view;
}

void styleAxis(QAbstractAxis *axis, const QFont &font, bool hasGrid)
{
    QFont small = font;
    small.setPointSizeF(small.pointSizeF() * 0.85);
    axis->setLabelsFont(small);
    axis->setLabelsColor(colours().muted);
    axis->setTitleFont(small);
    axis->setTitleBrush(colours().muted);
    axis->setLineVisible(false);
    axis->setGridLineColor(colours().border);
    axis->setGridLineVisible(hasGrid);
}

QColor colourOf(const ChartSeries &series, qsizetype index)
{
    const Colours &scheme = colours();
    // In the order of Tone.
    const std::array tones{scheme.accent, scheme.own, scheme.muted, scheme.bad, scheme.faint, scheme.good};
    // Neighbours differ in lightness too, so that they stay apart for every eye.
    const std::array kinds{scheme.accent,
                           scheme.own,
                           blend(scheme.good, scheme.text, 0.35),
                           blend(scheme.simulated, scheme.surface, 0.45),
                           scheme.text,
                           scheme.faint};
    QColor colour = series.tone == ChartSeries::Tone::Kind ? kinds.at(index % kinds.size())
                                                           : tones.at(static_cast<std::size_t>(series.tone));
    if (series.shape == ChartSeries::Shape::Area)
        colour.setAlphaF(0.22F);
    return colour;
}

QPen penOf(const ChartSeries &series, qsizetype index)
{
    // Dashes along a jagged line are slow to draw and hard to follow, so that one is thin instead.
    constexpr std::size_t maxDashedPoints = 60;
    const bool isDashed = series.shape == ChartSeries::Shape::DashedLine;
    if ((isDashed && series.points.size() > maxDashedPoints) ||
        (series.isGuide && series.tone == ChartSeries::Tone::Doubt && !isDashed))
        return {colourOf(series, index), 1};
    return {colourOf(series, index), 2, isDashed ? Qt::DashLine : Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

Legend::Entry lineEntry(const QString &caption, const QPen &pen)
{
    return {caption, [pen](QPainter &painter, const QRect &rect) {
                painter.setPen(pen);
                painter.drawLine(rect.left(), rect.center().y() + 1, rect.right(), rect.center().y() + 1);
            }};
}

Legend::Entry legendEntry(const ChartSeries &series, qsizetype index)
{
    using enum ChartSeries::Shape;
    if (series.shape == Line || series.shape == DashedLine)
        return lineEntry(series.name, penOf(series, index));
    return {series.name,
            [shape = series.shape, colour = colourOf(series, index)](QPainter &painter, const QRect &rect) {
                const int inset = shape == Bars || shape == Area ? 1 : 3;
                const double radius = shape == Dots ? 100 : 0;
                painter.setRenderHint(QPainter::Antialiasing);
                painter.setPen(Qt::NoPen);
                painter.setBrush(colour);
                painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius, Qt::RelativeSize);
            }};
}

} // namespace slipway::ui
