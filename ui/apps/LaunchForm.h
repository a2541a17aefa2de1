#pragma once

#include "apps/ContainerPaths.h"
#include "apps/Launcher.h"
#include "session/ClusterSource.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace slipway::ui {

class DecimalBox;
class MemoryBox;
class Notice;
class ScriptEditor;

/// What one launcher needs to know, and the command that it comes to.
class LaunchForm : public QWidget
{
    Q_OBJECT

public:
    /// The checker must outlive it.
    LaunchForm(Launcher launcher, Checker &checker, const ContainerPaths &paths, ClusterSource cluster);

signals:
    void launchRequested(const slipway::LaunchOrder &order);

private:
    QFormLayout *makeFields(const ContainerPaths &paths);
    QWidget *makeResources();
    [[nodiscard]] LaunchOrder order() const;
    void showPlan();

    Launcher m_launcher;
    Checker &m_checker;
    ClusterSource m_cluster;
    QList<QLineEdit *> m_fields;
    QLineEdit *m_modules;
    QCheckBox *m_unpack;
    QCheckBox *m_unprotected;
    QComboBox *m_partition;
    QComboBox *m_account;
    QSpinBox *m_cpus;
    MemoryBox *m_memory;
    QSpinBox *m_gpus;
    DecimalBox *m_hours;
    ScriptEditor *m_command;
    Notice *m_notice;
    QPushButton *m_launch;
};

} // namespace slipway::ui
