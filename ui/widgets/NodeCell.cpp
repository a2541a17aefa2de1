#include "ui/widgets/NodeCell.h"

#include "core/Language.h"
#include "core/Tr.h"
#include "core/Units.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/CellGrid.h"

#include <QLocale>
#include <QPainter>

namespace slipway::ui {
namespace {

constexpr int minLabelledWidth = 48;
constexpr int minRingedWidth = 14;
constexpr int padding = 5;
constexpr int barPitch = 6;

std::optional<double> shareOf(const Node &node, NodeResource resource)
{
    const std::optional<qint64> allocated = allocatedOf(node, resource);
    const auto amount = static_cast<double>(amountOf(node, resource));
    return allocated && amount > 0 ? std::optional(std::min(static_cast<double>(*allocated) / amount, 1.0))
                                   : std::nullopt;
}

qint64 freeOf(const Node &node, NodeResource resource, bool hasRoom)
{
    const qint64 amount = amountOf(node, resource);
    return hasRoom ? std::max<qint64>(amount - allocatedOf(node, resource).value_or(amount), 0) : 0;
}

QColor restColour(bool hasRoom)
{
    return hasRoom ? colours().free : colours().unavailable;
}

/// Any allocation shows, and so does anything that is left.
int partOf(int length, double share)
{
    return share <= 0 || share >= 1 ? qRound(share) * length
                                    : std::clamp(qRound(share * length), 1, std::max(length - 1, 1));
}

void paintBar(QPainter &painter, const QRect &bar, const Node &node, NodeResource resource, bool hasRoom)
{
    const std::optional<double> share = shareOf(node, resource);
    if (!share) {
        painter.fillRect(bar, QBrush(colours().faint, Qt::Dense6Pattern));
        return;
    }
    const int allocated = partOf(bar.width(), *share);
    if (allocated < bar.width())
        painter.fillRect(bar.adjusted(allocated, 0, 0, 0), restColour(hasRoom));
    if (allocated > 0)
        painter.fillRect(QRect(bar.topLeft(), QSize(allocated, bar.height())), colours().allocated);
    if (resource == NodeResource::Cpus && node.load && allocated > 0) {
        const int busy = qRound(std::min(*node.load / node.cpus, *share) * bar.width());
        painter.fillRect(QRect(bar.left(), bar.top() + bar.height() / 4, busy, bar.height() - bar.height() / 4 * 2),
                         colours().full);
    }
    const int count = resource == NodeResource::Gpus ? node.gpuCount() : 0;
    for (int gpu = 1; gpu < count && bar.width() >= 4 * count; ++gpu)
        painter.fillRect(bar.left() + bar.width() * gpu / count, bar.top(), 1, bar.height(), colours().surface);
}

QList<NodeResource> resourcesOf(const Node &node)
{
    QList<NodeResource> resources(nodeResources.begin(), nodeResources.end());
    resources.removeIf(
        [&node](NodeResource resource) { return resource != NodeResource::Cpus && amountOf(node, resource) == 0; });
    return resources;
}

void paintBars(QPainter &painter, const QRect &area, const Node &node, bool hasRoom)
{
    const QList<NodeResource> resources = resourcesOf(node);
    const int pitch = (area.height() + 1) / static_cast<int>(resources.size());
    for (int top = area.top(); const NodeResource resource : resources)
        paintBar(painter, {area.left(), std::exchange(top, top + pitch), area.width(), pitch - 1}, node, resource,
                 hasRoom);
}

QString freeText(const Node &node, NodeResource resource, bool hasRoom)
{
    const qint64 free = freeOf(node, resource, hasRoom);
    if (resource == NodeResource::Memory)
        return Tr::tr("%1 free").arg(displayMemory(free));
    return resource == NodeResource::Cpus ? Tr::tr("%Ln core(s) free", nullptr, pluralCount(free))
                                          : Tr::tr("%Ln GPU(s) free", nullptr, pluralCount(free));
}

QString figureOf(const Node &node, NodeResource resource, bool hasRoom)
{
    if (!allocatedOf(node, resource))
        return Tr::tr("Unknown");
    const qint64 left = freeOf(node, resource, true);
    return left > 0 && !hasRoom ? Tr::tr("%1 unavailable").arg(amountText(left, resource))
                                : freeText(node, resource, hasRoom);
}

QString summaryOf(const Node &node, NodeResource resource, bool hasRoom, bool isBrief)
{
    if (!node.isOpen())
        return node.takesJobs() ? Tr::tr("Reserved") : displayName(node.state);
    if (amountOf(node, resource) == 0)
        return {};
    if (!allocatedOf(node, resource))
        return Tr::tr("Unknown");
    const qint64 free = freeOf(node, resource, hasRoom);
    if (free == 0)
        return Tr::tr("None free");
    if (!isBrief)
        return freeText(node, resource, hasRoom);
    return resource == NodeResource::Memory ? displayMemory(free) : Tr::tr("%Ln free", nullptr, pluralCount(free));
}

void paintLabelled(QPainter &painter, const QRect &rect, const Node &node, NodeResource resource, bool hasRoom)
{
    const QFont usual = painter.font();
    QRect rest = rect.adjusted(padding, padding - 2, -padding, -padding);
    const auto writeLine = [&](const QString &text, const QColor &ink, bool isBold,
                               Qt::TextElideMode elision = Qt::ElideRight) {
        painter.setFont(smallFont(usual, isBold));
        painter.setPen(ink);
        painter.drawText(rest, Qt::TextSingleLine | Qt::TextDontClip,
                         painter.fontMetrics().elidedText(text, elision, rest.width()));
        rest.setTop(rest.top() + painter.fontMetrics().height() + 1);
    };
    const auto inkOf = [&](NodeResource of) {
        return freeOf(node, of, hasRoom) > 0 ? colours().good : colours().muted;
    };
    writeLine(node.name, colours().text, true, Qt::ElideLeft);
    if (rect.height() >= cellHeightFor(CellText::Figures, usual) && node.isOpen()) {
        for (const NodeResource each : resourcesOf(node)) {
            writeLine(figureOf(node, each, hasRoom), inkOf(each), false);
            paintBar(painter, {rest.left(), rest.top(), rest.width(), barPitch + 2}, node, each, hasRoom);
            rest.setTop(rest.top() + 2 * barPitch);
        }
    } else {
        const bool hasJobs = node.cpusAllocated > 0;
        const bool isBrief =
            QFontMetrics(smallFont(usual)).horizontalAdvance(freeText(node, resource, hasRoom)) > rest.width();
        // In the shortest cells, the hatching alone shows the state.
        const bool fitsLine = rest.height() + padding >= QFontMetrics(smallFont(usual)).height();
        if (rect.height() >= cellHeightFor(CellText::Summary, usual) || (!node.isOpen() && !hasJobs && fitsLine))
            writeLine(summaryOf(node, resource, hasRoom, isBrief), inkOf(resource), false);
        if (node.isOpen() || hasJobs)
            paintBars(painter, {rest.left(), rest.top(), rest.width(), std::min(rest.height(), 4 * barPitch)}, node,
                      hasRoom);
    }
    painter.setFont(usual);
}

void paintPlain(QPainter &painter, const QRect &rect, const Node &node, NodeResource resource, bool hasRoom)
{
    constexpr int minDividedWidth = 5;
    if (amountOf(node, resource) == 0)
        painter.fillRect(rect, colours().window);
    else if (const auto share = rect.width() < minDividedWidth ? shareOf(node, resource) : std::nullopt)
        painter.fillRect(rect, blend(restColour(hasRoom), colours().allocated, *share < 1 ? *share * 0.7 : 1));
    else
        paintBar(painter, rect, node, resource, hasRoom);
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

QFont smallFont(QFont font, bool isBold)
{
    font.setPointSizeF(font.pointSizeF() * 0.9);
    font.setWeight(isBold ? QFont::DemiBold : QFont::Normal);
    return font;
}

int cellHeightFor(CellText text, const QFont &font)
{
    const int line = QFontMetrics(smallFont(font)).height() + 1;
    const std::array contents{line + barPitch + 2, line + 3 * barPitch - 3, 2 * line + 3 * barPitch - 3,
                              4 * line + 6 * barPitch - 3};
    return contents.at(static_cast<std::size_t>(text)) + 2 * padding - 2;
}

void paintNodeCell(QPainter &painter, const QRect &rect, const Node &node, NodeResource resource, CellMarks marks)
{
    const Colours &scheme = colours();
    const bool isLabelled = rect.width() >= minLabelledWidth;
    if (!node.isOpen()) {
        const bool isDown = node.state >= NodeState::Down;
        const QColor closed = node.takesJobs() ? scheme.accent : scheme.muted;
        hatchCell(painter, rect, isDown ? scheme.bad : closed, isDown, isLabelled);
    } else if (isLabelled) {
        const bool isFree = freeOf(node, resource, marks.hasRoom) > 0;
        fillCell(painter, rect, isFree ? blend(scheme.surface, scheme.free, 0.13) : scheme.window,
                 QPen(isFree ? scheme.free : scheme.border, 1));
    } else if (rect.width() >= minRingedWidth) {
        paintBars(painter, rect, node, marks.hasRoom);
    } else {
        paintPlain(painter, rect, node, resource, marks.hasRoom);
    }

    if (isLabelled)
        paintLabelled(painter, rect, node, resource, marks.hasRoom);
    if (marks.isOwn || marks.isLit)
        paintOwnMark(painter, rect, marks.isLit);
    if (marks.isDimmed) {
        QColor veil = scheme.surface;
        veil.setAlphaF(0.7F);
        painter.fillRect(rect, veil);
    }
}

QString amountText(qint64 amount, NodeResource resource)
{
    return resource == NodeResource::Memory ? displayMemory(amount) : QLocale().toString(amount);
}

QString usageText(const Node &node, NodeResource resource)
{
    const std::optional<qint64> allocated = allocatedOf(node, resource);
    if (amountOf(node, resource) == 0)
        return {};
    return Tr::tr("%1 of %2")
        .arg(allocated ? amountText(*allocated, resource) : "?", amountText(amountOf(node, resource), resource));
}

QString loadText(const Node &node)
{
    return node.load ? QLocale().toString(*node.load, 'f', 1) : QString();
}

} // namespace slipway::ui
