#pragma once

#include "charts/ChartData.h"

#include <QWidget>

class QChartView;
class QLabel;
class QRubberBand;

namespace slipway::ui {

class ChartBackdrop;
class Legend;

/// Draws a ChartData that has been thinned, with its title, legend and note, and tells what the user points at.
class ChartCanvas : public QWidget
{
    Q_OBJECT

public:
    ChartCanvas();

    /// Gives the first lines of the tool tip of a point that is a job.
    void setChart(ChartData chart, std::function<QString(qint32 run)> describeRun);
    [[nodiscard]] const ChartData &chart() const { return m_data; }
    /// In the coordinates of plot().
    [[nodiscard]] QPoint placeOf(const ChartPoint &point) const;
    [[nodiscard]] QWidget *plot() const;

    [[nodiscard]] QByteArray png();
    [[nodiscard]] QByteArray svg();

signals:
    void runClicked(qint32 run);
    /// As positions on the axes.
    void zoomRequested(const QRectF &positions);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    using Hit = std::pair<const ChartSeries *, const ChartPoint *>;

    void draw();
    void addAxes();
    void addBars();
    void placeTicks();
    void paintOn(QPaintDevice &device);
    [[nodiscard]] Hit pointAt(QPoint place) const;
    [[nodiscard]] QString describeAt(QPoint place) const;
    [[nodiscard]] QPointF positionAt(QPointF place) const;
    void release(QPoint place);
    void zoomAround(QPointF position, double factor);

    ChartData m_data;
    std::function<QString(qint32)> m_describeRun;
    QLabel *m_title;
    QLabel *m_note;
    Legend *m_legend;
    QChartView *m_view;
    ChartBackdrop *m_backdrop;
    QRubberBand *m_band;
    std::optional<QPoint> m_pressed;
};

} // namespace slipway::ui
