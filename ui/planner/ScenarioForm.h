#pragma once

#include "planner/Scenario.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QSpinBox;

namespace slipway::ui {

/// The changes that make up a scenario.
class ScenarioForm : public QWidget
{
    Q_OBJECT

public:
    ScenarioForm();

    void showScenario(const Scenario &scenario, const ClusterLayout &layout);
    [[nodiscard]] Scenario scenario() const;

signals:
    void edited();

private:
    QSpinBox *addNumber(QSpinBox *field, int Scenario::*member);
    QLineEdit *addText(const char *objectName, const QString &placeholder, QString Scenario::*member);

    QList<std::pair<QSpinBox *, int Scenario::*>> m_numbers;
    QList<std::pair<QLineEdit *, QString Scenario::*>> m_texts;
    QComboBox *m_partition;
    QComboBox *m_policy;
    QComboBox *m_priority;
};

} // namespace slipway::ui
