#include "ui/cluster/MapBar.h"

#include "schedulers/Registry.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/WrappingRow.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QLineEdit>

namespace slipway::ui {

MapBar::MapBar()
    : m_views(new QButtonGroup(this))
    , m_resource(choiceBox("resource", tr("Which resource is shown"), {tr("Cores"), tr("Memory"), tr("GPUs")}))
    , m_grouping(
          choiceBox("grouping", tr("How nodes are grouped"), {tr("By partition"), tr("By feature"), tr("By name")}))
    , m_filter(
          choiceBox("nodeFilter", tr("Which nodes are shown"),
                    {tr("All nodes"), tr("Cores free"), tr("GPUs free"), tr("With your jobs"), tr("Drained, down")}))
    , m_search(searchField(tr("Search"), "nodeSearch"))
{
    // In the order of View.
    QHBoxLayout *views = choiceButtons(m_views, {{tr("Nodes"), "nodeView"},
                                                 {tr("GPUs"), "gpuView"},
                                                 {tr("Over time"), "timeView"},
                                                 {tr("About"), "aboutView"}});
    QToolButton *save = iconButton("download", tr("Export the map as a picture"), "exportMap");
    m_search->setMinimumWidth(80);
    m_search->setMaximumWidth(170);
    setLayout(wrappingRow(space::small, views, Stretch(), m_resource, m_grouping, m_filter, m_search, save));

    for (const QComboBox *box : {m_resource, m_grouping, m_filter})
        connect(box, &QComboBox::currentIndexChanged, this, &MapBar::changed);
    connect(m_search, &QLineEdit::textChanged, this, &MapBar::changed);
    connect(save, &QToolButton::clicked, this, &MapBar::exportClicked);
    connect(m_views, &QButtonGroup::idClicked, this, [this, save] {
        for (QWidget *control : QWidgetList{m_resource, m_grouping})
            control->setVisible(view() == View::Nodes || view() == View::Time);
        for (QWidget *control : QWidgetList{m_filter, m_search, save})
            control->setVisible(view() != View::About);
        emit changed();
    });
}

MapBar::View MapBar::view() const
{
    return static_cast<View>(m_views->checkedId());
}

NodeResource MapBar::resource() const
{
    return static_cast<NodeResource>(m_resource->currentIndex());
}

QString MapBar::resourceName() const
{
    return view() == View::Gpus ? tr("GPUs") : m_resource->currentText();
}

NodeGrouping MapBar::grouping() const
{
    return static_cast<NodeGrouping>(m_grouping->currentIndex());
}

NodeQuery MapBar::query() const
{
    return {static_cast<NodeFilter>(m_filter->currentIndex()), m_search->text().trimmed()};
}

void MapBar::suit(const Snapshot &snapshot)
{
    m_grouping->setItemText(0, saysQueue(snapshot) ? tr("By queue") : tr("By partition"));
    const bool hasGpus = std::ranges::any_of(snapshot.layout.nodes, &Node::gpuCount);
    m_views->button(static_cast<int>(View::Gpus))->setVisible(hasGpus);
    if (!hasGpus && view() == View::Gpus)
        showAllNodes();
}

void MapBar::search(const QString &text)
{
    m_search->setText(text);
}

void MapBar::showView(View view)
{
    m_views->button(static_cast<int>(view))->click();
}

void MapBar::showAllNodes()
{
    showView(View::Nodes);
    m_filter->setCurrentIndex(0);
    m_search->clear();
}

} // namespace slipway::ui
