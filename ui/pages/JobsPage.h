#pragma once

#include "ui/Workspace.h"

#include <QMap>
#include <QWidget>

class QLineEdit;
class QPushButton;
class QStackedWidget;
class QTableView;

namespace slipway::ui {

class JobDetails;
class JobModel;
class Notice;
class Placeholder;

/// The table of jobs, what can be done to those selected, and the details of one.
class JobsPage : public QWidget
{
    Q_OBJECT

public:
    explicit JobsPage(Workspace &workspace);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    QLayout *makeToolBar();
    void setUpTable();
    void applyFilter();
    void showSnapshot();
    void showRows();
    void showSelection();
    void revealJob(const QString &jobId);
    [[nodiscard]] const Job *currentJob() const;
    /// Those of the selection that are the user's and that the action applies to.
    [[nodiscard]] QStringList targetsOf(JobAction action) const;
    void act(JobAction action);

    Workspace &m_workspace;
    JobModel *m_model;
    QPushButton *m_mine;
    QPushButton *m_everyone;
    QLineEdit *m_filter;
    QPushButton *m_showNodes;
    QMap<JobAction, QPushButton *> m_actions;
    Notice *m_notice;
    QStackedWidget *m_tableOrEmpty;
    QTableView *m_table;
    Placeholder *m_empty;
    JobDetails *m_details;
    QString m_awaitedJob; ///< To be selected when a poll first lists it.
};

} // namespace slipway::ui
