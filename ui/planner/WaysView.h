#pragma once

#include "ui/planner/Desk.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QSpinBox;

namespace slipway::ui {

class ChartPanel;
class ScriptEditor;
class TextTable;

/// A job's script, and the ways to run it by how soon they finish.
class WaysView : public QWidget
{
    Q_OBJECT

public:
    explicit WaysView(Desk &desk);

signals:
    void sentToWizard(const QString &script);
    void addedToCampaign();
    void failed(const slipway::Error &error);

private:
    QLayout *makeQuestion();
    void showQuestion();
    void storeQuestion();
    void showWays();
    /// Null while there is none.
    [[nodiscard]] const Way *chosen() const;

    Desk &m_desk;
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
