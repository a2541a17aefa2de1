#include "ui/cluster/TimeHeatmap.h"

#include "core/Dates.h"
#include "core/HostList.h"
#include "planner/ClockTicks.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/NodeCell.h"
#include "ui/widgets/WidgetFactory.h"

#include <QHelpEvent>
#include <QPainter>

namespace slipway::ui {
namespace {

constexpr int totalsHeight = 34;
constexpr int meansWidth = 44;
constexpr double tallestRow = 30;

QColor shadeOf(const HeatTable::Cell &cell, bool isForecast)
{
    if (cell.isClosed && cell.share.value_or(0) == 0)
        return blend(colours().surface, colours().muted, 0.45);
    if (!cell.share)
        return Qt::transparent;
    return isForecast ? blend(blend(colours().surface, colours().simulated, 0.08), colours().simulated, *cell.share)
                      : blend(colours().empty, colours().full, *cell.share);
}

void paintUnknown(QPainter &painter, const QRectF &rect)
{
    painter.fillRect(rect, QBrush(colours().faint, Qt::Dense7Pattern));
}

QString percentOf(std::optional<double> share)
{
    return share ? TimeHeatmap::tr("%1% allocated").arg(qRound(100 * *share)) : TimeHeatmap::tr("Unknown");
}

} // namespace

TimeHeatmap::TimeHeatmap()
{
    setObjectName("timeHeatmap");
    setAccessibleName(tr("Nodes against time"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(360, 170);
    setCursor(Qt::SizeHorCursor);
}

void TimeHeatmap::setTable(HeatTable table)
{
    const OccupancyPtr old = m_table.map;
    m_table = std::move(table);
    const OccupancyMap &map = *m_table.map;
    const bool followsNow = !old || m_column == old->pastColumns - 1;
    m_column =
        std::clamp(followsNow ? map.pastColumns - 1 : static_cast<int>((old->timeOf(m_column) - map.start) / map.step),
                   0, columns() - 1);
    drawCells();
    arrange();
    update();
    emit scrubbed();
}

void TimeHeatmap::clear()
{
    m_table = {};
    m_blocks.clear();
}

void TimeHeatmap::drawCells()
{
    // Where rows are tall enough, the user's jobs are a line along the bottom, and hide nothing.
    const int linesPerRow = m_table.rows.size() <= 80 ? 4 : 1;
    m_cells =
        QImage(columns(), static_cast<int>(m_table.rows.size()) * linesPerRow, QImage::Format_ARGB32_Premultiplied);
    const QRgb own = colours().own.rgba();
    for (int line = 0; const HeatTable::Row &row : std::as_const(m_table.rows)) {
        for (int column = 0; column < columns(); ++column) {
            const QRgb shade = shadeOf(row.cells[column], column >= m_table.map->pastColumns).rgba();
            for (int part = 1; part <= linesPerRow; ++part)
                m_cells.setPixel(column, line + part - 1, part == linesPerRow && row.cells[column].isOwn ? own : shade);
        }
        line += linesPerRow;
    }
}

void TimeHeatmap::arrange()
{
    const QFontMetrics small(smallFont(font(), true));
    m_blocks.clear();
    m_groupWidth = small.horizontalAdvance("100%");
    int nameWidth = 0;
    for (qsizetype index = 0; const HeatTable::Row &row : std::as_const(m_table.rows)) {
        if (index == 0 || row.group != m_table.rows[index - 1].group) {
            m_blocks.append(Block{index});
            m_groupWidth = std::clamp(small.horizontalAdvance(row.group), m_groupWidth, std::max(m_groupWidth, 96));
        }
        ++m_blocks.last().count;
        nameWidth = std::max(nameWidth, static_cast<int>(row.nodes.first().size()));
        ++index;
    }
    const double top = small.height() + totalsHeight + space::small;
    const double room = height() - top - small.height() - space::small;
    const auto blocks = static_cast<double>(m_blocks.size());
    const double gap = std::min(4.0, room / 8 / std::max(blocks, 1.0));
    // A small group gets room for its name, unless there are too many.
    const double leastHeight = 2 * blocks * small.height() <= room ? small.height() - gap : 0;
    const auto heightAt = [&](const Block &block, double ofRow) {
        return std::max(ofRow * static_cast<double>(block.count), leastHeight);
    };
    const auto rows = static_cast<double>(std::max<qsizetype>(m_table.rows.size(), 1));
    const double evenHeight = (room - gap * (blocks - 1)) / rows;
    double rowsOfLarge = rows;
    double roomOfLarge = evenHeight * rows;
    for (const Block &block : std::as_const(m_blocks)) {
        if (const auto count = static_cast<double>(block.count); evenHeight * count < leastHeight) {
            rowsOfLarge -= count;
            roomOfLarge -= leastHeight;
        }
    }
    const double rowHeight = std::min(roomOfLarge / std::max(rowsOfLarge, 1.0), tallestRow);
    const int left =
        m_groupWidth + space::small +
        (rowHeight >= small.ascent() ? std::min(nameWidth, 20) * small.horizontalAdvance('0') + space::tight : 0);
    m_plot = QRectF(left, top, width() - left - meansWidth - space::small, 0);
    double y = top;
    for (Block &block : m_blocks) {
        block.rect = QRectF(m_plot.left(), y, m_plot.width(), heightAt(block, rowHeight));
        y = block.rect.bottom() + gap;
        m_plot.setBottom(block.rect.bottom());
    }
}

double TimeHeatmap::xOf(double column) const
{
    return m_plot.left() + m_plot.width() * column / columns();
}

int TimeHeatmap::columnAt(double x) const
{
    return static_cast<int>(std::floor((x - m_plot.left()) / m_plot.width() * columns()));
}

void TimeHeatmap::paintBlock(QPainter &painter, const Block &block) const
{
    const QFontMetrics metrics = painter.fontMetrics();
    const auto linesPerRow = static_cast<double>(m_cells.height()) / static_cast<double>(m_table.rows.size());
    const double rowHeight = block.rect.height() / static_cast<double>(block.count);
    paintUnknown(painter, block.rect);
    painter.drawImage(block.rect, m_cells,
                      QRectF(0, linesPerRow * static_cast<double>(block.first), columns(),
                             linesPerRow * static_cast<double>(block.count)));
    const double nameWidth = m_plot.left() - m_groupWidth - space::small - space::tight;
    painter.setPen(colours().muted);
    for (qsizetype index = 0; index < block.count; ++index) {
        const HeatTable::Row &row = m_table.rows[block.first + index];
        const double top = block.rect.top() + rowHeight * static_cast<double>(index);
        if (rowHeight >= 8 && index > 0)
            painter.fillRect(QRectF(m_plot.left(), std::round(top), m_plot.width(), 1), colours().surface);
        if (nameWidth > 0)
            painter.drawText(
                QRectF(m_groupWidth + space::small, top, nameWidth, rowHeight),
                Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                metrics.elidedText(row.nodes.first(), Qt::ElideLeft, static_cast<int>(nameWidth) + space::tight));
        const QRectF track(m_plot.right() + space::small, top, meansWidth, rowHeight >= 4 ? rowHeight - 1 : rowHeight);
        painter.fillRect(track, colours().window);
        painter.fillRect(QRectF(track.topLeft(), QSizeF(row.mean.value_or(0) * meansWidth, track.height())),
                         colours().allocated);
    }
    if (block.rect.height() + 4 >= metrics.ascent()) {
        const QFont usual = painter.font();
        painter.setFont(smallFont(font(), true));
        painter.setPen(colours().text);
        painter.drawText(
            QRectF(0, block.rect.top(), m_groupWidth,
                   std::min(block.rect.height(), std::max<double>(rowHeight, metrics.height()))),
            Qt::AlignVCenter | Qt::TextDontClip,
            painter.fontMetrics().elidedText(m_table.rows[block.first].group, Qt::ElideRight, m_groupWidth + 2));
        painter.setFont(usual);
    }
}

void TimeHeatmap::paintTotals(QPainter &painter) const
{
    const QRectF area(m_plot.left(), m_plot.top() - space::small - totalsHeight, m_plot.width(), totalsHeight);
    painter.fillRect(area, colours().window);
    for (int column = 0; column < columns(); ++column) {
        const std::optional<float> share = m_table.totals[column].share;
        const QRectF whole(QPointF(std::round(xOf(column)), area.top()),
                           QPointF(std::round(xOf(column + 1)), area.bottom()));
        if (share)
            painter.fillRect(whole.adjusted(0, (1 - *share) * totalsHeight, 0, 0),
                             column < m_table.map->pastColumns ? colours().allocated
                                                               : blend(colours().surface, colours().simulated, 0.45));
        else
            paintUnknown(painter, whole);
    }
    painter.setPen(colours().muted);
    const QRectF scale(0, area.top() - 2, area.left() - space::tight, area.height() + 4);
    painter.drawText(scale, Qt::AlignRight | Qt::AlignTop, tr("%1%").arg(100));
    painter.drawText(scale, Qt::AlignRight | Qt::AlignBottom, tr("%1%").arg(0));
    painter.drawText(QRectF(area.right(), area.top(), meansWidth + space::small, area.height() + space::tight),
                     Qt::AlignRight | Qt::AlignBottom, tr("Mean"));
}

void TimeHeatmap::paintTimes(QPainter &painter) const
{
    const OccupancyMap &map = *m_table.map;
    const QFontMetrics metrics = painter.fontMetrics();
    painter.setPen(colours().muted);
    double taken = 0;
    const bool isOfDays = map.timeOf(columns()) - map.start > std::chrono::days(3);
    const int room =
        static_cast<int>(m_plot.width() / metrics.horizontalAdvance(isOfDays ? "Www 000" : "Www 00 Www 0"));
    const auto days = std::chrono::ceil<std::chrono::days>(map.timeOf(columns()) - map.start).count();
    const int most = std::clamp(room, 1, isOfDays ? static_cast<int>(days) : 12);
    for (auto [time, caption] : clockTicks(map.start, map.timeOf(columns()), most)) {
        if (isOfDays)
            caption = locale().toString(toLocalDateTime(time), "ddd d");
        const double x = xOf(std::chrono::duration<double>(time - map.start) / map.step);
        const double half = metrics.horizontalAdvance(caption) / 2.0;
        painter.drawLine(QLineF(x, m_plot.bottom() + 1, x, m_plot.bottom() + space::tight));
        if (x - half >= taken && x + half <= width()) {
            painter.drawText(QPointF(x - half, m_plot.bottom() + space::tight + metrics.height()), caption);
            taken = x + half + space::small;
        }
    }

    const double x = xOf(m_column + 0.5);
    const QString caption = m_column == map.pastColumns - 1 && map.timeOf(map.pastColumns) > map.snapshot->time
                                ? tr("Now")
                                : displayDate(map.timeOf(m_column), DateForm::WeekdayAndTime);
    const double wide = metrics.horizontalAdvance(caption) + space::medium;
    const QRectF handle(std::clamp(x - wide / 2, 0.0, std::max(width() - wide, 0.0)), 0, wide, metrics.height());
    if (columns() > map.pastColumns) {
        const auto writeUpTo = [&](double right, const QString &text) {
            const QRectF place(right - metrics.horizontalAdvance(text), 0, metrics.horizontalAdvance(text),
                               metrics.height());
            if (!place.intersects(handle))
                painter.drawText(place, Qt::TextDontClip, text);
        };
        const double now = xOf(map.pastColumns);
        painter.drawLine(QLineF(now, 0, now, m_plot.bottom()));
        writeUpTo(now - space::tight, tr("Now"));
        painter.setPen(colours().simulated);
        writeUpTo(m_plot.right(), tr("Forecast"));
    }
    painter.fillRect(QRectF(x - 2, handle.bottom(), 4, m_plot.bottom() - handle.bottom()), colours().surface);
    painter.fillRect(QRectF(x - 1, handle.bottom(), 2, m_plot.bottom() - handle.bottom()), colours().text);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(hasFocus() ? colours().accent : colours().text);
    painter.drawRoundedRect(handle, 4, 4);
    painter.setPen(colours().surface);
    painter.drawText(handle, Qt::AlignCenter, caption);
}

void TimeHeatmap::paintEvent(QPaintEvent * /*event*/)
{
    if (m_table.rows.isEmpty())
        return;
    QPainter painter(this);
    painter.setFont(smallFont(font()));
    for (const Block &block : std::as_const(m_blocks))
        paintBlock(painter, block);
    paintTotals(painter);
    paintTimes(painter);
}

QList<Legend::Entry> TimeHeatmap::legend() const
{
    const auto swatch = [](const HeatTable::Cell &cell, bool isForecast = false) {
        return [=](QPainter &painter, const QRect &rect) {
            paintUnknown(painter, rect);
            painter.fillRect(rect, cell.isOwn ? colours().own : shadeOf(cell, isForecast));
        };
    };
    QList<Legend::Entry> entries{{tr("Allocated:")}};
    for (const int percent : {0, 50, 100})
        entries.append({tr("%1%").arg(percent), swatch({static_cast<float>(percent) / 100})});
    if (m_table.map && columns() > m_table.map->pastColumns)
        entries.append(m_table.resource == NodeResource::Memory
                           ? Legend::Entry{tr("Memory is not forecast"), swatch({})}
                           : Legend::Entry{tr("Forecast, if nothing more is submitted"), swatch({0.7F}, true)});
    return entries + QList<Legend::Entry>{{tr("Your jobs"), swatch({.isOwn = true})},
                                          {tr("Unavailable"), swatch({.isClosed = true})},
                                          {tr("Unknown"), swatch({})}};
}

QString TimeHeatmap::describeColumn(int column) const
{
    const OccupancyMap &map = *m_table.map;
    const QString time = displayDate(map.timeOf(column), DateForm::WeekdayAndTime);
    return (column < map.pastColumns ? time : tr("%1 (forecast)").arg(time)) + '\n' +
           percentOf(m_table.totals[column].share);
}

QString TimeHeatmap::describeAt(QPoint position) const
{
    const int column = columnAt(position.x());
    for (const Block &block : m_blocks) {
        if (position.y() < block.rect.top() || position.y() >= block.rect.bottom())
            continue;
        const double along = (position.y() - block.rect.top()) / block.rect.height();
        const HeatTable::Row &row =
            m_table.rows[block.first + static_cast<qsizetype>(along * static_cast<double>(block.count))];
        const QString nodes = compressHostList(row.nodes).left(80) + " · " + row.group.left(60) + '\n';
        if (column < 0 || column >= columns())
            return nodes + tr("Mean") + " · " + percentOf(row.mean);
        return nodes + describeColumn(column).section('\n', 0, 0) + " · " + percentOf(row.cells[column].share);
    }
    return column >= 0 && column < columns() ? describeColumn(column) : QString();
}

void TimeHeatmap::scrubTo(int column)
{
    if (m_table.rows.isEmpty())
        return;
    const int nearest = std::clamp(column, 0, columns() - 1);
    if (nearest == m_column)
        return;
    m_column = nearest;
    setAccessibleDescription(describeColumn(m_column));
    update();
    emit scrubbed();
}

bool TimeHeatmap::event(QEvent *event)
{
    if (event->type() == QEvent::ToolTip && !m_table.rows.isEmpty()) {
        const auto *help = static_cast<QHelpEvent *>(event);
        showToolTip(*help, describeAt(help->pos()), this);
        return true;
    }
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange)
        drawCells();
    if (event->type() == QEvent::Resize)
        arrange();
    return QWidget::event(event);
}

void TimeHeatmap::mousePressEvent(QMouseEvent *event)
{
    scrubTo(columnAt(event->position().x()));
}

void TimeHeatmap::mouseMoveEvent(QMouseEvent *event)
{
    scrubTo(columnAt(event->position().x()));
}

void TimeHeatmap::keyPressEvent(QKeyEvent *event)
{
    constexpr int page = 12;
    switch (event->key()) {
    case Qt::Key_Left: scrubTo(m_column - 1); break;
    case Qt::Key_Right: scrubTo(m_column + 1); break;
    case Qt::Key_PageUp: scrubTo(m_column - page); break;
    case Qt::Key_PageDown: scrubTo(m_column + page); break;
    case Qt::Key_Home: scrubTo(0); break;
    case Qt::Key_End: scrubTo(m_table.map ? m_table.map->pastColumns - 1 : 0); break;
    default: QWidget::keyPressEvent(event);
    }
}

} // namespace slipway::ui
