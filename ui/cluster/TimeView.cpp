#include "ui/cluster/TimeView.h"

#include "ui/cluster/MapBar.h"
#include "ui/cluster/TimeHeatmap.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/NodeHeatmap.h"
#include "ui/widgets/Placeholder.h"
#include "ui/widgets/WidgetFactory.h"

#include <QButtonGroup>
#include <QScrollArea>
#include <QStackedWidget>

namespace slipway::ui {

TimeView::TimeView(Workspace &workspace, const MapBar &bar)
    : m_workspace(workspace)
    , m_bar(bar)
    , m_spans(new QButtonGroup(this))
    , m_heatmap(new TimeHeatmap)
    , m_empty(new Placeholder("noPast"))
    , m_stack(stackOf({m_empty, m_heatmap}))
    , m_legend(new Legend)
    , m_origin(named(paragraph({}, "muted"), "pastOrigin"))
    , m_moment(named(paragraph({}, "caption"), "moment"))
    , m_nodes(new NodeHeatmap("momentMap", false))
{
    QHBoxLayout *spans = choiceButtons(m_spans, {{tr("Day"), "daySpan"}, {tr("Week"), "weekSpan"}}, "step");
    QFrame *side = card(column(space::small, m_moment, Stretched{scrollingGrid(m_nodes)}));
    side->layout()->setContentsMargins(space::small, space::small, 0, space::small);
    side->setMinimumWidth(200);
    m_moment->setIndent(space::tight);
    QFrame *main =
        card(column(space::tight, row(space::large, spans, Stretched{m_origin}), Stretched{m_stack}, m_legend));
    main->layout()->setContentsMargins(space::medium, space::tight, space::medium, space::tight);
    setLayout(row(space::medium, Stretched{main, 7}, Stretched{side, 2}));

    connect(m_spans, &QButtonGroup::idClicked, this, &TimeView::load);
    connect(&bar, &MapBar::changed, this, &TimeView::tabulate);
    connect(m_heatmap, &TimeHeatmap::scrubbed, this, &TimeView::showMoment);
    for (const auto changed : {&Workspace::pastChanged, &Workspace::forecastChanged})
        connect(&workspace, changed, this, &TimeView::load);
    connect(&workspace, &Workspace::sessionChanged, this, [this] {
        m_map = nullptr;
        m_heatmap->clear();
        m_loading.reset();
        m_tableWork.cancel();
        tabulate();
    });
    connect(&workspace, &Workspace::snapshotChanged, this, [this] {
        if (!m_map && !m_loading)
            load();
    });
}

QWidgetList TimeView::pictured() const
{
    return {m_stack, m_legend, m_origin};
}

Seconds TimeView::span() const
{
    return std::chrono::days(m_spans->checkedId() == 0 ? 1 : 7);
}

void TimeView::showEvent(QShowEvent * /*event*/)
{
    tabulate();
    load();
}

void TimeView::hideEvent(QHideEvent * /*event*/)
{
    if (OccupancyFeed *feed = m_workspace.occupancy())
        feed->setWanted(Seconds(0));
}

void TimeView::load()
{
    const SnapshotPtr snapshot = m_workspace.snapshot();
    m_isOutdated = m_loading != nullptr;
    if (!isVisible() || !snapshot || m_isOutdated)
        return;
    OccupancyFeed &feed = *m_workspace.occupancy();
    feed.setWanted(span());
    if (m_workspace.session()->source().provenance() != Provenance::Saved)
        m_workspace.forecastUpdater()->wantOverview();
    m_origin->setText(feed.origin());
    m_loading = std::make_unique<QObject>();
    feed.load(span(), m_workspace.forecastUpdater()->forecast(), m_loading.get(),
              [this](const Result<OccupancyPtr> &map) {
                  m_loading.reset();
                  if (!map) {
                      m_origin->setText(map.error().fullText());
                      return;
                  }
                  m_map = *map;
                  tabulate();
                  if (m_isOutdated)
                      load();
              });
}

void TimeView::tabulate()
{
    if (!isVisible())
        return;
    const auto sayWhyEmpty = [this](const QString &title, const QString &detail) {
        m_empty->say(title, detail);
        m_stack->setCurrentWidget(m_empty);
        m_legend->setEntries({});
        m_momentWork.cancel();
        m_moment->parentWidget()->hide();
    };
    if (!m_map) {
        sayWhyEmpty(tr("Reading the past…"), {});
    } else if (m_map->columns.isEmpty() || m_map->snapshot->layout.nodes.isEmpty()) {
        sayWhyEmpty(tr("No past is known"),
                    tr("It needs a listing of the nodes, and accounting with Start, End, AllocTRES and NodeList."));
    } else {
        const auto work = [map = m_map, snapshot = m_workspace.snapshot(), query = m_bar.query(),
                           grouping = m_bar.grouping(), resource = m_bar.resource()] {
            return heatTableOf(map, mapNodes(snapshot, query, grouping), resource);
        };
        m_tableWork.request(work, [this, sayWhyEmpty](const HeatTable &table) {
            m_heatmap->setTable(table);
            m_stack->setCurrentWidget(m_heatmap);
            m_legend->setEntries(m_heatmap->legend());
            m_moment->parentWidget()->show();
            if (table.rows.isEmpty())
                sayWhyEmpty(tr("Nothing matches"), tr("Clear the search, or choose another resource."));
        });
    }
}

void TimeView::showMoment()
{
    const HeatTable &table = m_heatmap->table();
    QSet<QString> shown;
    for (const HeatTable::Row &row : table.rows)
        shown.unite({row.nodes.begin(), row.nodes.end()});
    const auto work = [map = table.map, column = m_heatmap->column(), shown, grouping = m_bar.grouping()] {
        const auto [snapshot, own] = map->nodesAt(column);
        NodeMap nodes{
            snapshot, nodesAmong(own, snapshot->layout), {}, {}, std::vector<bool>(snapshot->layout.nodes.size())};
        for (const Node &node : snapshot->layout.nodes) {
            if (shown.contains(node.name))
                nodes.nodes.append(&node);
        }
        // Whether what was not allocated was free to the user is not known of the past.
        nodes.groups = groupNodes(nodes.nodes, snapshot->layout, grouping);
        std::ranges::for_each(nodes.groups, &QString::clear, &NodeGroup::summary);
        return nodes;
    };
    m_momentWork.requestFor(table.map->snapshot, work,
                            [this, resource = table.resource,
                             title = m_heatmap->describeColumn(m_heatmap->column())](const NodeMap &nodes) {
                                m_moment->setText(title);
                                m_nodes->setResource(resource);
                                m_nodes->showNodes(nodes);
                            });
}

} // namespace slipway::ui
