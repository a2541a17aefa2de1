#pragma once

#include "planner/PlannerModel.h"

#include <QWidget>

class QCheckBox;
class QDateTimeEdit;
class QPushButton;
class QSpinBox;
class QStackedWidget;

namespace slipway::ui {

class ChartPanel;
class Notice;
class TextTable;

/// Steps that follow each other, against a deadline.
class CampaignView : public QWidget
{
    Q_OBJECT

public:
    explicit CampaignView(PlannerModel &planner);

    void setCanSubmit(bool canSubmit);

signals:
    void submitClicked();
    void jobWanted();

private:
    void showPlan();
    void showStep();
    void showForecast();
    void storeStep();
    void storeDeadline();
    void removeStep();

    PlannerModel &m_planner;
    QStackedWidget *m_stepsOrNone = nullptr;
    TextTable *m_table;
    QSpinBox *m_tasks;
    QSpinBox *m_atOnce;
    QSpinBox *m_runtime;
    QSpinBox *m_after;
    QCheckBox *m_hasDeadline;
    QDateTimeEdit *m_deadline;
    ChartPanel *m_progress;
    Notice *m_verdict;
    QPushButton *m_submit;
    bool m_isShowing = false;
};

} // namespace slipway::ui
