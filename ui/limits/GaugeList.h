#pragma once

#include "monitor/LimitsOverview.h"

#include <QWidget>

class QGridLayout;

namespace slipway::ui {

/// Limits as bars of used against allowed. Rows are reused, so a refresh does not disturb a selection in them.
class GaugeList : public QWidget
{
    Q_OBJECT

public:
    GaugeList();

    void setGauges(const QList<LimitsOverview::Gauge> &gauges);

private:
    enum Column { Title, Owner, Bar, Figure, Detail, ColumnCount };

    QGridLayout *m_grid;
};

} // namespace slipway::ui
