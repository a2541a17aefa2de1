#pragma once

#include "async/LatestWork.h"
#include "ui/Workspace.h"

#include <QWidget>

namespace slipway {
struct LimitsOverview;
}

namespace slipway::ui {

class Facts;
class GaugeList;
class Notice;

/// What the user may use, and how much of it is taken. It follows the cluster only while it is on view.
class LimitsPage : public QWidget
{
    Q_OBJECT

public:
    explicit LimitsPage(Workspace &workspace);

private:
    void showSnapshot();
    void showOverview(const LimitsOverview &overview);

    Workspace &m_workspace;
    Notice *m_hidden;
    Notice *m_none;
    GaugeList *m_gauges;
    Facts *m_rules;
    Facts *m_partitions;
    Facts *m_holdings;
    Facts *m_priority;
    Facts *m_preemption;
    Facts *m_reservations;
    LatestWork m_work;
};

} // namespace slipway::ui
