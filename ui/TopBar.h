#pragma once

#include "ui/Workspace.h"

#include <QFrame>

class QComboBox;
class QLabel;
class QMenu;
class QToolButton;

namespace slipway::ui {

/// Which cluster is on view, what kind it is, and how old its data is.
class TopBar : public QFrame
{
    Q_OBJECT

public:
    explicit TopBar(Workspace &workspace);

    /// What can be done with clusters, for the menu bar.
    [[nodiscard]] QMenu *menu() const { return m_menu; }

private:
    void saveSnapshotFile();
    void listClusters();
    void showStatus();
    void addCluster();
    void openSavedOutput(bool isFolder);
    void removeConnection();
    [[nodiscard]] bool isSavedConnection() const;

    Workspace &m_workspace;
    QList<ClusterSource> m_listed;
    QList<ClusterSource> m_unsaved; ///< Named on the command line.
    QComboBox *m_switcher;
    QLabel *m_badge;
    QLabel *m_age;
    QToolButton *m_refresh;
    QMenu *m_menu;
    Worker m_saver;
};

} // namespace slipway::ui
