#pragma once

#include "async/LatestWork.h"
#include "ui/Workspace.h"
#include "ui/widgets/Legend.h"

#include <QFrame>

class QPushButton;
class QStackedWidget;

namespace slipway::ui {

class CellGrid;
class GpuHeatmap;
class MapBar;
class NodeHeatmap;
class Placeholder;

/// The node and GPU heatmaps of the present, with their legend.
class ClusterMap : public QFrame
{
    Q_OBJECT

public:
    ClusterMap(Workspace &workspace, const MapBar &bar);

    void setSnapshot(SnapshotPtr snapshot);
    /// Shows the job's nodes, and dims the rest. An empty id ends that.
    void lightJob(const QString &jobId);

    [[nodiscard]] QString selectedNode() const;
    /// Empty unless a GPU is selected.
    [[nodiscard]] std::optional<QString> selectedGpuModel() const;
    /// What a picture of it shows, from the top.
    [[nodiscard]] QWidgetList pictured() const;

signals:
    void selectionChanged();

private:
    struct Contents;

    [[nodiscard]] CellGrid *grid() const;
    void refill();
    void showContents(const Contents &contents);
    static QList<Legend::Entry> nodeLegend(const Contents &contents);
    static QList<Legend::Entry> gpuLegend(const Contents &contents);

    Workspace &m_workspace;
    const MapBar &m_bar;
    SnapshotPtr m_snapshot;
    QString m_litJob;
    bool m_selectsLitNode = false;
    bool m_showsGpus = false;
    QPushButton *m_showAll;
    QStackedWidget *m_stack;
    NodeHeatmap *m_nodes;
    GpuHeatmap *m_gpus;
    Placeholder *m_empty;
    Legend *m_legend;
    LatestWork m_work;
};

} // namespace slipway::ui
