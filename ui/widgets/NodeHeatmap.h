#pragma once

#include "monitor/NodeGroups.h"
#include "ui/widgets/CellGrid.h"
#include "ui/widgets/NodeCell.h"

namespace slipway::ui {

/// The nodes in groups, as large as the view has room for.
class NodeHeatmap : public CellGrid
{
    Q_OBJECT

public:
    /// One that is not of the present selects no node at first, and says nothing of what is free.
    explicit NodeHeatmap(const char *objectName = "heatmap", bool isOfNow = true);

    void showNodes(const NodeMap &map);
    void setResource(NodeResource resource);
    /// Dims every other node, unless there are none.
    void setLitNodes(const QStringList &names);
    void select(const QString &name);

    [[nodiscard]] const QString &selectedNode() const { return m_selected; }
    [[nodiscard]] CellMarks marksOf(const QString &name) const;
    /// The first cell of the node; empty if there is none.
    [[nodiscard]] QRect cellOf(const QString &name) const { return rectOf(firstCellOf(name)); }

protected:
    [[nodiscard]] QSize cellSize() const override;
    void paintCell(QPainter &painter, const QRect &rect, qsizetype cell) const override;
    [[nodiscard]] QString describe(qsizetype cell) const override;

private:
    [[nodiscard]] CellMarks marksOf(const Node &node) const;
    [[nodiscard]] qsizetype firstCellOf(const QString &name) const;

    NodeMap m_map;
    NodeResource m_resource = NodeResource::Cpus;
    QList<const Node *> m_cells;
    QSet<QString> m_lit;
    QString m_selected;
    bool m_isOfNow;
};

} // namespace slipway::ui
