#include "ui/widgets/NodeHeatmap.h"

namespace slipway::ui {

NodeHeatmap::NodeHeatmap(const char *objectName, bool isOfNow)
    : m_isOfNow(isOfNow)
{
    setObjectName(objectName);
    setAccessibleName(tr("Nodes"));
    connect(this, &CellGrid::cellChosen, this, [this](qsizetype cell) { m_selected = m_cells[cell]->name; });
}

void NodeHeatmap::showNodes(const NodeMap &map)
{
    m_map = map;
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
    if (cursorCell() < 0 && !m_cells.isEmpty() && m_isOfNow) {
        const auto own = std::ranges::find_if(m_cells, [this](const Node *node) { return m_map.isOwn(*node); });
        setCursorCell(own == m_cells.end() ? 0 : own - m_cells.begin());
        m_selected = m_cells[cursorCell()]->name;
    }
}

void NodeHeatmap::setResource(NodeResource resource)
{
    m_resource = resource;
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
    const Node *node = m_cells.value(firstCellOf(name));
    return node ? marksOf(*node) : CellMarks();
}

CellMarks NodeHeatmap::marksOf(const Node &node) const
{
    const bool isLit = !m_lit.isEmpty() && m_lit.contains(node.name); // Even an empty set hashes the name.
    return {m_map.isOwn(node), isLit, !isLit && !m_lit.isEmpty(), m_map.hasRoom(node)};
}

QSize NodeHeatmap::cellSize() const
{
    const QFontMetrics metrics(smallFont(font(), true));
    const auto longest = std::ranges::max_element(m_cells, {}, [](const Node *node) { return node->name.size(); });
    const int name =
        std::clamp(longest == m_cells.end() ? 0 : metrics.horizontalAdvance((*longest)->name) + 14, 68, 150);
    const int summary =
        std::max(name, QFontMetrics(smallFont(font())).horizontalAdvance(tr("%Ln core(s) free", nullptr, 888)) + 14);
    QList<QSize> sizes{{2 * summary, cellHeightFor(CellText::Figures, font())},
                       {summary * 4 / 3, cellHeightFor(CellText::Figures, font())},
                       {summary, cellHeightFor(CellText::Summary, font())},
                       {name, cellHeightFor(CellText::Summary, font())},
                       {name, cellHeightFor(CellText::Name, font())},
                       {name, cellHeightFor(CellText::Tight, font())}};
    sizes.remove(0, m_isOfNow ? 0 : sizes.size() - 2);
    // Where many headings leave no room at any size, it scrolls.
    constexpr double leastArea = 50'000;
    const int least =
        std::clamp(static_cast<int>(std::sqrt(leastArea / static_cast<double>(m_cells.size() + 1))), 2, 9);
    for (int side = sizes.last().height() - 1; side >= 2; side -= side > 18 ? 2 : 1)
        sizes.append({side, side});
    const int fitting =
        std::ranges::find_if(sizes, [&](QSize size) { return size.height() <= least || fits(size); })->height();
    const auto isSmallEnough = [&](QSize size) {
        return size.height() <= zoomed(fitting) && (zoom() != 0 || size.height() <= least || fits(size));
    };
    return *std::ranges::find_if(sizes, isSmallEnough);
}

void NodeHeatmap::paintCell(QPainter &painter, const QRect &rect, qsizetype cell) const
{
    paintNodeCell(painter, rect, *m_cells[cell], m_resource, marksOf(*m_cells[cell]));
}

QString NodeHeatmap::describe(qsizetype cell) const
{
    const Node &node = *m_cells[cell];
    QStringList lines{m_isOfNow ? node.name + " · " + displayName(node.state) : node.name, node.reason};
    for (const auto &[value, text] : {std::pair(usageText(node, NodeResource::Cpus), tr("Cores allocated: %1")),
                                      std::pair(loadText(node), tr("Measured load: %1")),
                                      std::pair(usageText(node, NodeResource::Memory), tr("Memory allocated: %1")),
                                      std::pair(usageText(node, NodeResource::Gpus), tr("GPUs allocated: %1"))}) {
        if (!value.isEmpty())
            lines.append(text.arg(value));
    }
    lines.removeAll(QString());
    return lines.join('\n');
}

} // namespace slipway::ui
