#include "ui/planner/TimelineCanvas.h"

#include "planner/ClockTicks.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/WidgetFactory.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace slipway::ui {

TimelineCanvas::TimelineCanvas()
{
    setObjectName("timeline");
    setAccessibleName(tr("Jobs on the nodes over time"));
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setToolTips(viewport(), [this](QPoint place) {
        const NodeAllocation *stay = allocationAt(place);
        return stay ? describe(*stay) : QString();
    });
}

void TimelineCanvas::setTimeline(std::shared_ptr<const Timeline> timeline)
{
    m_timeline = std::move(timeline);
    m_cursor.reset();
    layOut();
}

void TimelineCanvas::layOut()
{
    viewport()->update();
    if (!m_timeline)
        return;
    constexpr int tallestRow = 64;
    const Forecast &forecast = *m_timeline->forecast;
    const auto rows = static_cast<int>(m_timeline->rows.size());
    m_axisHeight = fontMetrics().height() + space::small;
    m_labelWidth = fontMetrics().horizontalAdvance('0') * 13;
    const QSize plot = viewport()->size() - QSize(m_labelWidth, m_axisHeight);
    m_rowHeight = std::clamp(plot.height() / std::max(rows, 1), fontMetrics().height() + space::tight, tallestRow);
    m_pixelsPerSecond =
        m_zoom * std::max(plot.width(), 1) / static_cast<double>((m_timeline->end - forecast.snapshot->time).count());
    Instant last = m_timeline->end;
    for (const NodeAllocation &stay : forecast.stays)
        last = std::max(last, stay.kind == NodeAllocation::Kind::Reserved ? stay.start : stay.end);
    const double width = static_cast<double>((last - forecast.snapshot->time).count()) * m_pixelsPerSecond;
    horizontalScrollBar()->setRange(0, static_cast<int>(std::clamp(width - plot.width(), 0.0, 1e9)));
    horizontalScrollBar()->setPageStep(plot.width());
    horizontalScrollBar()->setSingleStep(plot.width() / 10);
    verticalScrollBar()->setRange(0, std::max(rows * m_rowHeight - plot.height(), 0));
    verticalScrollBar()->setPageStep(plot.height());
    verticalScrollBar()->setSingleStep(m_rowHeight);
}

void TimelineCanvas::zoom(double factor, int anchor)
{
    const double second = (horizontalScrollBar()->value() + anchor) / m_pixelsPerSecond;
    m_zoom = std::clamp(m_zoom * factor, 1.0 / 16, 1024.0);
    layOut();
    horizontalScrollBar()->setValue(static_cast<int>(std::min(second * m_pixelsPerSecond - anchor, 1e9)));
}

double TimelineCanvas::xOf(Instant time) const
{
    return m_labelWidth - horizontalScrollBar()->value() +
           static_cast<double>((time - m_timeline->forecast->snapshot->time).count()) * m_pixelsPerSecond;
}

const Timeline::Bar &TimelineCanvas::barAt(Cursor cursor) const
{
    return m_timeline->rows[cursor.row].bars[cursor.bar];
}

const NodeAllocation &TimelineCanvas::allocationOf(const Timeline::Bar &bar) const
{
    return m_timeline->forecast->stays[bar.stay];
}

QRectF TimelineCanvas::areaOf(qsizetype row, const Timeline::Bar &bar) const
{
    const NodeAllocation &stay = allocationOf(bar);
    const double left = std::max<double>(xOf(stay.start), m_labelWidth);
    const double right = std::min<double>(xOf(stay.end), viewport()->width());
    const double top = m_axisHeight + static_cast<double>(row * m_rowHeight) - verticalScrollBar()->value();
    const double height = m_rowHeight - 2;
    return {left, top + 1 + bar.top * height, right < left ? 0 : std::max(right - left - 1, 1.0),
            std::max(bar.height * height, 1.0)};
}

const JobLabel *TimelineCanvas::jobOf(const NodeAllocation &stay) const
{
    return stay.kind <= NodeAllocation::Kind::Forecast && stay.job >= 0 ? &m_timeline->forecast->jobs[stay.job]
                                                                        : nullptr;
}

QString TimelineCanvas::titleOf(const NodeAllocation &stay) const
{
    if (stay.kind == NodeAllocation::Kind::Reserved)
        return m_timeline->forecast->snapshot->layout.reservations[stay.job].name;
    if (stay.kind == NodeAllocation::Kind::Planned)
        return m_timeline->forecast->planned.size() == 1 ? tr("Planned") : tr("Step %1").arg(stay.job + 1);
    const JobLabel *job = jobOf(stay);
    return job ? JobId(job->id).withoutServer() + ' ' + job->name : tr("Hidden jobs");
}

QString TimelineCanvas::describe(const NodeAllocation &stay) const
{
    const Instant now = m_timeline->forecast->snapshot->time;
    return titleOf(stay) + (jobOf(stay) ? " · " + jobOf(stay)->user : QString()) + '\n' +
           tr("%Ln core(s)", nullptr, stay.cpus) + " · " + tr("%Ln GPU(s)", nullptr, stay.gpus) + '\n' +
           (stay.start <= now
                ? tr("Until about %1").arg(displayClock(stay.end, now))
                : tr("From about %1 to %2").arg(displayClock(stay.start, now), displayClock(stay.end, now)));
}

void TimelineCanvas::paintBar(QPainter &painter, const QRectF &area, NodeAllocation::Kind kind, bool isOwn)
{
    const Colours &colour = colours();
    const QColor ink = kind == NodeAllocation::Kind::Planned || isOwn ? colour.own : colour.accent;
    if (kind == NodeAllocation::Kind::Reserved) {
        painter.fillRect(area, QBrush(colour.muted, Qt::BDiagPattern));
        return;
    }
    const double strength = kind == NodeAllocation::Kind::Planned   ? 1
                            : kind == NodeAllocation::Kind::Running ? 0.55
                                                                    : 0.16;
    painter.fillRect(area, blend(colour.surface, ink, strength));
    painter.setPen(kind == NodeAllocation::Kind::Planned   ? colour.text
                   : kind == NodeAllocation::Kind::Running ? colour.surface
                                                           : blend(colour.surface, ink, 0.6));
    painter.setBrush(Qt::NoBrush);
    if (area.height() > 3)
        painter.drawRect(area.adjusted(0, 0, 0, kind == NodeAllocation::Kind::Running ? 0 : -1));
}

void TimelineCanvas::paintAxis(QPainter &painter) const
{
    const Instant first =
        m_timeline->forecast->snapshot->time + Seconds(qRound64(horizontalScrollBar()->value() / m_pixelsPerSecond));
    const Instant last = first + Seconds(qRound64((viewport()->width() - m_labelWidth) / m_pixelsPerSecond));
    for (const auto &[time, text] : clockTicks(first, last, std::max(viewport()->width() / 130, 2))) {
        const int x = qRound(xOf(time));
        painter.setPen(colours().border);
        painter.drawLine(x, 0, x, viewport()->height());
        painter.setPen(colours().muted);
        if (x + space::tight + fontMetrics().horizontalAdvance(text) < viewport()->width())
            painter.drawText(x + space::tight, fontMetrics().ascent(), text);
    }
}

void TimelineCanvas::paintRow(QPainter &painter, qsizetype row) const
{
    const Snapshot &snapshot = *m_timeline->forecast->snapshot;
    const Node &node = snapshot.layout.nodes[m_timeline->rows[row].node];
    const int top = m_axisHeight + static_cast<int>(row) * m_rowHeight - verticalScrollBar()->value();
    painter.setPen(colours().border);
    painter.drawLine(0, top, viewport()->width(), top);
    painter.setPen(node.takesJobs() ? colours().text : colours().faint);
    painter.drawText(QRect(0, top, m_labelWidth, m_rowHeight), Qt::AlignVCenter,
                     fontMetrics().elidedText(node.name, Qt::ElideMiddle, m_labelWidth - space::tight));
    if (!node.takesJobs())
        painter.drawText(QRect(m_labelWidth, top, viewport()->width() - m_labelWidth - space::small, m_rowHeight),
                         Qt::AlignVCenter | Qt::AlignRight, displayName(node.state));
    for (const Timeline::Bar &bar : m_timeline->rows[row].bars) {
        const QRectF area = areaOf(row, bar);
        if (area.isEmpty())
            continue;
        const NodeAllocation &stay = allocationOf(bar);
        paintBar(painter, area, stay.kind, jobOf(stay) && jobOf(stay)->user == snapshot.user);
        constexpr int narrowestWithText = 50;
        if (area.height() < fontMetrics().height() - 2 || area.width() < narrowestWithText)
            continue;
        const QRectF inside = area.adjusted(space::tight, 0, 0, 0);
        painter.setPen(stay.kind == NodeAllocation::Kind::Planned ? QColor(Qt::black) : colours().text);
        painter.drawText(inside, Qt::AlignVCenter,
                         fontMetrics().elidedText(titleOf(stay), Qt::ElideRight, static_cast<int>(inside.width())));
    }
}

void TimelineCanvas::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), colours().surface);
    if (!m_timeline)
        return;
    paintAxis(painter);
    painter.setClipRect(viewport()->rect().adjusted(0, m_axisHeight, 0, 0));
    const qsizetype first = verticalScrollBar()->value() / m_rowHeight;
    const qsizetype end =
        std::min<qsizetype>(first + viewport()->height() / m_rowHeight + 2, std::ssize(m_timeline->rows));
    for (qsizetype row = first; row < end; ++row)
        paintRow(painter, row);
    if (m_cursor) {
        painter.setPen(QPen(colours().text, 2));
        painter.setBrush(Qt::NoBrush);
        if (const QRectF area = areaOf(m_cursor->row, barAt(*m_cursor)); !area.isEmpty())
            painter.drawRect(area);
    }
}

const NodeAllocation *TimelineCanvas::allocationAt(QPoint position) const
{
    const qsizetype row = (position.y() - m_axisHeight + verticalScrollBar()->value()) / m_rowHeight;
    if (!m_timeline || position.y() < m_axisHeight || row >= std::ssize(m_timeline->rows))
        return nullptr;
    for (const Timeline::Bar &bar : m_timeline->rows[row].bars) {
        if (areaOf(row, bar).contains(position))
            return &allocationOf(bar);
    }
    return nullptr;
}

void TimelineCanvas::resizeEvent(QResizeEvent * /*event*/)
{
    layOut();
}

void TimelineCanvas::wheelEvent(QWheelEvent *event)
{
    if (event->modifiers() & Qt::ControlModifier)
        zoom(std::exp2(event->angleDelta().y() / 360.0),
             std::max(static_cast<int>(event->position().x()) - m_labelWidth, 0));
    else
        QAbstractScrollArea::wheelEvent(event);
}

void TimelineCanvas::choose(Cursor cursor)
{
    m_cursor = cursor;
    QScrollBar *down = verticalScrollBar();
    const int top = static_cast<int>(cursor.row) * m_rowHeight;
    down->setValue(std::min(std::max(down->value(), top + m_rowHeight - down->pageStep()), top));
    const Timeline::Bar &bar = barAt(cursor);
    const NodeAllocation &stay = allocationOf(bar);
    if (QScrollBar *across = horizontalScrollBar(); areaOf(cursor.row, bar).isEmpty()) {
        const double start = across->value() + xOf(stay.start) - m_labelWidth - across->singleStep();
        across->setValue(static_cast<int>(std::clamp(start, 0.0, 1e9)));
    }
    viewport()->update();
    const QString description = describe(stay);
    setAccessibleDescription(description);
    const QPoint corner = areaOf(cursor.row, bar).bottomLeft().toPoint();
    QToolTip::showText(viewport()->mapToGlobal(corner), plainToolTip(description), this);
}

void TimelineCanvas::stepAlongRow(int direction)
{
    if (!m_cursor) {
        stepToRow(1);
        return;
    }
    const std::vector<Timeline::Bar> &bars = m_timeline->rows[m_cursor->row].bars;
    qsizetype next = m_cursor->bar;
    // A job whose lanes lie apart has several bars in a row.
    while (next >= 0 && next < std::ssize(bars) && bars[next].stay == barAt(*m_cursor).stay)
        next += direction;
    if (next >= 0 && next < std::ssize(bars))
        choose({m_cursor->row, next});
}

void TimelineCanvas::stepToRow(int direction)
{
    if (!m_timeline)
        return;
    const Instant near = m_cursor ? allocationOf(barAt(*m_cursor)).start : m_timeline->forecast->snapshot->time;
    const auto distance = [&](const Timeline::Bar &bar) { return std::chrono::abs(allocationOf(bar).start - near); };
    for (qsizetype row = m_cursor ? m_cursor->row + direction : verticalScrollBar()->value() / m_rowHeight;
         row >= 0 && row < std::ssize(m_timeline->rows); row += direction) {
        if (const std::vector<Timeline::Bar> &bars = m_timeline->rows[row].bars; !bars.empty()) {
            choose({row, std::ranges::min_element(bars, {}, distance) - bars.begin()});
            return;
        }
    }
}

void TimelineCanvas::open(const NodeAllocation *stay)
{
    if (stay && jobOf(*stay))
        emit jobChosen(jobOf(*stay)->id);
}

void TimelineCanvas::keyPressEvent(QKeyEvent *event)
{
    switch (event->key()) {
    case Qt::Key_Left: stepAlongRow(-1); break;
    case Qt::Key_Right: stepAlongRow(1); break;
    case Qt::Key_Up: stepToRow(-1); break;
    case Qt::Key_Down: stepToRow(1); break;
    case Qt::Key_Return:
    case Qt::Key_Enter: open(m_cursor ? &allocationOf(barAt(*m_cursor)) : nullptr); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoom(2); break;
    case Qt::Key_Minus: zoom(0.5); break;
    default: QAbstractScrollArea::keyPressEvent(event);
    }
}

void TimelineCanvas::mouseDoubleClickEvent(QMouseEvent *event)
{
    open(allocationAt(event->pos()));
}

} // namespace slipway::ui
