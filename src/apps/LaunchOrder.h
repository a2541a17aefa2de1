#pragma once

#include "apps/Launcher.h"
#include "core/JsonFields.h"

namespace slipway {

/// A launcher, with all that the user chose for it.
struct LaunchOrder
{
    Launcher launcher;
    QString name;   ///< The user's own for this app. May be empty.
    QString folder; ///< To start in. Empty for the home folder.
    Settings fields;
    QStringList modules;
    QString resources; ///< A script for the cluster's scheduler, of which only the directives count.
    Container container;
    bool hasDisplay = false;  ///< A shell gets X11.
    bool usesDesktop = false; ///< An X11 program runs on a desktop of its own, which outlasts the connection.
    /// An X11 program gets the whole desktop, or a web program the node's network. The user must have agreed.
    bool isUnprotected = false;

    /// The launcher's, unless the choices make it another.
    [[nodiscard]] Launcher::Kind kind() const;
    [[nodiscard]] bool needsTerminal() const
    {
        return kind() == Launcher::Kind::Shell || kind() == Launcher::Kind::X11;
    }
    [[nodiscard]] bool forwardsDisplay() const;
    /// Whether it has a protection that isUnprotected takes away.
    [[nodiscard]] bool isProtected() const { return forwardsDisplay() || kind() == Launcher::Kind::Web; }
    /// For the user.
    [[nodiscard]] QString title() const;
    /// The same at every launch, so that History knows the program. Empty on the login node.
    [[nodiscard]] QString jobName() const;
    /// The same for every launch of one program, whatever its resources.
    [[nodiscard]] QString programKey() const;
};

void describe(LaunchOrder &order, const auto &field)
{
    field("launcher", order.launcher.name);
    field("name", order.name);
    field("folder", order.folder);
    field("fields", order.fields);
    field("modules", order.modules);
    field("resources", order.resources);
    field("container", order.container);
    field("x11", order.hasDisplay);
    field("desktop", order.usesDesktop);
    field("unprotected", order.isUnprotected);
}

/// The launcher's own choices, for the checker's cluster.
Result<LaunchOrder> defaultOrder(const Launcher &launcher, Checker &checker, const QString &scratch);

/// An order that was stored, for the launcher as it is now.
LaunchOrder restored(LaunchOrder stored, const Launcher &launcher, const QString &scratch);

/// Those that bring a VNC server or Xpra.
QStringList desktopModules(const ModuleList &offered);

/// With the request as its resources, in a partition where that can run unless it names one.
Result<LaunchOrder> withResources(LaunchOrder order, const JobRequest &request, Checker &checker);
/// Until the user chooses a partition, it is the first in which the request can run.
QString partitionAfterChange(const JobRequest &before, const JobRequest &after, Checker &checker);

/// Of a job that LaunchOrder::jobName() named. It has only the launcher and the name.
std::optional<LaunchOrder> orderOfJob(const LauncherBook &book, const QString &jobName);

} // namespace slipway
