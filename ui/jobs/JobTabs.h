#pragma once

#include "async/LatestWork.h"
#include "ui/Workspace.h"

#include <QWidget>

class QButtonGroup;
class QLabel;
class QPushButton;
class QStackedWidget;

namespace slipway::ui {

class ChartPanel;
class LogView;
class ScriptEditor;
class TextTable;

/// The larger things about a job, one at a time. Each is fetched only when it is opened.
class JobTabs : public QWidget
{
    Q_OBJECT

public:
    explicit JobTabs(Workspace &workspace);

    /// Null for none.
    void showJob(const Job *job, const JobRecord &record);

private:
    enum Tab { Output, Ahead, Steps, Script, Memory, Gpus };

    void showTab();
    void followOutput();
    void findJobsAhead();
    void listJobsAhead(const QList<const Job *> &ahead);
    void listSteps();
    void fetchScript();
    void chartMemory();
    void measureGpus();
    void say(const QString &note);

    Workspace &m_workspace;
    QButtonGroup *m_buttons;
    QLabel *m_note;
    QPushButton *m_measure;
    QStackedWidget *m_stack = nullptr;
    LogView *m_log;
    TextTable *m_ahead;
    TextTable *m_steps;
    ScriptEditor *m_script;
    ChartPanel *m_memory;
    TextTable *m_gpus;

    std::optional<Job> m_job;
    QList<JobStep> m_recordedSteps;
    QString m_fetched; ///< The tab and job that have been asked about, so that a poll does not ask again.
    LatestWork m_work;
};

} // namespace slipway::ui
