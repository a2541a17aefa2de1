#pragma once

#include "monitor/GpuMap.h"
#include "ui/widgets/CellGrid.h"

namespace slipway::ui {

/// A cell for each GPU or MIG slice, by model, showing who it is allocated to.
class GpuHeatmap : public CellGrid
{
    Q_OBJECT

public:
    GpuHeatmap();

    void showGpus(SnapshotPtr snapshot, const QList<GpuModel> &models);
    /// Of the node's GPUs, in their order.
    [[nodiscard]] QList<GpuUse> usesOn(const QString &node) const;
    /// Empty while there is no cell.
    [[nodiscard]] QString selectedNode() const;
    [[nodiscard]] QString selectedModel() const;

signals:
    void gpuChosen();

protected:
    [[nodiscard]] QSize cellSize() const override;
    void paintCell(QPainter &painter, const QRect &rect, qsizetype cell) const override;
    [[nodiscard]] QString describe(qsizetype cell) const override;

private:
    [[nodiscard]] const Node &nodeOf(qsizetype cell) const { return m_snapshot->layout.nodes[m_cells[cell].node]; }
    [[nodiscard]] QString modelOf(qsizetype cell) const;

    SnapshotPtr m_snapshot;
    QList<GpuCell> m_cells;
};

void paintGpuCell(QPainter &painter, const QRect &rect, GpuUse use);

} // namespace slipway::ui
