#pragma once

#include "apps/AppMemory.h"
#include "apps/LaunchPlan.h"
#include "ui/Workspace.h"
#include "wizard/Draft.h"

#include <QWidget>

class QCheckBox;
class QHBoxLayout;
class QLineEdit;
class QPushButton;
class QVBoxLayout;

namespace slipway::ui {

class ContainerControl;
class Notice;
class ScriptEditor;

/// What one launcher needs to know, on the cluster on view. Its resources are the wizard's own controls.
class LaunchForm : public QWidget
{
    Q_OBJECT

public:
    /// The preset is the name under which the order was saved, if any.
    LaunchForm(Workspace &workspace, LaunchOrder order, const ModuleList &modules, const QString &preset);
    ~LaunchForm() override;
    Q_DISABLE_COPY_MOVE(LaunchForm)

    [[nodiscard]] LaunchOrder order() const;

signals:
    void launchRequested(const slipway::LaunchOrder &order);
    void savingRequested(const slipway::Remembered::Preset &preset);
    void deletionRequested();
    void defaultsRequested();

private:
    QVBoxLayout *makeProgramFields();
    QLineEdit *textField(const QString &objectName, const QString &text, const QString &placeholder);
    QCheckBox *flagField(const char *objectName, const QString &text, bool isOn);
    QHBoxLayout *makeButtons(const QString &preset);
    void followResources();
    void showOptions();
    void showPlan();

    Workspace &m_workspace;
    LaunchOrder m_order; ///< As it came.
    Draft m_resources;
    JobRequest m_request; ///< Before the last change.
    QString m_programKey;
    QLineEdit *m_name = nullptr;
    QLineEdit *m_folder = nullptr;
    QLineEdit *m_modules = nullptr;
    QMap<QString, QLineEdit *> m_fields;
    QCheckBox *m_display = nullptr;
    QCheckBox *m_desktop = nullptr;
    QCheckBox *m_unprotected = nullptr;
    ContainerControl *m_container;
    ScriptEditor *m_command;
    Notice *m_notice;
    QPushButton *m_launch;
};

} // namespace slipway::ui
