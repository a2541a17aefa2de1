#pragma once

#include "ui/Workspace.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QScrollArea;
class QStackedWidget;

namespace slipway::ui {

class NodeHeatmap;
class NodePanel;
class StatTile;

/// Where there is room, and where the user's jobs are.
class ClusterPage : public QWidget
{
    Q_OBJECT

public:
    explicit ClusterPage(Workspace &workspace);

private:
    QWidget *makeMap();
    void showSnapshot();
    void showTotals(const Snapshot &snapshot);
    void showSelectedNode();
    void lightJob(const QString &jobId);

    Workspace &m_workspace;
    StatTile *m_cpus;
    StatTile *m_memory;
    StatTile *m_gpus;
    StatTile *m_running;
    StatTile *m_waiting;
    QLabel *m_mapTitle;
    QPushButton *m_showAll;
    QStackedWidget *m_mapOrEmpty;
    QScrollArea *m_scroll;
    NodeHeatmap *m_heatmap;
    NodePanel *m_panel;
    QString m_litJob;
};

} // namespace slipway::ui
