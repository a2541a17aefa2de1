#pragma once

#include "ui/Workspace.h"

#include <QMenuBar>

namespace slipway::ui {

/// The window's menus, and with them its shortcuts.
class MenuBar : public QMenuBar
{
    Q_OBJECT

public:
    MenuBar(Workspace &workspace, QMenu *clusterMenu, const QStringList &pageTitles);

signals:
    /// It takes effect at the next start.
    void languageChosen();

private:
    void addFileMenu();
    void addEditMenu();
    void addViewMenu(const QStringList &pageTitles);
    void addHelpMenu();
    void focusSearch();
    void showAbout();

    Workspace &m_workspace;
};

} // namespace slipway::ui
