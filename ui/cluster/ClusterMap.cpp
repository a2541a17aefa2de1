#include "ui/cluster/ClusterMap.h"

#include "schedulers/Registry.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/GpuHeatmap.h"
#include "ui/widgets/Legend.h"
#include "ui/widgets/NodeHeatmap.h"
#include "ui/widgets/Placeholder.h"
#include "ui/widgets/WidgetFactory.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QLineEdit>
#include <QScrollArea>
#include <QStackedWidget>

namespace slipway::ui {

/// The map that is not on view is empty, so that it keeps no snapshot in memory.
struct ClusterMap::Contents
{
    NodeMap nodes;
    QStringList lit;
    SnapshotPtr gpuSnapshot;
    QList<GpuModel> gpus;
};

ClusterMap::ClusterMap()
    : m_views(new QButtonGroup(this))
    , m_metric(choiceBox(
          "metric", tr("What the colour shows"),
          {tr("Allocated cores"), tr("Measured load"), tr("Allocated memory"), tr("Allocated GPUs"), tr("State")}))
    , m_grouping(
          choiceBox("grouping", tr("How nodes are grouped"), {tr("By partition"), tr("By feature"), tr("By name")}))
    , m_filter(
          choiceBox("nodeFilter", tr("Which nodes are shown"),
                    {tr("All nodes"), tr("Cores free"), tr("GPUs free"), tr("With your jobs"), tr("Drained, down")}))
    , m_search(searchField(tr("Search"), "nodeSearch"))
    , m_showAll(button({}, "showAllNodes", "link"))
    , m_stack(new QStackedWidget)
    , m_nodes(new NodeHeatmap)
    , m_gpus(new GpuHeatmap)
    , m_empty(new Placeholder("noNodes"))
    , m_legend(new Legend)
{
    setProperty("role", "card");

    m_stack->addWidget(scrollingGrid(m_nodes));
    m_stack->addWidget(scrollingGrid(m_gpus));
    m_stack->addWidget(m_empty);
    QToolButton *smaller = iconButton("minus", tr("Zoom out"), "zoomOut");
    QToolButton *larger = iconButton("add", tr("Zoom in"), "zoomIn");
    QHBoxLayout *footer = row(space::tight, m_legend, smaller, larger);
    footer->setStretch(0, 1);
    setLayout(column(space::small, makeControls(), row(0, m_showAll, Stretch()), m_stack, footer));
    layout()->setContentsMargins(space::medium, space::medium, space::medium, space::tight);
    m_showAll->hide();

    connect(smaller, &QToolButton::clicked, this, [this] { grid()->zoomBy(-1); });
    connect(larger, &QToolButton::clicked, this, [this] { grid()->zoomBy(1); });
    connect(m_showAll, &QPushButton::clicked, this, [this] { lightJob({}); });
    connect(m_nodes, &NodeHeatmap::nodeChosen, this, &ClusterMap::selectionChanged);
    connect(m_gpus, &GpuHeatmap::gpuChosen, this, &ClusterMap::selectionChanged);
    showLegend();
}

QLayout *ClusterMap::makeControls()
{
    const auto change = [this] {
        m_metric->setHidden(showsGpus());
        m_grouping->setHidden(showsGpus());
        m_nodes->setMetric(static_cast<NodeMetric>(m_metric->currentIndex()));
        showLegend();
        refill();
    };
    for (QComboBox *box : {m_metric, m_grouping, m_filter})
        connect(box, &QComboBox::currentIndexChanged, this, change);
    connect(m_search, &QLineEdit::textChanged, this, change);
    QHBoxLayout *views = choiceButtons(m_views, {{tr("Nodes"), "nodeView"}, {tr("GPUs"), "gpuView"}});
    connect(m_views, &QButtonGroup::idClicked, this, change);
    m_search->setMaximumWidth(220);
    return row(space::small, views, Stretch(), m_metric, m_grouping, m_filter, m_search);
}

bool ClusterMap::showsGpus() const
{
    return m_views->checkedId() == 1;
}

CellGrid *ClusterMap::grid() const
{
    return showsGpus() ? static_cast<CellGrid *>(m_gpus) : m_nodes;
}

QString ClusterMap::selectedNode() const
{
    if (grid()->cellCount() == 0)
        return {};
    return showsGpus() ? m_gpus->selectedNode() : m_nodes->selectedNode();
}

std::optional<QString> ClusterMap::selectedGpuModel() const
{
    return showsGpus() ? std::optional(m_gpus->selectedModel()) : std::nullopt;
}

void ClusterMap::setSnapshot(SnapshotPtr snapshot)
{
    m_snapshot = std::move(snapshot);
    m_grouping->setItemText(0, m_snapshot && saysQueue(*m_snapshot) ? tr("By queue") : tr("By partition"));
    refill();
}

void ClusterMap::search(const QString &text)
{
    m_search->setText(text);
}

void ClusterMap::lightJob(const QString &jobId)
{
    m_litJob = jobId;
    if (!jobId.isEmpty()) {
        m_views->button(0)->click();
        m_filter->setCurrentIndex(0);
        m_search->clear();
    }
    m_selectsLitNode = !jobId.isEmpty();
    refill();
}

void ClusterMap::refill()
{
    if (!m_snapshot)
        return;
    const NodeQuery query{static_cast<NodeFilter>(m_filter->currentIndex()), m_search->text().trimmed()};
    const auto prepare = [query, snapshot = m_snapshot, litJob = m_litJob, wantsGpus = showsGpus(),
                          grouping = static_cast<NodeGrouping>(m_grouping->currentIndex())]() -> Contents {
        if (wantsGpus)
            return {.gpuSnapshot = snapshot, .gpus = mapGpus(*snapshot, query)};
        return {mapNodes(snapshot, query, grouping), litJob.isEmpty() ? QStringList() : nodesOfJob(*snapshot, litJob)};
    };
    m_work.requestFor(m_snapshot, prepare, [this](const Contents &contents) { showContents(contents); });
}

void ClusterMap::showContents(const Contents &contents)
{
    m_gpus->showGpus(contents.gpuSnapshot, contents.gpus);
    m_nodes->showNodes(contents.nodes);
    m_nodes->setLitNodes(contents.lit);
    if (std::exchange(m_selectsLitNode, false))
        m_nodes->select(contents.lit.value(0));
    m_showAll->setText(tr("These are the nodes of job %1. Show all nodes").arg(m_litJob));
    m_showAll->setHidden(contents.lit.isEmpty());

    m_stack->setCurrentIndex(grid()->cellCount() > 0 ? m_views->checkedId() : 2);
    if (m_snapshot->layout.nodes.isEmpty())
        m_empty->say(
            tr("No nodes are listed"),
            tr("Saved output needs a listing of the nodes beside it. On a real cluster, the site may hide them."));
    else if (static_cast<NodeFilter>(m_filter->currentIndex()) == NodeFilter::All &&
             m_search->text().trimmed().isEmpty())
        m_empty->say(tr("This cluster lists no GPUs"), {});
    else
        m_empty->say(tr("Nothing matches"), tr("Clear the search, or choose All nodes."));
    emit selectionChanged();
}

void ClusterMap::showLegend()
{
    QList<Legend::Entry> entries;
    if (showsGpus()) {
        entries.append({tr("GPU allocation:")});
        for (const GpuUse use : {GpuUse::Free, GpuUse::Mine, GpuUse::Others, GpuUse::Unavailable})
            entries.append(
                {displayName(use), [use](QPainter &painter, const QRect &rect) { paintGpuCell(painter, rect, use); }});
        m_legend->setEntries(entries);
        return;
    }

    const auto metric = static_cast<NodeMetric>(m_metric->currentIndex());
    const auto add = [&entries](const QString &caption, const Node &node, NodeMetric shown, CellMarks marks = {}) {
        entries.append(
            {caption, [=](QPainter &painter, const QRect &rect) { paintNodeCell(painter, rect, node, shown, marks); }});
    };
    if (metric == NodeMetric::State) {
        for (const NodeState state : {NodeState::Idle, NodeState::Mixed, NodeState::Allocated})
            add(displayName(state), {.state = state}, metric);
    } else {
        constexpr int steps = 4;
        const QString full = metric == NodeMetric::Load ? tr("All cores busy") : tr("All allocated");
        entries.append({metric == NodeMetric::Load ? tr("Idle") : tr("Free")});
        for (int step = 0; step <= steps; ++step)
            add(step == steps ? full : QString(), {.cpus = steps, .cpusAllocated = step}, NodeMetric::Cpus);
        add(metric == NodeMetric::Gpus ? tr("None") : tr("Unknown"), {}, NodeMetric::Cpus);
    }
    add(tr("Your job"), {.cpusAllocated = 0}, NodeMetric::Cpus, {.isOwn = true});
    Node reserved{.state = NodeState::Idle};
    reserved.isReserved = true;
    add(tr("Reserved"), reserved, metric);
    for (const NodeState state : {NodeState::Drained, NodeState::Down})
        add(displayName(state), {.state = state}, metric);
    m_legend->setEntries(entries);
}

} // namespace slipway::ui
