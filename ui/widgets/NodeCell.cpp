#include "ui/widgets/NodeCell.h"

#include "core/Tr.h"
#include "core/Units.h"
#include "ui/theme/Theme.h"

#include <QPainter>

namespace slipway::ui {
namespace {

constexpr int leastLabelledWidth = 64;
constexpr int leastRoundedWidth = 16;

struct Usage
{
    std::optional<qint64> allocated;
    qint64 total = 0;

    [[nodiscard]] std::optional<double> share() const
    {
        return allocated && total > 0
                   ? std::optional(std::min(static_cast<double>(*allocated) / static_cast<double>(total), 1.0))
                   : std::nullopt;
    }
};

Usage usageOf(const Node &node, NodeMetric metric)
{
    if (metric == NodeMetric::Memory)
        return {node.memoryAllocatedMiB, node.memoryMiB.value_or(0)};
    return metric == NodeMetric::Gpus ? Usage{node.gpusAllocated, node.gpuCount()}
                                      : Usage{node.cpusAllocated, node.cpus};
}

void fillShape(QPainter &painter, const QRectF &rect, const QBrush &brush, const QPen &pen = Qt::NoPen)
{
    const bool isRounded = rect.width() >= leastRoundedWidth;
    if (!isRounded && pen.style() == Qt::NoPen) {
        painter.fillRect(rect, brush);
        return;
    }
    const double radius = std::min(rect.width() / 8, 5.0);
    const double inset = pen.style() == Qt::NoPen ? 0 : pen.widthF() / 2;
    painter.setRenderHint(QPainter::Antialiasing, isRounded);
    painter.setPen(pen);
    painter.setBrush(brush);
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
}

/// One pip for each GPU, filled if it is allocated.
void paintGpuPips(QPainter &painter, const QRectF &strip, const Node &node, const QColor &ink)
{
    const int count = node.gpuCount();
    const double pitch = std::min(strip.width() / count, 11.0);
    painter.setPen(Qt::NoPen);
    for (int gpu = 0; gpu < count; ++gpu) {
        QColor colour = ink;
        colour.setAlphaF(gpu < node.gpusAllocated ? 1.0F : 0.25F);
        painter.setBrush(colour);
        painter.drawRoundedRect(QRectF(strip.left() + gpu * pitch, strip.top(), pitch * 0.75, strip.height()), 1, 1);
    }
}

void paintLabels(QPainter &painter, const QRect &rect, const Node &node, NodeMetric metric, const QColor &ink)
{
    const QFont usual = painter.font();
    const QRect inner = rect.adjusted(7, 4, -5, -5);
    QFont font = usual;
    font.setPointSizeF(usual.pointSizeF() * 0.9);
    painter.setPen(ink);
    painter.setFont(font);
    const int lineHeight = painter.fontMetrics().height();
    const std::optional<double> share = usageOf(node, metric).share();
    QString detail =
        metric == NodeMetric::Memory && share ? Tr::tr("%1%").arg(qRound(100 * *share)) : usageText(node, metric);
    if (!node.takesJobs())
        detail = displayName(node.state);
    painter.drawText(inner.adjusted(0, lineHeight, 0, 0), Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(detail, Qt::ElideRight, inner.width()));
    font.setWeight(QFont::DemiBold);
    painter.setFont(font);
    painter.drawText(inner, Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(node.name, Qt::ElideLeft, inner.width()));
    painter.setFont(usual);
    if (!node.gpus.isEmpty())
        paintGpuPips(painter, QRectF(inner.left(), inner.bottom() - 4, inner.width(), 4), node, ink);
}

void paintOwnMark(QPainter &painter, const QRect &rect, bool isLit)
{
    const Colours &scheme = colours();
    if (rect.width() < leastRoundedWidth) {
        painter.fillRect(rect, scheme.own);
        return;
    }
    fillShape(painter, rect, Qt::NoBrush, QPen(scheme.own, isLit ? 4 : 2.5));
    const double radius = std::min(rect.width() / 5.0, 5.0);
    painter.setPen(QPen(scheme.surface, 1.5));
    painter.setBrush(scheme.own);
    painter.drawEllipse(QRectF(rect).topRight() + QPointF(-2, 2), radius, radius);
}

} // namespace

void paintNodeCell(QPainter &painter, const QRect &rect, const Node &node, NodeMetric metric, CellMarks marks)
{
    const Colours &scheme = colours();
    painter.setOpacity(marks.isDimmed ? 0.3 : 1);
    const std::optional<double> share = usageOf(node, metric).share();
    QColor fill = share ? blend(scheme.empty, scheme.full, *share) : scheme.window;
    if (!node.takesJobs()) {
        const bool isDown = node.state >= NodeState::Down;
        const QColor tone = isDown ? scheme.bad : scheme.muted;
        const bool isLabelled = rect.width() >= leastLabelledWidth;
        fill = blend(scheme.surface, tone, isLabelled ? 0.12 : 0.3);
        fillShape(painter, rect, fill);
        fillShape(painter, rect,
                  QBrush(blend(scheme.surface, tone, isLabelled ? 0.35 : 0.9),
                         isDown ? Qt::DiagCrossPattern : Qt::BDiagPattern));
    } else {
        fillShape(painter, rect, fill);
    }

    if (rect.width() >= leastLabelledWidth)
        paintLabels(painter, rect, node, metric,
                    qGray(fill.rgb()) > 132 ? QColor(0x10, 0x18, 0x24) : QColor(Qt::white));
    if (marks.isOwn || marks.isLit)
        paintOwnMark(painter, rect, marks.isLit);
    painter.setOpacity(1);
    if (marks.isSelected)
        fillShape(painter, rect.adjusted(-3, -3, 3, 3), Qt::NoBrush, QPen(scheme.text, 1.5));
}

QString usageText(const Node &node, NodeMetric metric)
{
    const Usage usage = usageOf(node, metric);
    const auto amount = [metric](qint64 value) {
        return metric == NodeMetric::Memory ? displayMemory(value) : QString::number(value);
    };
    if (usage.total == 0)
        return {};
    return Tr::tr("%1 of %2").arg(usage.allocated ? amount(*usage.allocated) : "?", amount(usage.total));
}

} // namespace slipway::ui
