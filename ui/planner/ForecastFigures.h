#pragma once

#include "forecast/JobEstimate.h"

#include <QWidget>

class QLabel;

namespace slipway::ui {

/// When a job starts and when it ends, with what that rests on one click away.
class ForecastFigures : public QWidget
{
    Q_OBJECT

public:
    ForecastFigures();

    void showEstimate(const JobEstimate &estimate, Instant now, const QString &basis);

private:
    struct Figure
    {
        QLabel *likely;
        QLabel *range;
    };

    Figure m_start;
    Figure m_end;
    QLabel *m_basis;
};

} // namespace slipway::ui
