#pragma once

#include "recipes/Recipe.h"

namespace slipway {

/// A program that the Apps page can start. It is a recipe with a few more keys: see docs/apps.md.
struct Launcher
{
    enum class Kind { Shell, X11, Web, Batch, Desktop, Ssh };

    Recipe recipe;
    Kind kind = Kind::Shell;
    QString icon;
    bool isOnLoginNode = false;
    bool usesContainer = false; ///< Its own commands run an image, so it needs one.
    bool usesSocketOnly = false;
    QString tokenCheck;         ///< For a web program that guards itself: a path that it must refuse without the token.
    QStringList existingFields; ///< Those that name something that must be there.

    /// Whether the form asks for the folder to start in.
    [[nodiscard]] bool takesFolder() const;
};

struct LauncherBook
{
    QList<Launcher> launchers;
    QList<Error> faults; ///< Of the files that were left out.

    [[nodiscard]] const Launcher *find(const QString &name) const;
};

/// From the same places as recipes, in folders named "launchers".
LauncherBook loadLaunchers();

} // namespace slipway
