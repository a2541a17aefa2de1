#include "ui/widgets/NodeHeatmap.h"

#include "core/HostList.h"
#include "core/Totals.h"
#include "core/Units.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/Basics.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace slipway::ui {
namespace {

constexpr int margin = 4; ///< Room for the ring around the selection.
constexpr qsizetype mostLabelledCells = 130;

} // namespace

NodeHeatmap::NodeHeatmap()
{
    setObjectName("heatmap");
    setAccessibleName(tr("Nodes"));
    setFocusPolicy(Qt::StrongFocus);
}

void NodeHeatmap::setSnapshot(SnapshotPtr snapshot)
{
    m_snapshot = std::move(snapshot);
    m_own.clear();
    for (const Job &job : m_snapshot->jobs) {
        if (holdsNodes(job.state) && job.user == m_snapshot->user) {
            for (const QString &name : expandHostList(job.hostList).value_or(QStringList()))
                m_own.insert(name);
        }
    }
    regroup();
    arrange();
    if (!m_snapshot->layout.findNode(m_selected) && !m_cells.isEmpty()) {
        const auto own =
            std::ranges::find_if(m_cells, [this](const Cell &cell) { return m_own.contains(cell.node->name); });
        selectCell(own == m_cells.end() ? 0 : own - m_cells.begin());
    }
}

void NodeHeatmap::setMetric(NodeMetric metric)
{
    m_metric = metric;
    update();
}

void NodeHeatmap::setLitNodes(const QStringList &names)
{
    m_lit = {names.begin(), names.end()};
    update();
}

void NodeHeatmap::select(const QString &name)
{
    selectCell(std::ranges::find_if(m_cells, [&name](const Cell &cell) { return cell.node->name == name; }) -
               m_cells.begin());
}

void NodeHeatmap::selectCell(qsizetype index)
{
    if (index < 0 || index >= m_cells.size())
        return;
    m_cursor = index;
    m_selected = m_cells[index].node->name;
    update();
    emit selectionChanged();
}

CellMarks NodeHeatmap::marksOf(const QString &name) const
{
    const bool isLit = m_lit.contains(name);
    return {m_own.contains(name), isLit, !isLit && !m_lit.isEmpty(), name == m_selected};
}

QRect NodeHeatmap::cellOf(const QString &name) const
{
    if (m_cursor < m_cells.size() && m_cells[m_cursor].node->name == name)
        return m_cells[m_cursor].rect;
    const auto found = std::ranges::find_if(m_cells, [&name](const Cell &cell) { return cell.node->name == name; });
    return found == m_cells.end() ? QRect() : found->rect;
}

void NodeHeatmap::regroup()
{
    const ClusterLayout &layout = m_snapshot->layout;
    QHash<QString, QList<const Node *>> members;
    QStringList names;
    for (const Partition &partition : layout.partitions)
        names.append(partition.name);
    for (const Node &node : layout.nodes) {
        for (const QString &name : node.partitions.isEmpty() ? QStringList{tr("In no partition")} : node.partitions) {
            if (members[name].isEmpty() && !names.contains(name))
                names.append(name);
            members[name].append(&node);
        }
    }

    m_groups.clear();
    for (const QString &name : std::as_const(names)) {
        const QList<const Node *> &nodes = members[name];
        if (nodes.isEmpty())
            continue;
        Totals totals;
        for (const Node *node : nodes)
            totals.add(*node);
        QStringList summary;
        if (totals.cpus.free)
            summary.append(tr("%L1 of %L2 cores free").arg(*totals.cpus.free).arg(totals.cpus.total));
        if (totals.gpus.total > 0 && totals.gpus.free)
            summary.append(tr("%L1 of %L2 GPUs free").arg(*totals.gpus.free).arg(totals.gpus.total));

        // Queues that differ only in their limits would draw the same nodes again.
        if (const auto same = std::ranges::find(m_groups, nodes, &Group::nodes); same != m_groups.end()) {
            same->title += ", " + name;
            same->summary = summary.join(" · ");
            continue;
        }
        if (const Partition *partition = layout.findPartition(name); partition && partition->maxTime)
            summary.append(tr("up to %1").arg(displayDuration(*partition->maxTime)));
        m_groups.append({name, summary.join(" · "), nodes});
    }
}

QSize NodeHeatmap::cellSize(qsizetype cellCount) const
{
    if (cellCount > mostLabelledCells) {
        constexpr double targetArea = 190'000;
        const int side = std::clamp(static_cast<int>(std::sqrt(targetArea / static_cast<double>(cellCount))), 6, 22);
        return {side, side};
    }
    QFont bold = font();
    bold.setPointSizeF(bold.pointSizeF() * 0.9);
    bold.setWeight(QFont::DemiBold);
    const QFontMetrics metrics(bold);
    int widest = metrics.horizontalAdvance("888 of 888");
    for (const Node &node : m_snapshot->layout.nodes)
        widest = std::max(widest, metrics.horizontalAdvance(node.name));
    return {std::clamp(widest + 14, 64, 140), 2 * metrics.height() + 17};
}

void NodeHeatmap::arrange()
{
    m_cells.clear();
    if (!m_snapshot)
        return;
    qsizetype cellCount = 0;
    for (const Group &group : std::as_const(m_groups))
        cellCount += group.nodes.size();
    const QSize size = cellSize(cellCount);
    const int gap = std::clamp(size.height() / 6, 1, 6);
    const int columns = std::max((width() - 2 * margin + gap) / (size.width() + gap), 1);

    int y = 0;
    for (Group &group : m_groups) {
        group.top = y;
        y += fontMetrics().height() + space::small;
        for (int index = 0; const Node *node : std::as_const(group.nodes)) {
            const QPoint corner(margin + index % columns * (size.width() + gap),
                                y + index / columns * (size.height() + gap));
            m_cells.append({{corner, size}, node});
            ++index;
        }
        y = m_cells.last().rect.bottom() + space::large;
    }
    setMinimumHeight(y - space::small);
    update();
}

qsizetype NodeHeatmap::cellAt(QPoint position) const
{
    const auto found =
        std::ranges::find_if(m_cells, [position](const Cell &cell) { return cell.rect.contains(position); });
    return found == m_cells.end() ? -1 : found - m_cells.begin();
}

bool NodeHeatmap::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const qsizetype index = cellAt(help->pos());
    if (index < 0) {
        QToolTip::hideText();
        return true;
    }
    const Node &node = *m_cells[index].node;
    QStringList lines{node.name + " · " + displayName(node.state), node.reason,
                      tr("Cores: %1").arg(usageText(node, NodeMetric::Cpus))};
    if (node.memoryMiB)
        lines.append(tr("Memory: %1").arg(usageText(node, NodeMetric::Memory)));
    if (!node.gpus.isEmpty())
        lines.append(tr("GPUs: %1").arg(usageText(node, NodeMetric::Gpus)));
    lines.removeAll(QString());
    QToolTip::showText(help->globalPos(), plainToolTip(lines.join('\n')), this, m_cells[index].rect);
    return true;
}

void NodeHeatmap::paintEvent(QPaintEvent *event)
{
    QPainter painter(this);
    for (const Group &group : std::as_const(m_groups))
        paintHeader(painter, group);
    const QRect exposed = event->rect().adjusted(-margin, -margin, margin, margin);
    for (const Cell &cell : std::as_const(m_cells)) {
        if (exposed.intersects(cell.rect))
            paintNodeCell(painter, cell.rect, *cell.node, m_metric, marksOf(cell.node->name));
    }
}

void NodeHeatmap::paintHeader(QPainter &painter, const Group &group) const
{
    QRect line(margin, group.top, width() - 2 * margin, fontMetrics().height());
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    for (const auto &[text, isTitle] : {std::pair(group.title, true), std::pair(group.summary, false)}) {
        painter.setFont(isTitle ? bold : font());
        painter.setPen(isTitle ? colours().text : colours().muted);
        const QString shown = painter.fontMetrics().elidedText(text, Qt::ElideRight, line.width());
        painter.drawText(line, Qt::TextSingleLine, shown);
        line.setLeft(line.left() + painter.fontMetrics().horizontalAdvance(shown) + space::medium);
    }
}

void NodeHeatmap::resizeEvent(QResizeEvent *event)
{
    if (event->size().width() != event->oldSize().width())
        arrange();
}

void NodeHeatmap::mousePressEvent(QMouseEvent *event)
{
    selectCell(cellAt(event->pos()));
}

void NodeHeatmap::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (m_cursor >= m_cells.size() || key < Qt::Key_Left || key > Qt::Key_Down) {
        QWidget::keyPressEvent(event);
        return;
    }
    const qsizetype step = key == Qt::Key_Left || key == Qt::Key_Up ? -1 : 1;
    qsizetype next = m_cursor + step;
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        while (next >= 0 && next < m_cells.size() && m_cells[next].rect.left() != m_cells[m_cursor].rect.left())
            next += step;
    }
    selectCell(next);
}

} // namespace slipway::ui
