#pragma once

#include "history/HistorySummary.h"

#include <QWidget>

namespace slipway::ui {

class StatTile;

/// The headline figures of a history.
class HistoryTiles : public QWidget
{
    Q_OBJECT

public:
    HistoryTiles();

    void showSummary(const HistorySummary &summary);

private:
    StatTile *m_jobs;
    StatTile *m_memory;
    StatTile *m_cpus;
    StatTile *m_time;
    StatTile *m_unused;
};

} // namespace slipway::ui
