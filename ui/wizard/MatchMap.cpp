#include "ui/wizard/MatchMap.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/WidgetFactory.h"

#include <QPainter>

namespace slipway::ui {

MatchMap::MatchMap()
{
    setObjectName("matchMap");
    setAccessibleName(tr("Nodes that match the request"));
    setToolTips(this, [this](QPoint place) {
        const int node = place.y() / m_pitch * m_columns + place.x() / m_pitch;
        const bool isOnNode = place.x() / m_pitch < m_columns && node < m_standings.size();
        return isOnNode ? m_snapshot->layout.nodes[node].name + " · " + describe(m_standings[node]) : QString();
    });
}

void MatchMap::setMatch(SnapshotPtr snapshot, const NodeMatch &match)
{
    m_snapshot = std::move(snapshot);
    m_standings.fill(Standing::Unsuited, m_snapshot->layout.nodes.size());
    for (const qsizetype node : match.matching)
        m_standings[node] = Standing::Busy;
    for (const qsizetype node : match.free)
        m_standings[node] = Standing::Free;
    arrange();
}

void MatchMap::resizeEvent(QResizeEvent * /*event*/)
{
    arrange();
}

void MatchMap::arrange()
{
    constexpr int largestPitch = 14;
    constexpr int usualHeight = 48;
    const auto rows = [this] { return (static_cast<int>(m_standings.size()) + m_columns - 1) / m_columns; };
    for (m_pitch = largestPitch;; --m_pitch) {
        m_columns = std::max(width() / m_pitch, 1);
        if (rows() * m_pitch <= usualHeight || m_pitch == 1)
            break;
    }
    setFixedHeight(std::min(rows() * m_pitch, 2 * usualHeight) + space::tight + fontMetrics().height());
    update();
}

QString MatchMap::describe(Standing standing)
{
    return QStringList{tr("Does not match"), tr("Matches, but is busy"), tr("Available now")}.at(
        static_cast<qsizetype>(standing));
}

void MatchMap::paintCell(QPainter &painter, const QRect &cell, Standing standing)
{
    const Colours &scheme = colours();
    const bool hasOutline = standing == Standing::Busy && cell.width() > 5;
    painter.fillRect(cell, standing == Standing::Unsuited ? blend(scheme.surface, scheme.border, 0.7)
                           : standing == Standing::Free   ? scheme.free
                                                          : blend(scheme.surface, scheme.accent, 0.5));
    if (hasOutline)
        painter.fillRect(cell.adjusted(2, 2, -2, -2), scheme.surface);
}

void MatchMap::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const int side = m_pitch - std::min(m_pitch / 3, 2);
    for (int node = 0; node < m_standings.size(); ++node)
        paintCell(painter, {node % m_columns * m_pitch, node / m_columns * m_pitch, side, side}, m_standings[node]);

    constexpr int swatch = 10;
    QRect line(0, height() - fontMetrics().height(), width(), fontMetrics().height());
    painter.setPen(colours().muted);
    for (const Standing standing : {Standing::Free, Standing::Busy, Standing::Unsuited}) {
        if (swatch + space::tight + fontMetrics().horizontalAdvance(describe(standing)) > line.width())
            break;
        paintCell(painter, {line.left(), line.center().y() - swatch / 2 + 1, swatch, swatch}, standing);
        line.setLeft(line.left() + swatch + space::tight);
        painter.drawText(line, Qt::AlignVCenter, describe(standing));
        line.setLeft(line.left() + fontMetrics().horizontalAdvance(describe(standing)) + space::medium);
    }
}

} // namespace slipway::ui
