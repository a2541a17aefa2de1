#include "ui/widgets/NodeCell.h"

#include "core/Tr.h"
#include "core/Units.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/CellGrid.h"

#include <QLocale>
#include <QPainter>

namespace slipway::ui {
namespace {

constexpr int minLabelledWidth = 64;
constexpr int minRingedWidth = 16;

struct Usage
{
    std::optional<double> used;
    qint64 total = 0;

    [[nodiscard]] std::optional<double> share() const
    {
        return used && total > 0 ? std::optional(std::min(*used / static_cast<double>(total), 1.0)) : std::nullopt;
    }
};

Usage usageOf(const Node &node, NodeMetric metric)
{
    switch (metric) {
    case NodeMetric::Cpus: return {node.cpusAllocated, node.cpus};
    case NodeMetric::Load: return {node.load, node.load ? node.cpus : 0};
    case NodeMetric::Memory: return {node.memoryAllocatedMiB, node.memoryMiB.value_or(0)};
    case NodeMetric::Gpus: return {node.gpusAllocated, node.gpuCount()};
    case NodeMetric::State: break;
    }
    return {static_cast<int>(node.state), static_cast<int>(NodeState::Allocated)};
}

/// One pip for each GPU, filled if it is allocated.
void paintGpuPips(QPainter &painter, const QRectF &strip, const Node &node, QColor ink)
{
    const int count = node.gpuCount();
    const double pitch = std::min(strip.width() / count, 11.0);
    for (int gpu = 0; gpu < count; ++gpu) {
        ink.setAlphaF(gpu < node.gpusAllocated ? 1.0F : 0.25F);
        painter.fillRect(QRectF(strip.left() + gpu * pitch, strip.top(), pitch * 0.75, strip.height()), ink);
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
    if (!node.takesJobs() || metric == NodeMetric::State)
        detail = displayName(node.state);
    if (node.takesJobs() && node.isReserved)
        detail = Tr::tr("Reserved");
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
    if (rect.width() < minRingedWidth) {
        painter.fillRect(rect, scheme.own);
        return;
    }
    fillCell(painter, rect, Qt::NoBrush, QPen(scheme.own, isLit ? 4 : 2.5));
    const double radius = std::min(rect.width() / 5.0, 5.0);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(scheme.surface, 1.5));
    painter.setBrush(scheme.own);
    painter.drawEllipse(QRectF(rect).topRight() + QPointF(-2, 2), radius, radius);
    painter.setRenderHint(QPainter::Antialiasing, false);
}

} // namespace

void paintNodeCell(QPainter &painter, const QRect &rect, const Node &node, NodeMetric metric, CellMarks marks)
{
    const Colours &scheme = colours();
    const bool isLabelled = rect.width() >= minLabelledWidth;
    const std::optional<double> share = usageOf(node, metric).share();
    QColor fill = share ? blend(scheme.empty, scheme.full, *share) : scheme.window;
    if (node.isOpen()) {
        fillCell(painter, rect, fill);
    } else {
        const bool isDown = node.state >= NodeState::Down;
        const QColor closed = node.takesJobs() ? scheme.accent : scheme.muted;
        hatchCell(painter, rect, isDown ? scheme.bad : closed, isDown, isLabelled);
        fill = scheme.surface;
    }

    if (isLabelled)
        paintLabels(painter, rect, node, metric,
                    qGray(fill.rgb()) > 132 ? QColor(0x10, 0x18, 0x24) : QColor(Qt::white));
    if (marks.isOwn || marks.isLit)
        paintOwnMark(painter, rect, marks.isLit);
    if (marks.isDimmed) {
        QColor veil = scheme.surface;
        veil.setAlphaF(0.7F);
        painter.fillRect(rect, veil);
    }
}

QString usageText(const Node &node, NodeMetric metric)
{
    const Usage usage = usageOf(node, metric);
    const auto amount = [metric](double value) {
        return metric == NodeMetric::Memory ? displayMemory(qRound64(value)) : QString::number(qRound64(value));
    };
    if (usage.total == 0)
        return {};
    const QString used =
        metric == NodeMetric::Load ? QLocale().toString(*usage.used, 'f', 1) : amount(usage.used.value_or(0));
    return Tr::tr("%1 of %2").arg(usage.used ? used : "?", amount(static_cast<double>(usage.total)));
}

} // namespace slipway::ui
