#pragma once

#include "core/Occupancy.h"

#include <QFont>
#include <QRect>

class QPainter;

/// How one node looks on the heatmap and in its legend.
namespace slipway::ui {

struct CellMarks
{
    bool isOwn = false;    ///< One of the user's jobs runs there.
    bool isLit = false;    ///< The job that is being shown runs there.
    bool isDimmed = false; ///< It does not.
    bool hasRoom = false;  ///< What is not allocated is free to the user.
};

/// For the text of cells.
QFont smallFont(QFont font, bool isBold = false);

/// A name above thin bars, or above usual ones, that and a line of text, and a line for each resource.
enum class CellText { Tight, Name, Summary, Figures };
int cellHeightFor(CellText text, const QFont &font);

/// A bar for each resource, and as much text as there is room for. A cell that is too small for that shows only this
/// resource, which also keeps a large cluster quick to draw.
void paintNodeCell(QPainter &painter, const QRect &rect, const Node &node, NodeResource resource, CellMarks marks);

/// Cores, MiB or GPUs, without the name of what is counted.
QString amountText(qint64 amount, NodeResource resource);
/// "12 of 32" are allocated, or nothing where the node has none of it.
QString usageText(const Node &node, NodeResource resource);
/// Nothing where it was not measured.
QString loadText(const Node &node);

} // namespace slipway::ui
