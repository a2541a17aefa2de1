#include "ui/apps/Consent.h"

#include "core/Tr.h"
#include "ui/dialogs/Confirm.h"

#include <QSettings>

namespace slipway::ui::consent {
namespace {

constexpr auto settingsKey = "trustedX11Programs";

QString entryFor(const ClusterSource &cluster, const LaunchOrder &order)
{
    return order.programKey() + ' ' + cluster.key();
}

QStringList entries()
{
    return QSettings().value(settingsKey).toStringList();
}

} // namespace

bool isKept(const ClusterSource &cluster, const LaunchOrder &order)
{
    return entries().contains(entryFor(cluster, order));
}

void obtain(QWidget *parent, const ClusterSource &cluster, const LaunchOrder &order,
            const std::function<void()> &agreed)
{
    const QString entry = entryFor(cluster, order);
    if (QStringList kept = entries(); !order.isUnprotected && kept.removeOne(entry))
        QSettings().setValue(settingsKey, kept);

    if (!order.isUnprotected || isKept(cluster, order)) {
        agreed();
    } else if (order.kind() == Launcher::Kind::Web) {
        confirm(parent,
                Tr::tr("Start this program unprotected?") + "\n\n" +
                    Tr::tr("Unless it asks for a password itself, everyone with a job on the same node can use it as "
                           "you, and read what it shows. If it listens on all addresses, so can every user of %1.")
                        .arg(cluster.name),
                Tr::tr("Start unprotected"), agreed, Tr::tr("Cancel"));
    } else {
        const auto keep = [entry, agreed] {
            QSettings().setValue(settingsKey, entries() << entry);
            agreed();
        };
        confirm(parent,
                Tr::tr("Give this program full access to your desktop?") + "\n\n" +
                    Tr::tr("The program, and anyone who controls your account or the machines of %1, could then see "
                           "your other windows and all that you type. Slipway keeps your answer for this program on "
                           "this cluster.")
                        .arg(cluster.name),
                Tr::tr("Give full access"), keep, Tr::tr("Cancel"));
    }
}

} // namespace slipway::ui::consent
