#include "ui/limits/LimitsPage.h"

#include "monitor/Summary.h"
#include "ui/limits/GaugeList.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/Facts.h"
#include "ui/widgets/Notice.h"
#include "ui/widgets/WidgetFactory.h"

#include <QScrollArea>

namespace slipway::ui {
namespace {

QFrame *section(const QString &title, QWidget *content)
{
    return card(column(space::small, plainLabel(title, "heading"), content));
}

} // namespace

LimitsPage::LimitsPage(Workspace &workspace)
    : m_workspace(workspace)
    , m_hidden(new Notice("hiddenLimits", false))
    , m_none(new Notice("noLimits", false))
    , m_gauges(named(new GaugeList, "gauges"))
    , m_rules(named(new Facts, "rules"))
    , m_partitions(named(new Facts, "partitionLimits"))
    , m_holdings(named(new Facts, "holdings"))
    , m_priority(named(new Facts, "priority"))
    , m_preemption(named(new Facts, "preemption"))
    , m_reservations(named(new Facts, "reservations"))
{
    m_none->say(Notice::Tone::Information, tr("No limits on users or accounts are known here"));
    QVBoxLayout *left = column(space::medium, section(tr("What a job may ask for"), m_rules),
                               section(tr("What each partition allows"), m_partitions),
                               section(tr("What makes up your priority"), m_priority), Stretch());
    QVBoxLayout *right =
        column(space::medium, section(tr("Who in your group holds what"), m_holdings),
               section(tr("Preemption"), m_preemption), section(tr("Reservations"), m_reservations), Stretch());
    setLayout(column(0, scrolling(widgetOf(column(space::medium, m_hidden, m_none,
                                                  section(tr("Your limits and your group's"), m_gauges),
                                                  Stretched{row(space::medium, Stretched{left}, Stretched{right})})))));
    workspace.followWhileShown(this, [this] { showSnapshot(); });
}

void LimitsPage::showSnapshot()
{
    const SnapshotPtr snapshot = m_workspace.snapshot();
    QList<std::pair<QString, QString>> partitions;
    for (const Partition &partition : snapshot->layout.partitions)
        partitions.append({partition.name, describeLimits(partition)});
    m_partitions->setFacts(partitions);
    m_partitions->parentWidget()->setHidden(
        std::ranges::all_of(partitions, &QString::isEmpty, &std::pair<QString, QString>::second));
    // Not at once even for a small cluster, since making all the labels in one go would stall the window.
    m_work.request([snapshot] { return overviewOfLimits(*snapshot); },
                   [this](const LimitsOverview &overview) { showOverview(overview); });
}

void LimitsPage::showOverview(const LimitsOverview &overview)
{
    m_gauges->setGauges(overview.gauges);
    m_gauges->parentWidget()->setHidden(overview.gauges.isEmpty());
    for (const auto &[view, facts] : {std::pair(m_rules, overview.rules),
                                      {m_holdings, overview.holdings},
                                      {m_priority, overview.priority},
                                      {m_preemption, overview.preemption},
                                      {m_reservations, overview.reservations}}) {
        view->setFacts(facts);
        view->parentWidget()->setHidden(facts.isEmpty());
    }
    m_none->setVisible(overview.gauges.isEmpty() && overview.rules.isEmpty() && overview.hidden.isEmpty());
    if (overview.hidden.isEmpty())
        m_hidden->hide();
    else
        m_hidden->say(Notice::Tone::Information,
                      tr("Hidden, or not readable at present: %1.").arg(overview.hidden.join("; ")),
                      tr("Slipway does not guess at these. A job may still be held by a limit that is not shown."));
}

} // namespace slipway::ui
