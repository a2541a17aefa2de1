#pragma once

#include "core/Language.h"
#include "ui/theme/Theme.h"

#include <QSettings>

/// What the user chose in the View menu.
namespace slipway::ui::preferences {

inline constexpr auto appearanceKey = "appearance";
inline constexpr auto languageKey = "language";
inline constexpr auto notificationsKey = "notifications";

inline Appearance appearance()
{
    return appearanceName.parse(QSettings().value(appearanceKey).toString()).value_or(Appearance::System);
}

inline Language language()
{
    return languageName.parse(QSettings().value(languageKey).toString()).value_or(Language::System);
}

inline bool wantsNotifications()
{
    return QSettings().value(notificationsKey, true).toBool();
}

} // namespace slipway::ui::preferences
