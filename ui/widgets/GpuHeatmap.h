#pragma once

#include "monitor/GpuMap.h"
#include "ui/widgets/CellGrid.h"

#include <QCache>
#include <QStaticText>

namespace slipway::ui {

/// A labelled row for each node, with a box for each GPU or MIG slice: who holds it, and for how much longer.
class GpuHeatmap : public CellGrid
{
    Q_OBJECT

public:
    GpuHeatmap();

    /// A job without a likely end is shown with its limit.
    void showGpus(const GpuMap &map, const QHash<QString, Instant> &likelyEnds);
    /// Of the node's GPUs, card by card.
    [[nodiscard]] QList<GpuUse> usesOn(const QString &node) const;
    /// Empty while there is no row.
    [[nodiscard]] QString selectedNode() const;
    /// That of a free GPU of the node, if it has one.
    [[nodiscard]] QString selectedModel() const;

protected:
    /// The width is that of one box.
    [[nodiscard]] QSize cellSize() const override;
    [[nodiscard]] int cellWidth(qsizetype group, QSize size) const override;
    void paintCell(QPainter &painter, const QRect &rect, qsizetype cell) const override;
    [[nodiscard]] QString describe(qsizetype cell) const override;

private:
    [[nodiscard]] QString holderOf(const GpuCell &gpu) const;
    [[nodiscard]] std::optional<Instant> endOf(const GpuCell &gpu) const;
    [[nodiscard]] QString nextFreeIn(const GpuSection &section) const;
    [[nodiscard]] QString timeLeftOf(const GpuCell &gpu) const;
    [[nodiscard]] const QStaticText &labelOf(const Node &node) const;
    void paintBox(QPainter &painter, const QRect &box, const GpuCell &gpu) const;

    GpuMap m_map;
    QHash<QString, Instant> m_likelyEnds;
    QList<const GpuRow *> m_rows;
    QList<qsizetype> m_mostGpus; ///< In a row of each section.
    QFont m_smallFont;
    int m_labelWidth = 0;
    mutable QCache<QString, QStaticText> m_labels{2000}; ///< Laying them out is most of the time that painting takes.
};

void paintGpuCell(QPainter &painter, const QRect &rect, GpuUse use);

} // namespace slipway::ui
