#pragma once

#include "recipes/Recipe.h"

namespace slipway {

/// A program that the Apps page can start. It is a recipe with a few more keys: see docs/apps.md.
struct Launcher : Recipe
{
    enum class Kind { Shell, X11, Web, Batch, Desktop, Ssh };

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

using LauncherBook = Book<Launcher>;

/// From the same places as recipes, in folders named "launchers".
LauncherBook loadLaunchers();

} // namespace slipway
