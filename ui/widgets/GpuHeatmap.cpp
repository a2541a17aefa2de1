#include "ui/widgets/GpuHeatmap.h"

#include "ui/theme/Theme.h"

#include <QPainter>

namespace slipway::ui {

void paintGpuCell(QPainter &painter, const QRect &rect, GpuUse use)
{
    const Colours &scheme = colours();
    if (use == GpuUse::Unavailable) {
        hatchCell(painter, rect, scheme.muted, false);
        return;
    }
    const std::array fills{&scheme.empty, &scheme.own, &scheme.full, &scheme.muted, &scheme.window};
    fillCell(painter, rect, *fills.at(static_cast<std::size_t>(use)));
    constexpr int minMarkedWidth = 9;
    if (use == GpuUse::Mine && rect.width() >= minMarkedWidth) {
        const int inset = rect.width() * 3 / 8;
        painter.fillRect(rect.adjusted(inset, inset, -inset, -inset), scheme.surface);
    } else if (use == GpuUse::Unknown && rect.width() >= minMarkedWidth) {
        painter.setPen(scheme.muted);
        painter.drawText(rect, Qt::AlignCenter, "?");
    }
}

GpuHeatmap::GpuHeatmap()
{
    setObjectName("gpuHeatmap");
    setAccessibleName(tr("Allocation of GPUs"));
    connect(this, &CellGrid::cellChosen, this, &GpuHeatmap::gpuChosen);
}

void GpuHeatmap::showGpus(SnapshotPtr snapshot, const QList<GpuModel> &models)
{
    m_snapshot = std::move(snapshot);
    m_cells.clear();
    QList<Group> groups;
    for (const GpuModel &model : models) {
        QStringList summary{
            (model.count(GpuUse::Unknown) > 0 ? tr("at least %L1 of %L2 free now") : tr("%L1 of %L2 free now"))
                .arg(model.count(GpuUse::Free))
                .arg(model.cells.size())};
        if (const qsizetype mine = model.count(GpuUse::Mine); mine > 0)
            summary.append(tr("%L1 yours").arg(mine));
        if (isMigSlice(model.name))
            summary.append(tr("MIG slices"));
        groups.append(
            {model.name.isEmpty() ? tr("Unknown model") : model.name, summary.join(" · "), model.cells.size()});
        m_cells += model.cells;
    }
    setGroups(groups);
    setCursorCell(std::clamp<qsizetype>(cursorCell(), 0, std::max<qsizetype>(m_cells.size() - 1, 0)));
}

QList<GpuUse> GpuHeatmap::usesOn(const QString &node) const
{
    QList<GpuUse> uses;
    for (qsizetype cell = 0; cell < m_cells.size(); ++cell) {
        if (nodeOf(cell).name == node)
            uses.append(m_cells[cell].use);
    }
    return uses;
}

QString GpuHeatmap::selectedNode() const
{
    return cursorCell() < 0 ? QString() : nodeOf(cursorCell()).name;
}

QString GpuHeatmap::selectedModel() const
{
    return cursorCell() < 0 ? QString() : modelOf(cursorCell());
}

QString GpuHeatmap::modelOf(qsizetype cell) const
{
    int index = m_cells[cell].index;
    return std::ranges::find_if(nodeOf(cell).gpus,
                                [&index](const GpuGroup &group) { return (index -= group.count) < 0; })
        ->model;
}

QSize GpuHeatmap::cellSize() const
{
    constexpr double targetArea = 130'000;
    const int side =
        zoomed(std::clamp(static_cast<int>(std::sqrt(targetArea / static_cast<double>(m_cells.size() + 1))), 6, 26));
    return {side, side};
}

void GpuHeatmap::paintCell(QPainter &painter, const QRect &rect, qsizetype cell) const
{
    paintGpuCell(painter, rect, m_cells[cell].use);
    // A line in the gap joins the GPUs of one node.
    constexpr int minJoinedWidth = 12;
    if (rect.width() >= minJoinedWidth && cell > 0 && m_cells[cell - 1].node == m_cells[cell].node &&
        rectOf(cell - 1).top() == rect.top())
        painter.fillRect(QRect(QPoint(rectOf(cell - 1).right() + 1, rect.center().y()),
                               QPoint(rect.left() - 1, rect.center().y() + 1)),
                         colours().muted);
}

QString GpuHeatmap::describe(qsizetype cell) const
{
    const Node &node = nodeOf(cell);
    QStringList lines{QStringList{node.name, modelOf(cell)}.join(' ').trimmed(), displayName(m_cells[cell].use),
                      node.reason};
    lines.removeAll(QString());
    return lines.join('\n');
}

} // namespace slipway::ui
