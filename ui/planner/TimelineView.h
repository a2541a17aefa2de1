#pragma once

#include "planner/PlannerModel.h"

#include <QWidget>

class QButtonGroup;
class QLabel;

namespace slipway::ui {

class TimelineCanvas;

/// One likely future of the cluster, with the planned jobs in it.
class TimelineView : public QWidget
{
    Q_OBJECT

public:
    explicit TimelineView(PlannerModel &planner);

signals:
    void jobChosen(const QString &jobId);
    void drawn();

private:
    void showForecast();

    PlannerModel &m_planner;
    QButtonGroup *m_measure;
    QLabel *m_summary;
    TimelineCanvas *m_canvas;
    LatestWork m_work;
};

} // namespace slipway::ui
