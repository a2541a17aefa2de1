#pragma once

#include "forecast/RefinedWork.h"
#include "wizard/Draft.h"

#include <QElapsedTimer>
#include <QWidget>

class QLabel;

namespace slipway::ui {

class ForecastFigures;

/// When the draft would start and finish, if it were submitted now.
class ForecastLine : public QWidget
{
    Q_OBJECT

public:
    enum class Planner { Offered, NotOffered };

    explicit ForecastLine(Draft &draft, Planner planner = Planner::Offered);

signals:
    void planClicked();

private:
    void follow();
    void forecastNow();

    Draft &m_draft;
    QLabel *m_status;
    ForecastFigures *m_figures;
    JobRequest m_request;               ///< Without its commands.
    const Checker *m_checker = nullptr; ///< A new one means another cluster.
    QElapsedTimer m_sinceForecast;
    QTimer m_pause;
    RefinedWork m_work;
};

} // namespace slipway::ui
