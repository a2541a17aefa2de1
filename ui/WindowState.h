#pragma once

class QMainWindow;

/// A window's size and place and those of its splitters and columns, from one run to the next.
namespace slipway::ui {

void saveWindowState(const QMainWindow &window);
/// Without a saved one, the window gets its usual size, or what the screen has room for.
void restoreWindowState(QMainWindow &window);

} // namespace slipway::ui
