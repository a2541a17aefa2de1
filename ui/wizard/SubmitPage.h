#pragma once

#include "ui/Workspace.h"

#include <QWidget>

class QButtonGroup;
class QPlainTextEdit;
class QPushButton;
class QStackedWidget;

namespace slipway::ui {

class Notice;
class Step;

/// The wizard for a new job, beside the script that it will send. What was typed stays, whatever the outcome.
class SubmitPage : public QWidget
{
    Q_OBJECT

public:
    explicit SubmitPage(Workspace &workspace);

protected:
    void changeEvent(QEvent *event) override;

private:
    QWidget *makeSteps();
    QWidget *makePreview();
    void goToStep(int index);
    void compose();
    void submit();
    void finishSubmit(const Submitter::Attempt &attempt);
    void showRefusal(const Error &refusal);

    Workspace &m_workspace;
    QStackedWidget *m_wizardOrReadOnly;
    QList<Step *> m_steps;
    QButtonGroup *m_tabs;
    QStackedWidget *m_stack;
    QPushButton *m_back;
    QPushButton *m_next;
    QPushButton *m_submit;
    QPlainTextEdit *m_preview;
    Notice *m_limitsNotice;
    Notice *m_outcomeNotice;

    Result<QString> m_script;
    QString m_refusedScript; ///< Its warnings stand in the refusal, and are not repeated.
    QList<Advice> m_warnings;
    QPointer<ClusterSession> m_sendingTo; ///< Set until the job's fate is known; nothing more is sent there meanwhile.
    QString m_unconfirmedTag;
};

} // namespace slipway::ui
