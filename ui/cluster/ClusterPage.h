#pragma once

#include "async/LatestWork.h"
#include "ui/Workspace.h"

#include <QWidget>

namespace slipway {
struct ClusterSummary;
}

namespace slipway::ui {

class ClusterMap;
class LoadChart;
class NodePanel;
class Notice;
class PartitionTable;
class StatTile;

/// Where there is room, and where the user's jobs are. It follows the cluster only while it is on view.
class ClusterPage : public QWidget
{
    Q_OBJECT

public:
    explicit ClusterPage(Workspace &workspace);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void showSnapshot();
    void showTotals(const ClusterSummary &summary, bool knowsUser);
    void showSelectedNode();
    void showLoad();

    Workspace &m_workspace;
    Notice *m_maintenance;
    StatTile *m_cpus;
    StatTile *m_memory;
    StatTile *m_gpus;
    StatTile *m_running;
    StatTile *m_waiting;
    ClusterMap *m_map;
    NodePanel *m_panel;
    PartitionTable *m_partitions;
    LoadChart *m_chart;
    LatestWork m_work;
};

} // namespace slipway::ui
