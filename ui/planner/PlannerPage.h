#pragma once

#include "planner/PlannerModel.h"
#include "ui/Workspace.h"

#include <QWidget>

class QButtonGroup;
class QLabel;
class QPushButton;
class QStackedWidget;

namespace slipway::ui {

class CampaignView;
class Notice;
class Placeholder;

/// Plans on one snapshot, which stays until the user takes another. Without a connection it is the last one seen.
class PlannerPage : public QWidget
{
    Q_OBJECT

public:
    explicit PlannerPage(Workspace &workspace);
    ~PlannerPage() override;

signals:
    /// It shows a forecast, or why there is none.
    void filled();

protected:
    void showEvent(QShowEvent *event) override;

private:
    enum Tab { TimelineTab, VariantsTab, CampaignTab, ScenariosTab };

    QWidget *makeViews();
    QPushButton *makeMenu();
    void openPlan();
    void goTo(int tab);
    void followSession();
    void takeSnapshot();
    void planOn(const SnapshotPtr &snapshot);
    void showBasis();
    void showTrackRecord();
    void submit();
    void keep(const Scenario &scenario);

    Workspace &m_workspace;
    PlannerModel m_planner;
    QButtonGroup *m_tabs;
    QStackedWidget *m_views = nullptr;
    QStackedWidget *m_plannerOrNone = nullptr;
    Placeholder *m_none;
    CampaignView *m_campaign;
    QPushButton *m_renew;
    QLabel *m_basis;
    Notice *m_notice;
    QString m_trackRecord;
    QPointer<ClusterSession> m_submittingTo;
    LatestWork m_loading;
};

} // namespace slipway::ui
