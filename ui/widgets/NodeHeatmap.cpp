#include "ui/widgets/NodeHeatmap.h"

namespace slipway::ui {

NodeHeatmap::NodeHeatmap()
{
    setObjectName("heatmap");
    setAccessibleName(tr("Nodes"));
    connect(this, &CellGrid::cellChosen, this, [this](qsizetype cell) {
        m_selected = m_cells[cell]->name;
        emit nodeChosen(m_selected);
    });
}

void NodeHeatmap::showNodes(const NodeMap &map)
{
    m_snapshot = map.snapshot;
    m_own = map.own;
    m_cells.clear();
    QList<Group> groups;
    for (const NodeGroup &group : map.groups) {
        groups.append({group.title, group.summary, group.nodes.size()});
        m_cells += group.nodes;
    }
    setGroups(groups);

    // A node may have several cells, and the cursor stays on the one that it was on.
    if (const Node *under = m_cells.value(cursorCell()); !under || under->name != m_selected)
        setCursorCell(firstCellOf(m_selected));
    if (cursorCell() < 0 && !m_cells.isEmpty()) {
        const auto own = std::ranges::find_if(m_cells, [this](const Node *node) { return m_own.contains(node->name); });
        setCursorCell(own == m_cells.end() ? 0 : own - m_cells.begin());
        m_selected = m_cells[cursorCell()]->name;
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
    choose(firstCellOf(name));
}

qsizetype NodeHeatmap::firstCellOf(const QString &name) const
{
    const auto found = std::ranges::find(m_cells, name, &Node::name);
    return found == m_cells.end() ? -1 : found - m_cells.begin();
}

CellMarks NodeHeatmap::marksOf(const QString &name) const
{
    const bool isLit = m_lit.contains(name);
    return {m_own.contains(name), isLit, !isLit && !m_lit.isEmpty()};
}

QSize NodeHeatmap::cellSize() const
{
    constexpr qsizetype maxLabelledCells = 130;
    constexpr int labelledSide = 40;
    constexpr double targetArea = 170'000;
    const auto suiting =
        static_cast<int>(std::sqrt(targetArea / static_cast<double>(std::max<qsizetype>(m_cells.size(), 1))));
    if (const int side = zoomed(m_cells.size() > maxLabelledCells ? std::clamp(suiting, 6, 22) : labelledSide);
        side < labelledSide - 2)
        return {side, side};

    QFont bold = font();
    bold.setPointSizeF(bold.pointSizeF() * 0.9);
    bold.setWeight(QFont::DemiBold);
    const QFontMetrics metrics(bold);
    const auto longest = std::ranges::max_element(m_cells, {}, [](const Node *node) { return node->name.size(); });
    const int widest = std::max(metrics.horizontalAdvance("888 of 888"),
                                longest == m_cells.end() ? 0 : metrics.horizontalAdvance((*longest)->name) + 3);
    return {std::clamp(widest + 14, 64, 140), 2 * metrics.height() + 17};
}

void NodeHeatmap::paintCell(QPainter &painter, const QRect &rect, qsizetype cell) const
{
    paintNodeCell(painter, rect, *m_cells[cell], m_metric, marksOf(m_cells[cell]->name));
}

QString NodeHeatmap::describe(qsizetype cell) const
{
    const Node &node = *m_cells[cell];
    QStringList lines{node.name + " · " + displayName(node.state), node.reason};
    for (const auto &[metric, text] :
         {std::pair(NodeMetric::Cpus, tr("Cores allocated: %1")), std::pair(NodeMetric::Load, tr("Measured load: %1")),
          std::pair(NodeMetric::Memory, tr("Memory allocated: %1")),
          std::pair(NodeMetric::Gpus, tr("GPUs allocated: %1"))}) {
        if (const QString usage = usageText(node, metric); !usage.isEmpty())
            lines.append(text.arg(usage));
    }
    lines.removeAll(QString());
    return lines.join('\n');
}

} // namespace slipway::ui
