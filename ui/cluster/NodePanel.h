#pragma once

#include "async/LatestWork.h"
#include "ui/Workspace.h"

#include <QFrame>

class QLabel;
class QListWidget;
class QPushButton;

namespace slipway::ui {

class Facts;

/// One node's hardware and jobs and, on a simulated cluster, the means to take it out of service.
class NodePanel : public QFrame
{
    Q_OBJECT

public:
    explicit NodePanel(Workspace &workspace);

    /// With a GPU model, "New job" asks for one of those on any node.
    void showNode(const SnapshotPtr &snapshot, const Node &node, const std::optional<QString> &gpuModel);

private:
    void listJobs(const Snapshot &snapshot, QList<const Job *> jobs);
    QPushButton *steeringButton(const QString &text, const char *objectName, NodeState state, const QString &reason);

    Workspace &m_workspace;
    QString m_node;
    QLabel *m_title;
    Facts *m_facts;
    QLabel *m_jobsTitle;
    QListWidget *m_jobs;
    QPushButton *m_newJob;
    RequestChange m_newJobChange;
    QPushButton *m_drain;
    QPushButton *m_fail;
    QPushButton *m_resume;
    LatestWork m_work;
};

} // namespace slipway::ui
