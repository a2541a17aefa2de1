#include "ui/widgets/CellGrid.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/WidgetFactory.h"

#include <QHelpEvent>
#include <QPainter>
#include <QScrollArea>

namespace slipway::ui {
namespace {

constexpr int margin = 4; ///< Room for the ring around the cursor.
constexpr int minRoundedWidth = 16;

} // namespace

void fillCell(QPainter &painter, const QRectF &rect, const QBrush &brush, const QPen &pen)
{
    const bool isRounded = rect.width() >= minRoundedWidth;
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
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void fillCell(QPainter &painter, const QRect &rect, const QColor &colour)
{
    if (rect.width() < minRoundedWidth)
        painter.fillRect(rect, colour);
    else
        fillCell(painter, rect, colour, Qt::NoPen);
}

void hatchCell(QPainter &painter, const QRect &rect, const QColor &colour, bool isCrossed, bool isFaint)
{
    fillCell(painter, rect, blend(colours().surface, colour, isFaint ? 0.12 : 0.3));
    fillCell(painter, rect,
             QBrush(blend(colours().surface, colour, isFaint ? 0.35 : 0.9),
                    isCrossed ? Qt::DiagCrossPattern : Qt::BDiagPattern),
             Qt::NoPen);
}

CellGrid::CellGrid()
{
    setFocusPolicy(Qt::StrongFocus);
}

void CellGrid::setGroups(const QList<Group> &groups)
{
    m_groups.clear();
    m_cellCount = 0;
    for (const Group &group : groups) {
        m_groups.append({group, m_cellCount});
        m_cellCount += group.count;
    }
    arrange();
}

void CellGrid::zoomBy(int steps)
{
    m_zoom = std::clamp(m_zoom + steps, -2, maxZoom);
    arrange();
}

int CellGrid::zoomed(int side) const
{
    constexpr int smallest = 3;
    return std::max(qRound(side * std::pow(1.6, m_zoom)), smallest);
}

void CellGrid::arrange()
{
    m_size = cellSize();
    const int gap = std::clamp(m_size.height() / 6, 1, 6);
    m_pitch = m_size + QSize(gap, gap);
    m_columns = std::max((width() - 2 * margin + gap) / m_pitch.width(), 1);
    int y = 0;
    for (Placed &placed : m_groups) {
        placed.top = y + (placed.group.title.isEmpty() ? margin : fontMetrics().height() + space::small);
        y = rectIn(placed, placed.group.count - 1).bottom() + space::medium;
    }
    setMinimumHeight(std::clamp(y - space::tight, 0, QWIDGETSIZE_MAX));
    update();
}

QRect CellGrid::rectIn(const Placed &placed, qsizetype index) const
{
    return {QPoint(margin + static_cast<int>(index % m_columns) * m_pitch.width(),
                   placed.top + static_cast<int>(index / m_columns) * m_pitch.height()),
            m_size};
}

QRect CellGrid::rectOf(qsizetype cell) const
{
    if (cell < 0 || cell >= m_cellCount)
        return {};
    const Placed &placed = *std::prev(std::ranges::upper_bound(m_groups, cell, {}, &Placed::firstCell));
    return rectIn(placed, cell - placed.firstCell);
}

qsizetype CellGrid::cellAt(QPoint position) const
{
    const auto below = std::ranges::upper_bound(m_groups, position.y(), {}, &Placed::top);
    const int column = (position.x() - margin) / m_pitch.width();
    if (below == m_groups.begin() || column >= m_columns)
        return -1;
    const Placed &placed = *std::prev(below);
    const qsizetype index = qsizetype{(position.y() - placed.top) / m_pitch.height()} * m_columns + column;
    return index < placed.group.count ? placed.firstCell + index : -1;
}

void CellGrid::setCursorCell(qsizetype cell)
{
    m_cursor = cell < m_cellCount ? cell : -1;
    update();
}

void CellGrid::choose(qsizetype cell)
{
    const QRect rect = rectOf(cell);
    if (rect.isEmpty())
        return;
    setCursorCell(cell);
    if (auto *scroll = qobject_cast<QScrollArea *>(parentWidget()->parentWidget()))
        scroll->ensureVisible(rect.center().x(), rect.center().y(), 0, rect.height());
    setAccessibleDescription(describe(cell));
    emit cellChosen(cell);
}

bool CellGrid::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const qsizetype cell = cellAt(help->pos());
    showToolTip(*help, cell < 0 ? QString() : describe(cell), this, rectOf(cell));
    return true;
}

void CellGrid::paintEvent(QPaintEvent *event)
{
    QPainter painter(this);
    const QRect exposed = event->rect().adjusted(0, -margin, 0, margin);
    for (const Placed &placed : std::as_const(m_groups)) {
        if (placed.top - fontMetrics().height() - space::small > exposed.bottom())
            break;
        if (placed.top >= exposed.top())
            paintHeading(painter, placed);
        const qsizetype first = qsizetype{std::max(exposed.top() - placed.top, 0) / m_pitch.height()} * m_columns;
        const qsizetype end = qsizetype{(exposed.bottom() - placed.top) / m_pitch.height() + 1} * m_columns;
        for (qsizetype index = first; index < std::min(end, placed.group.count); ++index)
            paintCell(painter, rectIn(placed, index), placed.firstCell + index);
    }
    if (m_cursor >= 0 && m_cursor < m_cellCount)
        fillCell(painter, rectOf(m_cursor).adjusted(-3, -3, 3, 3), Qt::NoBrush, QPen(colours().text, 1.5));
}

void CellGrid::paintHeading(QPainter &painter, const Placed &placed) const
{
    QRect line(margin, placed.top - fontMetrics().height() - space::small, width() - 2 * margin,
               fontMetrics().height());
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    for (const auto &[text, isTitle] : {std::pair(placed.group.title, true), std::pair(placed.group.summary, false)}) {
        painter.setFont(isTitle ? bold : font());
        painter.setPen(isTitle ? colours().text : colours().muted);
        const QString shown = painter.fontMetrics().elidedText(text, Qt::ElideRight, line.width());
        painter.drawText(line, Qt::TextSingleLine, shown);
        line.setLeft(line.left() + painter.fontMetrics().horizontalAdvance(shown) + space::medium);
    }
}

void CellGrid::resizeEvent(QResizeEvent *event)
{
    if (event->size().width() != event->oldSize().width())
        arrange();
}

void CellGrid::mousePressEvent(QMouseEvent *event)
{
    choose(cellAt(event->pos()));
}

/// The nearest to the cursor's column, where that row is shorter.
qsizetype CellGrid::cellInNextRow(int direction) const
{
    const QRect from = rectOf(m_cursor);
    qsizetype cell = m_cursor;
    while (rectOf(cell).top() == from.top())
        cell += direction;
    const auto isCloser = [&](qsizetype other) {
        return rectOf(other).top() == rectOf(cell).top() &&
               std::abs(rectOf(other).left() - from.left()) < std::abs(rectOf(cell).left() - from.left());
    };
    while (isCloser(cell + direction))
        cell += direction;
    return cell;
}

void CellGrid::keyPressEvent(QKeyEvent *event)
{
    const bool hasCursor = m_cursor >= 0 && m_cursor < m_cellCount;
    switch (event->key()) {
    case Qt::Key_Left: choose(m_cursor - 1); break;
    case Qt::Key_Right: choose(m_cursor + 1); break;
    case Qt::Key_Up: choose(hasCursor ? cellInNextRow(-1) : 0); break;
    case Qt::Key_Down: choose(hasCursor ? cellInNextRow(1) : 0); break;
    case Qt::Key_Home: choose(0); break;
    case Qt::Key_End: choose(m_cellCount - 1); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoomBy(1); break;
    case Qt::Key_Minus: zoomBy(-1); break;
    default: QWidget::keyPressEvent(event);
    }
}

void CellGrid::wheelEvent(QWheelEvent *event)
{
    if (event->modifiers() == Qt::ControlModifier && event->angleDelta().y() != 0)
        zoomBy(event->angleDelta().y() > 0 ? 1 : -1);
    else
        QWidget::wheelEvent(event);
}

} // namespace slipway::ui
