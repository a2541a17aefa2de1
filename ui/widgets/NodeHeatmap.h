#pragma once

#include "core/Snapshot.h"
#include "ui/widgets/NodeCell.h"

#include <QSet>
#include <QWidget>

namespace slipway::ui {

/// The nodes, by partition, shaded by how much of each is allocated. Goes in a scroll area.
class NodeHeatmap : public QWidget
{
    Q_OBJECT

public:
    NodeHeatmap();

    void setSnapshot(SnapshotPtr snapshot);
    void setMetric(NodeMetric metric);
    /// Dims every other node, unless there are none.
    void setLitNodes(const QStringList &names);
    void select(const QString &name);

    [[nodiscard]] const QString &selectedNode() const { return m_selected; }
    [[nodiscard]] CellMarks marksOf(const QString &name) const;
    /// The first cell of the node; empty if there is none.
    [[nodiscard]] QRect cellOf(const QString &name) const;

signals:
    void selectionChanged();

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    struct Group
    {
        QString title;
        QString summary;
        QList<const Node *> nodes;
        int top = 0;
    };

    struct Cell
    {
        QRect rect;
        const Node *node = nullptr;
    };

    void regroup();
    void arrange();
    [[nodiscard]] QSize cellSize(qsizetype cellCount) const;
    [[nodiscard]] qsizetype cellAt(QPoint position) const;
    void selectCell(qsizetype index);
    void paintHeader(QPainter &painter, const Group &group) const;

    SnapshotPtr m_snapshot;
    NodeMetric m_metric = NodeMetric::Cpus;
    QList<Group> m_groups;
    QList<Cell> m_cells;
    QSet<QString> m_own;
    QSet<QString> m_lit;
    QString m_selected;
    qsizetype m_cursor = 0; ///< A node in several partitions has several cells; the arrow keys go on from this one.
};

} // namespace slipway::ui
