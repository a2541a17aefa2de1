#pragma once

#include "monitor/Watcher.h"

#include <QWidget>

class QChartView;
class QDateTimeAxis;
class QValueAxis;

namespace slipway::ui {

class Legend;

/// How much of the cluster was allocated, and how many jobs waited, while Slipway was watching or simulating.
class LoadChart : public QWidget
{
    Q_OBJECT

public:
    LoadChart();

    void setSamples(const QList<LoadSample> &samples);

protected:
    void changeEvent(QEvent *event) override;

private:
    void plot();
    void addLines(const std::function<std::optional<double>(const LoadSample &)> &valueOf, const QPen &pen,
                  QValueAxis *axis);
    [[nodiscard]] QString describeAt(QPoint position) const;

    QList<LoadSample> m_samples;
    QChartView *m_view;
    Legend *m_legend;
    QDateTimeAxis *m_time;
    QValueAxis *m_share;
    QValueAxis *m_queue;
};

} // namespace slipway::ui
