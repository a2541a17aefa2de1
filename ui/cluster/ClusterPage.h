#pragma once

#include "async/LatestWork.h"
#include "ui/Workspace.h"

#include <QWidget>

class QStackedWidget;

namespace slipway {
struct ClusterSummary;
}

namespace slipway::ui {

class AboutView;
class ClusterMap;
class LoadChart;
class MapBar;
class NodePanel;
class Notice;
class PartitionTable;
class StatTile;
class TimeView;

/// Where there is room, and where the user's jobs are. It follows the cluster only while it is on view.
class ClusterPage : public QWidget
{
    Q_OBJECT

public:
    explicit ClusterPage(Workspace &workspace);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void showSnapshot();
    void showTotals(const ClusterSummary &summary, bool knowsUser);
    void showSelectedNode();
    void showLoad();
    void exportPicture();

    Workspace &m_workspace;
    Notice *m_maintenance;
    StatTile *m_cpus;
    StatTile *m_memory;
    StatTile *m_gpus;
    StatTile *m_running;
    StatTile *m_waiting;
    MapBar *m_bar;
    ClusterMap *m_map;
    NodePanel *m_panel;
    PartitionTable *m_partitions;
    LoadChart *m_chart;
    TimeView *m_time;
    AboutView *m_about;

    QWidget *m_lower;
    QStackedWidget *m_views;
    LatestWork m_work;
    Worker m_exporter;
};

} // namespace slipway::ui
