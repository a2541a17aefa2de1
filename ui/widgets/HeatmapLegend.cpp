#include "ui/widgets/HeatmapLegend.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/NodeCell.h"

#include <QPainter>

namespace slipway::ui {
namespace {

constexpr int swatchSize = 16;

} // namespace

QSize HeatmapLegend::sizeHint() const
{
    return {0, std::max(swatchSize + space::small, fontMetrics().height())};
}

void HeatmapLegend::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    int x = 0;
    const auto swatch = [&](const Node &node, CellMarks marks = {}) {
        paintNodeCell(painter, {x, (height() - swatchSize) / 2, swatchSize, swatchSize}, node, NodeMetric::Cpus, marks);
        x += swatchSize + 2;
    };
    const auto caption = [&](const QString &text, int gapAfter) {
        painter.setPen(colours().muted);
        painter.drawText(rect().adjusted(x + space::tight, 0, 0, 0), Qt::AlignVCenter, text);
        x += space::tight + fontMetrics().horizontalAdvance(text) + gapAfter;
    };

    constexpr int steps = 4;
    caption(tr("Free"), space::small);
    for (int step = 0; step <= steps; ++step)
        swatch({.cpus = steps, .cpusAllocated = step});
    caption(tr("Fully allocated"), space::large);
    swatch({.cpusAllocated = 0}, {.isOwn = true});
    caption(tr("Your job"), space::large);
    for (const NodeState state : {NodeState::Drained, NodeState::Down}) {
        swatch({.state = state});
        caption(displayName(state), space::large);
    }
    painter.fillRect(x, height() / 2 - 2, 8, 4, colours().text);
    x += 10;
    caption(tr("GPU in use"), 0);
}

} // namespace slipway::ui
