#include "ui/cluster/ClusterPage.h"

#include "core/Dates.h"
#include "core/Files.h"
#include "core/Units.h"
#include "policy/Access.h"
#include "ui/charts/LoadChart.h"
#include "ui/cluster/AboutView.h"
#include "ui/cluster/ClusterMap.h"
#include "ui/cluster/MapBar.h"
#include "ui/cluster/MapPicture.h"
#include "ui/cluster/NodePanel.h"
#include "ui/cluster/PartitionTable.h"
#include "ui/cluster/TimeView.h"
#include "ui/dialogs/Choose.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/Notice.h"
#include "ui/widgets/StatTile.h"
#include "ui/widgets/WidgetFactory.h"

#include <QBuffer>
#include <QSplitter>
#include <QStackedWidget>

namespace slipway::ui {

ClusterPage::ClusterPage(Workspace &workspace)
    : m_workspace(workspace)
    , m_maintenance(new Notice("maintenance", false))
    , m_cpus(new StatTile(tr("Free cores"), "free"))
    , m_memory(new StatTile(tr("Free memory"), "free"))
    , m_gpus(new StatTile(tr("Free GPUs"), "free"))
    , m_running(new StatTile(tr("Running jobs")))
    , m_waiting(new StatTile(tr("Waiting jobs")))
    , m_bar(new MapBar)
    , m_map(new ClusterMap(workspace, *m_bar))
    , m_panel(new NodePanel(workspace))
    , m_partitions(new PartitionTable)
    , m_chart(new LoadChart)
    , m_time(new TimeView(workspace, *m_bar))
    , m_about(new AboutView)

{
    m_lower = split(Qt::Horizontal, snugCard(m_partitions), snugCard(m_chart), 3, 2);
    QSplitter *present = split(Qt::Vertical, widgetOf(row(space::medium, m_map, m_panel)), m_lower, 14, 5);
    m_views = stackOf({present, m_time, card(column(0, m_about))});
    setLayout(column(space::small, m_maintenance, row(space::medium, m_cpus, m_memory, m_gpus, m_running, m_waiting),
                     m_bar, Stretched{m_views}));

    connect(&workspace, &Workspace::sessionChanged, m_map, [this] {
        m_map->lightJob({});
        m_about->forget();
    });
    connect(m_bar, &MapBar::changed, this, [this] {
        m_views->setCurrentIndex(std::max(static_cast<int>(m_bar->view()) - 1, 0));
        showSnapshot();
    });
    connect(&workspace, &Workspace::clusterViewRequested, m_bar, &MapBar::showView);
    connect(m_bar, &MapBar::exportClicked, this, &ClusterPage::exportPicture);
    connect(&workspace, &Workspace::snapshotChanged, this, &ClusterPage::showSnapshot);
    connect(&workspace, &Workspace::loadChanged, this, &ClusterPage::showLoad);
    connect(&workspace, &Workspace::nodesOfJobRequested, this, [this](const QString &jobId) {
        emit m_workspace.pageRequested(Page::Cluster);
        m_bar->showAllNodes();
        m_map->lightJob(jobId);
    });
    connect(m_map, &ClusterMap::selectionChanged, this, &ClusterPage::showSelectedNode);
    connect(m_partitions, &PartitionTable::partitionActivated, m_bar, &MapBar::search);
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

/// On a low screen the map needs all the height. What goes is under Over time and About too.
void ClusterPage::resizeEvent(QResizeEvent * /*event*/)
{

    m_lower->setVisible(height() >= heightOfAFullPage);
}

void ClusterPage::exportPicture()
{
    const QString title = QStringList{m_workspace.session()->source().name, m_bar->resourceName(),
                                      displayDate(m_workspace.snapshot()->time, DateForm::DayAndTime)}
                              .join(" · ");
    const bool isSimulated = m_workspace.session()->source().provenance() == Provenance::Simulated;
    const QImage picture = pictureOf(isSimulated ? tr("%1 (simulated)").arg(title) : title,
                                     m_bar->view() == MapBar::View::Time ? m_time->pictured() : m_map->pictured());
    chooseSavePath(this, tr("Export the map as a picture"), "map.png", [this, picture](const QString &path) {
        const auto write = [picture, path] {
            QBuffer png;
            picture.save(&png, "PNG");
            return writeFile(path, png.data());
        };
        m_exporter.post(write, this, [this, path](const Result<> &written) {
            if (written)
                emit m_workspace.informed(tr("Exported to %1.").arg(path), {}, false);
            else
                emit m_workspace.failed(written.error());
        });
    });
}

void ClusterPage::showSnapshot()
{
    const SnapshotPtr snapshot = m_workspace.snapshot();
    if (!snapshot || !isVisible())
        return;
    const ClusterSession &session = *m_workspace.session();
    m_bar->suit(*snapshot);
    if (m_bar->view() == MapBar::View::About)
        m_about->showCluster(snapshot, session.source(), session.site(), session.capabilities().scheduler);
    m_map->setSnapshot(m_bar->view() <= MapBar::View::Gpus ? snapshot : nullptr);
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
    m_chart->parentWidget()->setHidden(session.source().provenance() == Provenance::Saved);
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
    // Saved output that lists no queue does not say that it was empty.
    const bool knowsQueue = summary.running.all + summary.waiting.all > 0 ||
                            m_workspace.session()->source().provenance() != Provenance::Saved;
    for (const auto &[tile, count] : {std::pair(m_running, summary.running), std::pair(m_waiting, summary.waiting)})
        tile->setFigure(knowsQueue ? number(count.all) : tr("Unknown"),
                        knowsUser && knowsQueue ? tr("%1 of them yours").arg(number(count.own)) : QString());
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
