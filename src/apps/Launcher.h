#pragma once

#include "recipes/Recipe.h"

namespace slipway {

/// A program that the Apps page can start. It is a recipe with a few more keys: see docs/apps.md.
struct Launcher
{
    enum class Kind { Shell, X11, Web, Batch };

    Recipe recipe;
    Kind kind = Kind::Shell;
    bool isOnLoginNode = false;
    bool usesContainer = false;
    QString tokenCheck; ///< For a web program that guards itself: a path that it must refuse without the token.

    /// Whether it has a protection that LaunchOrder::isUnprotected takes away.
    [[nodiscard]] bool isProtected() const { return kind == Kind::X11 || kind == Kind::Web; }
    [[nodiscard]] bool needsTerminal() const { return kind == Kind::Shell || kind == Kind::X11; }
};

struct LauncherBook
{
    QList<Launcher> launchers;
    QList<Error> faults; ///< Of the files that were left out.
};

/// From the same places as recipes, in folders named "launchers".
LauncherBook loadLaunchers();

/// A launcher whose request and fields hold what the user chose.
struct LaunchOrder
{
    Launcher launcher;
    QStringList modules;
    bool unpacksImage = false;
    /// An X11 program gets the whole desktop, or a web program the node's network. The user must have agreed.
    bool isUnprotected = false;

    /// The same for every launch of one program, whatever its resources.
    [[nodiscard]] QString programKey() const;
};

struct LaunchPlan
{
    LaunchOrder order;
    QString jobName;              ///< Its own, by which the job is found again. Empty on the login node.
    QString script;               ///< A whole job script, in bash.
    QStringList allocator;        ///< What runs the script on a terminal, if it needs one and a job.
    bool needsScriptFile = false; ///< The allocator takes only a path.

    /// For the user.
    [[nodiscard]] QString commandText() const;
    /// What the login node runs on the terminal. It ends by printing endMarker and the status.
    [[nodiscard]] QByteArray terminalScript() const;
};

inline constexpr auto endMarker = "[Ended with status ";

Result<LaunchPlan> planLaunch(const LaunchOrder &order, Checker &checker);

/// The launcher of a job that planLaunch() named, or null.
const Launcher *launcherOfJob(const LauncherBook &book, const QString &jobName);

/// Prints which link is missing, and ends, if the terminal has no display.
QByteArray displayGuard();

} // namespace slipway
