#include "ui/cluster/ClusterPage.h"

#include "core/Units.h"
#include "policy/Access.h"
#include "ui/charts/LoadChart.h"
#include "ui/cluster/ClusterMap.h"
#include "ui/cluster/NodePanel.h"
#include "ui/cluster/PartitionTable.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/Notice.h"
#include "ui/widgets/StatTile.h"
#include "ui/widgets/WidgetFactory.h"

#include <QSplitter>

namespace slipway::ui {

ClusterPage::ClusterPage(Workspace &workspace)
    : m_workspace(workspace)
    , m_maintenance(new Notice("maintenance", false))
    , m_cpus(new StatTile(tr("Free cores")))
    , m_memory(new StatTile(tr("Free memory")))
    , m_gpus(new StatTile(tr("Free GPUs")))
    , m_running(new StatTile(tr("Running jobs")))
    , m_waiting(new StatTile(tr("Waiting jobs")))
    , m_map(new ClusterMap)
    , m_panel(new NodePanel(workspace))
    , m_partitions(new PartitionTable)
    , m_chart(new LoadChart)
{
    auto *upper = new QWidget;
    upper->setLayout(row(space::medium, m_map, m_panel));
    QSplitter *lower = split(Qt::Horizontal, snugCard(m_partitions), snugCard(m_chart), 3, 2);
    setLayout(column(space::medium, m_maintenance, row(space::medium, m_cpus, m_memory, m_gpus, m_running, m_waiting),
                     Stretched{split(Qt::Vertical, upper, lower, 11, 4)}));

    connect(&workspace, &Workspace::sessionChanged, m_map, [this] { m_map->lightJob({}); });
    connect(&workspace, &Workspace::snapshotChanged, this, &ClusterPage::showSnapshot);
    connect(&workspace, &Workspace::loadChanged, this, &ClusterPage::showLoad);
    connect(&workspace, &Workspace::nodesOfJobRequested, this, [this](const QString &jobId) {
        emit m_workspace.pageRequested(Page::Cluster);
        m_map->lightJob(jobId);
    });
    connect(m_map, &ClusterMap::selectionChanged, this, &ClusterPage::showSelectedNode);
    connect(m_partitions, &PartitionTable::partitionActivated, m_map, &ClusterMap::search);
}

void ClusterPage::showEvent(QShowEvent * /*event*/)
{
    showSnapshot();
    showLoad();
}

/// A hidden page is not brought up to date, so it must not keep an old queue in memory.
void ClusterPage::hideEvent(QHideEvent * /*event*/)
{
    if (const SnapshotPtr snapshot = m_workspace.snapshot())
        m_map->setSnapshot(share({.time = snapshot->time, .layout = snapshot->layout}));
}

void ClusterPage::showSnapshot()
{
    const SnapshotPtr snapshot = m_workspace.snapshot();
    if (!snapshot || !isVisible())
        return;
    m_map->setSnapshot(snapshot);
    if (const Reservation *next = nextMaintenance(*snapshot))
        m_maintenance->say(Notice::Tone::Information, describeMaintenance(*next, snapshot->time));
    else
        m_maintenance->hide();
    m_work.requestFor(
        snapshot, [snapshot] { return summarise(*snapshot); },
        [this, snapshot](const ClusterSummary &summary) {
            showTotals(summary, !snapshot->user.isEmpty());
            m_partitions->showPartitions(*snapshot, summary);
        });
    m_partitions->parentWidget()->setHidden(snapshot->layout.partitions.isEmpty());
    m_chart->parentWidget()->setHidden(m_workspace.session()->source().provenance() == Provenance::Saved);
}

void ClusterPage::showLoad()
{
    if (isVisible())
        m_chart->setSamples(m_workspace.load());
}

void ClusterPage::showTotals(const ClusterSummary &summary, bool knowsUser)
{
    const auto number = [this](qint64 value) { return locale().toString(value); };
    const auto showSupply = [](StatTile *tile, const Supply &supply, const auto &format) {
        if (supply.total == 0)
            tile->setFigure("–", tr("none listed"));
        else
            tile->setFigure(supply.free ? format(*supply.free) : tr("Unknown"), tr("of %1").arg(format(supply.total)),
                            supply.freeShare());
    };
    showSupply(m_cpus, summary.totals.cpus, number);
    showSupply(m_memory, summary.totals.memoryMiB, displayMemory);
    showSupply(m_gpus, summary.totals.gpus, number);
    for (const auto &[tile, count] : {std::pair(m_running, summary.running), std::pair(m_waiting, summary.waiting)})
        tile->setFigure(number(count.all), knowsUser ? tr("%1 of them yours").arg(number(count.own)) : QString());
}

void ClusterPage::showSelectedNode()
{
    if (!isVisible())
        return;
    const SnapshotPtr snapshot = m_workspace.snapshot();
    const Node *node = snapshot ? snapshot->layout.findNode(m_map->selectedNode()) : nullptr;
    m_panel->setVisible(node);
    if (node)
        m_panel->showNode(snapshot, *node, m_map->selectedGpuModel());
}

} // namespace slipway::ui
