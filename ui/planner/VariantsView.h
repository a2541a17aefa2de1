#pragma once

#include "planner/PlannerModel.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QSpinBox;

namespace slipway::ui {

class ChartPanel;
class ScriptEditor;
class TextTable;

/// A job's script, and the ways to run it by how soon they finish.
class VariantsView : public QWidget
{
    Q_OBJECT

public:
    explicit VariantsView(PlannerModel &planner);

signals:
    void sentToWizard(const QString &script);
    void addedToCampaign();
    void failed(const slipway::Error &error);

private:
    QLayout *makeQuestion();
    void showQuestion();
    void storeQuestion();
    void showVariants();
    /// Null while there is none.
    [[nodiscard]] const JobVariant *chosen() const;

    PlannerModel &m_planner;
    ScriptEditor *m_script;
    QSpinBox *m_runtime;
    QSpinBox *m_parallel;
    QLabel *m_note;
    TextTable *m_table;
    ChartPanel *m_speedUp;
    ChartPanel *m_waitAndRun;
    QPushButton *m_toWizard;
    QPushButton *m_toCampaign;
    bool m_isShowing = false;
};

} // namespace slipway::ui
