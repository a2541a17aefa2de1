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
        // The title is in bold, which is about a fifth wider.
        const int textWidth = fontMetrics().horizontalAdvance(group.title) * 6 / 5 + space::medium +
                              fontMetrics().horizontalAdvance(group.summary);
        m_groups.append({group, m_cellCount, textWidth});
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
    constexpr int smallest = 2;
    return std::max(qRound(side * std::pow(1.6, m_zoom)), smallest);
}

int CellGrid::place(QList<Placed> &groups, QSize size) const
{
    const int gap = size.height() < 4 ? 0 : std::clamp(size.height() / 7, 1, 5);
    const int room = width() - 2 * margin;
    int top = 0;
    int bottom = 0;
    int left = room;
    for (qsizetype index = 0; Placed & placed : groups) {
        const auto &[title, summary, count] = placed.group;
        const int cell = std::max(cellWidth(index++, size), 1);
        const qsizetype cells = count * (cell + gap) - gap;
        const int taken = static_cast<int>(std::min<qsizetype>(std::max<qsizetype>(cells, placed.textWidth), room));
        if (left + taken > room) {
            left = 0;
            top = bottom + (title.isEmpty() ? margin : fontMetrics().height() + space::tight);
        }
        placed.first = {margin + left, top, cell, size.height()};
        placed.headingWidth = room - left;
        placed.gap = gap;
        placed.columns = std::max((room + gap) / (cell + gap), 1);
        bottom = placed.rectOf(count - 1).bottom() + space::small;
        left += taken + 2 * space::large;
    }
    return bottom;
}

bool CellGrid::fits(QSize size) const
{
    QList<Placed> trial = m_groups;
    return parentWidget() && place(trial, size) <= parentWidget()->height();
}

void CellGrid::arrange()
{
    setMinimumHeight(std::clamp(place(m_groups, cellSize()), 0, QWIDGETSIZE_MAX));
    update();
}

QRect CellGrid::Placed::rectOf(qsizetype index) const
{
    return first.translated(static_cast<int>(index % columns) * (first.width() + gap),
                            static_cast<int>(index / columns) * (first.height() + gap));
}

QRect CellGrid::rectOf(qsizetype cell) const
{
    if (cell < 0 || cell >= m_cellCount)
        return {};
    const Placed &placed = *std::prev(std::ranges::upper_bound(m_groups, cell, {}, &Placed::firstCell));
    return placed.rectOf(cell - placed.firstCell);
}

qsizetype CellGrid::cellAt(QPoint position) const
{
    for (const Placed &placed : m_groups) {
        const QPoint inside = position - placed.first.topLeft();
        const int column = inside.x() / (placed.first.width() + placed.gap);
        const qsizetype index = qsizetype{inside.y() / (placed.first.height() + placed.gap)} * placed.columns + column;
        if (inside.x() >= 0 && inside.y() >= 0 && column < placed.columns && index < placed.group.count)
            return placed.firstCell + index;
    }
    return -1;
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
    if (event->type() == QEvent::ParentChange && parentWidget())
        parentWidget()->installEventFilter(this);
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const qsizetype cell = cellAt(help->pos());
    showToolTip(*help, cell < 0 ? QString() : describe(cell), this, rectOf(cell));
    return true;
}

/// The cells are sized by the height of the view too.
bool CellGrid::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == parentWidget() && event->type() == QEvent::Resize)
        arrange();
    return QWidget::eventFilter(watched, event);
}

void CellGrid::paintEvent(QPaintEvent *event)
{
    QPainter painter(this);
    const QRect exposed = event->rect().adjusted(0, -margin, 0, margin);
    for (const Placed &placed : std::as_const(m_groups)) {
        const int top = placed.first.top();
        const int pitch = placed.first.height() + placed.gap;
        if (top - fontMetrics().height() - space::tight > exposed.bottom())
            break;
        if (top >= exposed.top())
            paintHeading(painter, placed);
        const qsizetype first = qsizetype{std::max(exposed.top() - top, 0) / pitch} * placed.columns;
        const qsizetype end = qsizetype{(exposed.bottom() - top) / pitch + 1} * placed.columns;
        for (qsizetype index = first; index < std::min(end, placed.group.count); ++index)
            paintCell(painter, placed.rectOf(index), placed.firstCell + index);
    }
    if (m_cursor >= 0 && m_cursor < m_cellCount)
        fillCell(painter, rectOf(m_cursor).adjusted(-3, -3, 3, 3), Qt::NoBrush, QPen(colours().text, 1.5));
}

void CellGrid::paintHeading(QPainter &painter, const Placed &placed) const
{
    QRect line(placed.first.left(), placed.first.top() - fontMetrics().height() - space::tight, placed.headingWidth,
               fontMetrics().height());
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    for (const auto &[text, isTitle] : {std::pair(placed.group.title, true), std::pair(placed.group.summary, false)}) {
        painter.setFont(isTitle ? bold : font());
        painter.setPen(isTitle ? colours().text : colours().muted);
        const QString shown = painter.fontMetrics().elidedText(
            text, Qt::ElideRight,
            isTitle && !placed.group.summary.isEmpty()
                ? std::max(line.width() / 2,
                           line.width() - fontMetrics().horizontalAdvance(placed.group.summary) - space::medium)
                : line.width());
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
