#include "ui/cluster/ClusterMap.h"

#include "occupancy/LikelyEnds.h"
#include "ui/cluster/MapBar.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/GpuHeatmap.h"
#include "ui/widgets/NodeHeatmap.h"
#include "ui/widgets/Placeholder.h"
#include "ui/widgets/WidgetFactory.h"

#include <QPainter>
#include <QScrollArea>
#include <QStackedWidget>

namespace slipway::ui {

/// The map that is not on view is empty, so that it keeps no snapshot in memory.
struct ClusterMap::Contents
{
    NodeMap nodes;
    NodeResource resource = NodeResource::Cpus;
    NodeTally tally;
    QStringList lit;
    GpuMap gpus;
    QHash<QString, Instant> likelyEnds;
};

ClusterMap::ClusterMap(Workspace &workspace, const MapBar &bar)
    : m_workspace(workspace)
    , m_bar(bar)
    , m_showAll(button({}, "showAllNodes", "link"))
    , m_nodes(new NodeHeatmap)
    , m_gpus(new GpuHeatmap)
    , m_empty(new Placeholder("noNodes"))
    , m_legend(named(new Legend, "mapLegend"))
{
    setProperty("role", "card");
    m_stack = stackOf({scrollingGrid(m_nodes), scrollingGrid(m_gpus), m_empty});
    m_stack->setMinimumHeight(110);
    QToolButton *smaller = iconButton("minus", tr("Zoom out"), "zoomOut");
    QToolButton *larger = iconButton("add", tr("Zoom in"), "zoomIn");
    setLayout(column(space::tight, row(0, m_showAll, Stretch()), Stretched{m_stack},
                     row(space::tight, Stretched{m_legend}, smaller, larger)));
    layout()->setContentsMargins(space::small, space::small, space::tight, space::tight);
    m_legend->setToolTip(tr("Unavailable is what is not allocated, on a node that is closed, has no core or memory "
                            "left, or is not for your accounts."));
    m_showAll->hide();

    connect(smaller, &QToolButton::clicked, this, [this] { grid()->zoomBy(-1); });
    connect(larger, &QToolButton::clicked, this, [this] { grid()->zoomBy(1); });
    connect(m_showAll, &QPushButton::clicked, this, [this] { lightJob({}); });
    connect(m_nodes, &CellGrid::cellChosen, this, &ClusterMap::selectionChanged);
    connect(m_gpus, &CellGrid::cellChosen, this, &ClusterMap::selectionChanged);
}

CellGrid *ClusterMap::grid() const
{
    return m_showsGpus ? static_cast<CellGrid *>(m_gpus) : m_nodes;
}

QWidgetList ClusterMap::pictured() const
{
    return {grid(), m_legend};
}

QString ClusterMap::selectedNode() const
{
    if (grid()->cellCount() == 0)
        return {};
    return m_showsGpus ? m_gpus->selectedNode() : m_nodes->selectedNode();
}

std::optional<QString> ClusterMap::selectedGpuModel() const
{
    return m_showsGpus ? std::optional(m_gpus->selectedModel()) : std::nullopt;
}

void ClusterMap::setSnapshot(SnapshotPtr snapshot)
{
    m_snapshot = std::move(snapshot);
    refill();
}

void ClusterMap::lightJob(const QString &jobId)
{
    m_litJob = jobId;
    m_selectsLitNode = !jobId.isEmpty();
    refill();
}

void ClusterMap::refill()
{
    if (!m_snapshot)
        return;
    const bool wantsGpus = m_bar.view() == MapBar::View::Gpus;
    const auto prepare = [wantsGpus, query = m_bar.query(), snapshot = m_snapshot, litJob = m_litJob,
                          grouping = m_bar.grouping(), resource = m_bar.resource(),
                          site = m_workspace.session()->site(),
                          history = wantsGpus ? m_workspace.history() : nullptr]() -> Contents {
        if (wantsGpus)
            return {.gpus = mapGpus(snapshot, query, site), .likelyEnds = likelyEnds(*snapshot, history.get())};
        const NodeMap nodes = mapNodes(snapshot, query, grouping);
        return {nodes, resource, nodes.tally(resource),
                litJob.isEmpty() ? QStringList() : nodesOfJob(*snapshot, litJob)};
    };
    m_work.requestFor(m_snapshot, prepare, [this](const Contents &contents) { showContents(contents); });
}

void ClusterMap::showContents(const Contents &contents)
{
    m_showsGpus = contents.gpus.snapshot != nullptr;
    m_gpus->showGpus(contents.gpus, contents.likelyEnds);
    m_nodes->setResource(contents.resource);
    m_nodes->showNodes(contents.nodes);
    m_nodes->setLitNodes(contents.lit);
    if (std::exchange(m_selectsLitNode, false))
        m_nodes->select(contents.lit.value(0));
    m_showAll->setText(tr("These are the nodes of job %1. Show all nodes").arg(m_litJob));
    m_showAll->setHidden(contents.lit.isEmpty());
    m_legend->setEntries(grid()->cellCount() == 0 ? QList<Legend::Entry>()
                         : m_showsGpus            ? gpuLegend(contents)
                                                  : nodeLegend(contents));

    m_stack->setCurrentIndex(grid()->cellCount() == 0 ? 2 : m_showsGpus ? 1 : 0);
    if (m_snapshot->layout.nodes.isEmpty())
        m_empty->say(
            tr("No nodes are listed"),
            tr("Saved output needs a listing of the nodes beside it. On a real cluster, the site may hide them."));
    else
        m_empty->say(tr("Nothing matches"), tr("Clear the search, or choose All nodes."));
    emit selectionChanged();
}

QList<Legend::Entry> ClusterMap::gpuLegend(const Contents &contents)
{
    QList<Legend::Entry> entries;
    for (const GpuUse use : {GpuUse::Free, GpuUse::Mine, GpuUse::Others, GpuUse::Unavailable, GpuUse::Unknown}) {
        qsizetype count = 0;
        for (const GpuSection &section : contents.gpus.sections)
            count += section.count(use);
        if (count > 0 || use == GpuUse::Free)
            entries.append({displayName(use) + ' ' + QLocale().toString(count),
                            [use](QPainter &painter, const QRect &rect) { paintGpuCell(painter, rect, use); }});
    }
    entries.append({contents.likelyEnds.isEmpty() ? tr("≤ the most that its job has left")
                                                  : tr("≤ the most that its job has left, ≈ by earlier runs")});
    return entries;
}

QList<Legend::Entry> ClusterMap::nodeLegend(const Contents &contents)
{
    QList<Legend::Entry> entries;
    const auto addAmount = [&](const QString &caption, qint64 amount, const std::function<QBrush()> &brush) {
        if (amount > 0 || entries.isEmpty())
            entries.append({caption + ' ' + amountText(amount, contents.resource),
                            [brush](QPainter &painter, const QRect &rect) { painter.fillRect(rect, brush()); }});
    };
    const NodeTally &tally = contents.tally;
    addAmount(contents.nodes.snapshot->user.isEmpty() ? tr("Free") : tr("Free to you"), tally.free,
              [] { return colours().free; });
    addAmount(tr("Allocated"), tally.allocated, [] { return colours().allocated; });
    addAmount(tr("Busy (measured)"), qRound64(tally.busy.value_or(0)), [] { return colours().full; });
    addAmount(tr("Unavailable"), tally.unallocated, [] { return colours().unavailable; });
    addAmount(tr("Unknown"), tally.unknown, [] { return QBrush(colours().faint, Qt::Dense6Pattern); });

    const auto addNodes = [&](const QString &caption, const Node &like, bool isOwn, const auto &counts) {
        if (const auto count = static_cast<int>(std::ranges::count_if(contents.nodes.nodes, counts)); count > 0)
            entries.append(
                {tr("%1: %Ln node(s)", nullptr, count).arg(caption), [=](QPainter &painter, const QRect &rect) {
                     paintNodeCell(painter, rect, like, NodeResource::Cpus, {isOwn});
                 }});
    };
    addNodes(tr("Your jobs"), {.cpusAllocated = 0}, true,
             [&](const Node *node) { return contents.nodes.isOwn(*node); });
    addNodes(tr("Reserved"), {.isReserved = true}, false,
             [](const Node *node) { return node->takesJobs() && node->isReserved; });
    addNodes(displayName(NodeState::Drained), {.state = NodeState::Drained}, false,
             [](const Node *node) { return !node->takesJobs() && node->state < NodeState::Down; });
    addNodes(displayName(NodeState::Down), {.state = NodeState::Down}, false,
             [](const Node *node) { return node->state >= NodeState::Down; });
    entries.append({tr("Bars of a large cell: cores, memory, GPUs")});
    return entries;
}

} // namespace slipway::ui
