#pragma once

#include "core/Node.h"

#include <QRect>

class QPainter;

/// How one node looks on the heatmap and in its legend.
namespace slipway::ui {

enum class NodeMetric { Cpus, Load, Memory, Gpus, State };

struct CellMarks
{
    bool isOwn = false;    ///< One of the user's jobs runs there.
    bool isLit = false;    ///< The job that is being shown runs there.
    bool isDimmed = false; ///< It does not.
};

/// Text, pips and round corners appear only in a cell that is large enough, which keeps a large cluster quick to draw.
void paintNodeCell(QPainter &painter, const QRect &rect, const Node &node, NodeMetric metric, CellMarks marks);

/// "12 of 32", or nothing where the node has none of it or it was not measured.
QString usageText(const Node &node, NodeMetric metric);

} // namespace slipway::ui
