#include "ui/cluster/AboutView.h"

#include "monitor/NodeTypes.h"
#include "schedulers/Registry.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/Html.h"

namespace slipway::ui {
namespace {

QString table(const QString &title, const QList<QStringList> &rows)
{
    constexpr qsizetype longestUnbroken = 18;
    if (rows.size() < 2)
        return {};
    QString html = element("h3", title) + R"(<table width="99%" cellspacing="0" cellpadding="5">)";
    for (const QStringList &row : rows) {
        html += "<tr>";
        for (const QString &cell : row)
            html += &row == &rows.first()
                        ? element("th", cell)
                        : "<td>" + element(cell.size() <= longestUnbroken ? "nobr" : "span", cell) + "</td>";
        html += "</tr>";
    }
    return html + "</table>";
}

QString pageOf(const Snapshot &snapshot, const ClusterSource &source, const Site &site, const QString &scheduler)
{
    const bool isSimulated = source.provenance() == Provenance::Simulated;
    const Profile profile = isSimulated ? readProfile(source.path).value_or(Profile()) : Profile();
    QString html = element("h2", profile.title.isEmpty() ? source.name : profile.title);
    html += element(
        "p", AboutView::tr("You log in to a login node, which is for editing and submitting. %1 runs your jobs on the "
                           "compute nodes below.")
                     .arg(scheduler) +
                 (site.hosts.isEmpty() ? QString() : ' ' + AboutView::tr("Login: %1").arg(site.hosts.join(", "))));
    QStringList links;
    for (const auto &[title, url] : site.links)
        links.append("<a href=\"" + url.toHtmlEscaped() + "\">" + title.toHtmlEscaped() + "</a>");
    if (!links.isEmpty())
        html += "<p>" + links.join(" &nbsp;·&nbsp; ") + "</p>";
    html += table(AboutView::tr("Node types"), nodeTypeTable(snapshot, site));
    if (site.hardware.isEmpty() && !isSimulated && !snapshot.layout.nodes.isEmpty())
        html += element(
            "p",
            AboutView::tr("Schedulers do not report CPU models or GPU memory. A profile for this site can give them."));
    html +=
        table(saysQueue(snapshot) ? AboutView::tr("Queues") : AboutView::tr("Partitions"), partitionTable(snapshot));
    if (!profile.assumptions.isEmpty())
        html += element("h3", AboutView::tr("What the simulation assumes"));
    for (const QString &assumption : profile.assumptions)
        html += element("p", assumption);
    return html;
}

} // namespace

AboutView::AboutView()
{
    setObjectName("aboutCluster");
    setAccessibleName(tr("About this cluster"));
    setOpenExternalLinks(true);
    setTabChangesFocus(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
}

void AboutView::showCluster(const SnapshotPtr &snapshot, const ClusterSource &source, const Site &site,
                            const QString &scheduler)
{
    const std::tuple basis(source.key(), snapshot->layout.nodes.size(), snapshot->layout.partitions, colours().border);
    if (std::exchange(m_basis, basis) == basis)
        return;
    m_work.request([=] { return pageOf(*snapshot, source, site, scheduler); },
                   [this](const QString &html) {
                       document()->setDefaultStyleSheet(
                           QString("table { border-collapse: collapse } td, th { border-bottom: 1px solid %1 } "
                                   "th { text-align: left; font-weight: normal; color: %2 }")
                               .arg(colours().border.name(), colours().muted.name()));
                       setHtml(html);
                   });
}

} // namespace slipway::ui
