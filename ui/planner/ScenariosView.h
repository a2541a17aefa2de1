#pragma once

#include "planner/PlannerModel.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace slipway::ui {

class ScenarioForm;
class TextTable;

/// Changes to the cluster, side by side under one workload.
class ScenariosView : public QWidget
{
    Q_OBJECT

public:
    explicit ScenariosView(PlannerModel &planner);

signals:
    /// To be kept among the user's simulated clusters.
    void keepRequested(const slipway::Scenario &scenario);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QLayout *makeWorkloadBar();
    void showPlan();
    void showScenario();
    void showReplays();
    void addScenario();
    void setWorkloadFile(const QString &path);

    PlannerModel &m_planner;
    QComboBox *m_list;
    QPushButton *m_add;
    QPushButton *m_remove;
    QPushButton *m_keep;
    ScenarioForm *m_form;
    QSpinBox *m_days;
    QSpinBox *m_load;
    QPushButton *m_file;
    TextTable *m_table;
    QLabel *m_note;
};

} // namespace slipway::ui
