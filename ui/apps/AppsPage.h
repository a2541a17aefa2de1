#pragma once

#include "apps/ContainerPaths.h"
#include "apps/Launcher.h"
#include "ui/Workspace.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QStackedWidget;

namespace slipway {
class App;
}

namespace slipway::ui {

class AppView;
class Notice;

/// The launchers, and what has been started from them on the cluster on view. Apps on other clusters go on.
class AppsPage : public QWidget
{
    Q_OBJECT

public:
    explicit AppsPage(Workspace &workspace);
    ~AppsPage() override;

protected:
    void showEvent(QShowEvent *event) override;

private:
    void followCluster();
    void meetCluster();
    void adoptRunningApps();
    void launch(const LaunchOrder &order);
    AppView *addView(App *app);
    [[nodiscard]] QList<AppView *> viewsOnThisCluster() const;
    void listApps();
    void showLauncher();
    void showApp(AppView *view);
    /// In place of the last form or report.
    void showPassing(QWidget *widget);

    Workspace &m_workspace;
    LauncherBook m_book = loadLaunchers();
    QLabel *m_appsTitle;
    QListWidget *m_apps;
    QListWidget *m_launchers;
    Notice *m_notice;
    QStackedWidget *m_stack;
    QPointer<QWidget> m_passing;
    QList<AppView *> m_views;

    QPointer<ClusterSession> m_session; ///< That of the checker.
    std::unique_ptr<Checker> m_checker;
    ContainerPaths m_containerPaths;
};

} // namespace slipway::ui
