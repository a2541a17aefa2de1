#pragma once

#include <QImage>
#include <QWidget>

namespace slipway::ui {

/// The widgets below each other under a title, at twice the screen's resolution.
QImage pictureOf(const QString &title, const QWidgetList &widgets);

} // namespace slipway::ui
