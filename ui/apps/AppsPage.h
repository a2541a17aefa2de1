#pragma once

#include "apps/AppList.h"
#include "apps/Surroundings.h"
#include "ui/Workspace.h"

#include <QWidget>

class QPushButton;
class QStackedWidget;

namespace slipway::ui {

class AppGallery;
class AppView;
class Notice;

/// The launchers, and what has been started from them on the cluster on view. Apps on other clusters go on.
class AppsPage : public QWidget
{
    Q_OBJECT

public:
    explicit AppsPage(Workspace &workspace);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void followCluster();
    void meetCluster();
    /// Of the cluster on view, which must have a snapshot.
    AppList &apps();
    void addView(App *app);
    [[nodiscard]] std::unique_ptr<Checker> makeChecker() const;
    [[nodiscard]] Remembered remembered();
    void remember(const std::function<void(Remembered &)> &change);
    [[nodiscard]] Result<LaunchOrder> orderOf(const QString &launcher, const QString &preset);
    void launchAtOnce(const QString &launcher, const QString &preset);
    void launch(const LaunchOrder &order);
    void showStarted(const Result<App *> &app);
    void showForm(const Result<LaunchOrder> &order, const QString &preset = {});
    void showState();
    /// Null for the gallery. A form or a report lasts only until the next is shown.
    void showWidget(QWidget *widget);

    Workspace &m_workspace;
    LauncherBook m_book = loadLaunchers();
    QPushButton *m_back;
    QPushButton *m_check;
    Notice *m_notice;
    AppGallery *m_gallery;
    QStackedWidget *m_stack;
    QHash<App *, AppView *> m_views;

    QPointer<ClusterSession> m_session; ///< That whose launchers are on view.
    std::optional<Surroundings> m_surroundings;
};

} // namespace slipway::ui
