#pragma once

#include "async/LatestWork.h"

#include <QFrame>

class QButtonGroup;
class QComboBox;
class QLineEdit;
class QPushButton;
class QStackedWidget;

namespace slipway::ui {

class CellGrid;
class GpuHeatmap;
class Legend;
class NodeHeatmap;
class Placeholder;

/// The node and GPU heatmaps, with their controls and legend.
class ClusterMap : public QFrame
{
    Q_OBJECT

public:
    ClusterMap();

    void setSnapshot(SnapshotPtr snapshot);
    /// Shows the job's nodes, and dims the rest. An empty id ends that.
    void lightJob(const QString &jobId);
    void search(const QString &text);

    [[nodiscard]] QString selectedNode() const;
    /// Empty unless a GPU is selected.
    [[nodiscard]] std::optional<QString> selectedGpuModel() const;

signals:
    void selectionChanged();

private:
    struct Contents;

    QLayout *makeControls();
    [[nodiscard]] bool showsGpus() const;
    [[nodiscard]] CellGrid *grid() const;
    void refill();
    void showContents(const Contents &contents);
    void showLegend();

    SnapshotPtr m_snapshot;
    QString m_litJob;
    bool m_selectsLitNode = false;
    QButtonGroup *m_views;
    QComboBox *m_metric;
    QComboBox *m_grouping;
    QComboBox *m_filter;
    QLineEdit *m_search;
    QPushButton *m_showAll;
    QStackedWidget *m_stack;
    NodeHeatmap *m_nodes;
    GpuHeatmap *m_gpus;
    Placeholder *m_empty;
    Legend *m_legend;
    LatestWork m_work;
};

} // namespace slipway::ui
