#include "ui/pages/ClusterPage.h"

#include "core/HostList.h"
#include "core/Totals.h"
#include "core/Units.h"
#include "ui/pages/NodePanel.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/Basics.h"
#include "ui/widgets/HeatmapLegend.h"
#include "ui/widgets/NodeHeatmap.h"
#include "ui/widgets/Placeholder.h"
#include "ui/widgets/StatTile.h"

#include <QButtonGroup>
#include <QScrollArea>
#include <QScrollBar>
#include <QStackedWidget>

namespace slipway::ui {

ClusterPage::ClusterPage(Workspace &workspace)
    : m_workspace(workspace)
    , m_cpus(new StatTile(tr("Free cores")))
    , m_memory(new StatTile(tr("Free memory")))
    , m_gpus(new StatTile(tr("Free GPUs")))
    , m_running(new StatTile(tr("Running jobs")))
    , m_waiting(new StatTile(tr("Waiting jobs")))
    , m_mapTitle(plainLabel({}, "heading"))
    , m_showAll(button(tr("Show all nodes"), "showAllNodes"))
    , m_mapOrEmpty(new QStackedWidget)
    , m_scroll(new QScrollArea)
    , m_heatmap(new NodeHeatmap)
    , m_panel(new NodePanel(workspace))
{
    setLayout(column(space::medium, row(space::medium, m_cpus, m_memory, m_gpus, m_running, m_waiting),
                     row(space::medium, makeMap(), m_panel)));

    connect(&workspace, &Workspace::sessionChanged, this, [this] { m_litJob.clear(); });
    connect(&workspace, &Workspace::snapshotChanged, this, &ClusterPage::showSnapshot);
    connect(&workspace, &Workspace::nodesOfJobRequested, this, &ClusterPage::lightJob);
    connect(m_showAll, &QPushButton::clicked, this, [this] { lightJob({}); });
    connect(m_heatmap, &NodeHeatmap::selectionChanged, this, [this] {
        showSelectedNode();
        const QRect cell = m_heatmap->cellOf(m_heatmap->selectedNode());
        m_scroll->ensureVisible(cell.center().x(), cell.center().y(), 0, cell.height());
    });
}

QWidget *ClusterPage::makeMap()
{
    QHBoxLayout *header = row(space::small, m_mapTitle, m_showAll, Stretch(), plainLabel(tr("Allocation of"), "muted"));
    auto *metrics = new QButtonGroup(this);
    for (const QString &name : {tr("Cores"), tr("Memory"), tr("GPUs")}) {
        QPushButton *choice = button(name, "metric");
        choice->setCheckable(true);
        choice->setChecked(metrics->buttons().isEmpty());
        metrics->addButton(choice, static_cast<int>(metrics->buttons().size()));
        header->addWidget(choice);
    }
    connect(metrics, &QButtonGroup::idClicked, this,
            [this](int id) { m_heatmap->setMetric(static_cast<NodeMetric>(id)); });

    m_scroll->setWidget(m_heatmap);
    m_scroll->setWidgetResizable(true);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setVerticalScrollBarPolicy(
        Qt::ScrollBarAlwaysOn); // One that came and went would rewrap the cells for ever.
    QScrollBar *bar = m_scroll->verticalScrollBar();
    connect(bar, &QScrollBar::rangeChanged, bar, [bar](int least, int most) { bar->setEnabled(most > least); });
    bar->setEnabled(false);
    auto *empty = new Placeholder("noNodes");
    empty->say(tr("No nodes are listed"),
               tr("Saved output needs a listing of the nodes beside it. On a real cluster, the site may hide them."));
    m_mapOrEmpty->addWidget(m_scroll);
    m_mapOrEmpty->addWidget(empty);
    return card(column(space::small, header, m_mapOrEmpty, new HeatmapLegend));
}

void ClusterPage::showSnapshot()
{
    const SnapshotPtr snapshot = m_workspace.snapshot();
    if (!snapshot)
        return;
    showTotals(*snapshot);
    m_heatmap->setSnapshot(snapshot);
    m_mapOrEmpty->setCurrentIndex(snapshot->layout.nodes.isEmpty() ? 1 : 0);

    const Job *lit = snapshot->findJob(m_litJob);
    m_heatmap->setLitNodes(lit ? expandHostList(lit->hostList).value_or(QStringList()) : QStringList());
    m_mapTitle->setText(lit ? tr("Nodes of job %1").arg(lit->id)
                            : tr("Nodes (%L1)").arg(snapshot->layout.nodes.size()));
    m_showAll->setVisible(lit);
    showSelectedNode();
}

void ClusterPage::showTotals(const Snapshot &snapshot)
{
    Totals totals;
    for (const Node &node : snapshot.layout.nodes)
        totals.add(node);
    const auto number = [this](qint64 value) { return locale().toString(value); };
    const auto showSupply = [](StatTile *tile, const Supply &supply, const auto &format) {
        if (supply.total == 0)
            tile->setFigure("–", tr("none listed"));
        else
            tile->setFigure(supply.free ? format(*supply.free) : tr("Unknown"), tr("of %1").arg(format(supply.total)),
                            supply.freeShare());
    };
    showSupply(m_cpus, totals.cpus, number);
    showSupply(m_memory, totals.memoryMiB, displayMemory);
    showSupply(m_gpus, totals.gpus, number);

    const auto showJobs = [&](StatTile *tile, bool (*counts)(JobState)) {
        const auto all = std::ranges::count_if(snapshot.jobs, counts, &Job::state);
        const auto own = std::ranges::count_if(
            snapshot.jobs, [&](const Job &job) { return counts(job.state) && job.user == snapshot.user; });
        tile->setFigure(number(all), snapshot.user.isEmpty() ? QString() : tr("%1 of them yours").arg(number(own)));
    };
    showJobs(m_running, holdsNodes);
    showJobs(m_waiting, isWaiting);
}

void ClusterPage::showSelectedNode()
{
    const SnapshotPtr snapshot = m_workspace.snapshot();
    const Node *node = snapshot ? snapshot->layout.findNode(m_heatmap->selectedNode()) : nullptr;
    m_panel->setVisible(node);
    if (node)
        m_panel->showNode(*snapshot, *node);
}

void ClusterPage::lightJob(const QString &jobId)
{
    m_litJob = jobId;
    showSnapshot();
    if (const Job *job = m_workspace.snapshot()->findJob(jobId))
        m_heatmap->select(expandHostList(job->hostList).value_or(QStringList()).value(0));
}

} // namespace slipway::ui
