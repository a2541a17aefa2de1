#pragma once

#include "core/Job.h"
#include "core/Names.h"

#include <QColor>
#include <QFont>
#include <QIcon>

namespace slipway::ui {

/// The one spacing scale, in pixels.
namespace space {
inline constexpr int tight = 4;
inline constexpr int small = 8;
inline constexpr int medium = 12;
inline constexpr int large = 16;
} // namespace space

/// A page that is lower leaves out its summaries.
inline constexpr int heightOfAFullPage = 520;

QColor blend(const QColor &from, const QColor &to, double share);

/// On every map, blue is allocated, green is free to the user, orange is theirs, and purple is simulated or forecast.
/// No state is told by colour alone.
struct Colours
{
    QColor window, surface, field, border, outline;
    QColor text, muted, faint;
    QColor sidebar, sidebarText;
    QColor accent, onAccent;
    QColor good, warning, bad, simulated, own;
    QColor empty, full; ///< The ends of the load ramp.
    QColor free;
    QColor allocated = blend(empty, full, 0.42);
    QColor unavailable = blend(border, outline, 0.5); ///< Neither allocated nor free to the user.
};

enum class Appearance { System, Light, Dark };
inline constexpr Names<Appearance, 3> appearanceName{{"system", "light", "dark"}};

/// Styles the whole application. Needs a QApplication.
void applyTheme(Appearance appearance);

bool isDarkTheme();
const Colours &colours();
QColor colourOf(JobState state);
QFont fixedFont();

/// A line icon of resources/icons, drawn in whatever that colour is when it is painted.
QIcon themedIcon(const QString &name, QColor Colours::*colour = &Colours::text);

} // namespace slipway::ui
