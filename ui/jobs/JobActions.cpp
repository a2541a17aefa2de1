#include "ui/jobs/JobActions.h"

#include "ui/dialogs/Confirm.h"
#include "ui/dialogs/ReportDialog.h"
#include "ui/jobs/ChangeJobDialog.h"
#include "ui/jobs/SweepWindow.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/WidgetFactory.h"

namespace slipway::ui {

JobActions::JobActions(Workspace &workspace)
    : m_workspace(workspace)
    , m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins({});
    m_grid->setHorizontalSpacing(space::large);
    m_grid->setVerticalSpacing(space::tight);
    m_grid->setColumnStretch(1, 1);
    addLinks();
}

QPushButton *JobActions::addLink(const QString &text, const char *objectName, std::function<bool()> applies,
                                 const std::function<void()> &act)
{
    QPushButton *link = m_links.emplaceBack(Link{button(text, objectName, "link"), std::move(applies)}).button;
    link->setParent(this);
    link->hide();
    connect(link, &QPushButton::clicked, this, act);
    return link;
}

void JobActions::addLinks()
{
    const std::optional<Job> &job = m_subject.job;
    const auto hasFiles = [this] { return isOwn() && m_workspace.session()->capabilities().hasFiles; };
    m_rerun = addLink(
        {}, "rerun", [this] { return canChange(); },
        [this, &job] {
            const std::vector<int> failed = failedIndices();
            emit m_workspace.rerunRequested(*job, failed.empty() ? RequestChange() : keepingOnlyTasks(failed));
        });
    m_fix = addLink(
        tr("Fix and resubmit…"), "fixAndResubmit", [this] { return m_subject.remedy.has_value(); },
        [this, &job] { emit m_workspace.rerunRequested(*job, m_subject.remedy->change, m_subject.remedy->reason); });
    addLink(
        tr("Get the results"), "getResults",
        [=, this, &job] { return hasFiles() && kept() && !kept()->origin.projectFolder.isEmpty() && job->started; },
        [this] { m_workspace.resultFetcher()->fetch(*kept()); });
    addLink(
        tr("Compare the tasks…"), "compareTasks", [this] { return !m_subject.tasks.isEmpty() && kept(); },
        [this] { (new SweepWindow(m_workspace, kept()->id, window()))->show(); });
    addLink(
        tr("Change…"), "changeJob",
        [this] {
            return canChange() && waitingRow() &&
                   !m_workspace.session()->capabilities().dialect->traits().changeableFields.isEmpty();
        },
        [this] { (new ChangeJobDialog(m_workspace, *waitingRow(), window()))->open(); });
    m_cancelTask = addLink(
        {}, "cancelTask", [this, &job] { return canChange() && !m_subject.taskId.isEmpty() && isActive(job->state); },
        [this] { cancelTask(); });
    const auto takesAShell = [=, &job] { return hasFiles() && job->state == JobState::Running && !job->isElsewhere(); };
    addLink(tr("Open a shell in it"), "openShell", takesAShell,
            [this, &job] { emit m_workspace.shellRequested(*job, false); });
    addLink(tr("A shell with X11"), "openX11Shell", takesAShell,
            [this, &job] { emit m_workspace.shellRequested(*job, true); });
    addLink(
        tr("Chart its memory"), "showMemory", [this] { return m_subject.hasHistory; },
        [this, &job] { emit m_workspace.pastJobRequested(PastJob{*job}.key()); });
    addLink(
        tr("Open its folder"), "openFolder", [=, &job] { return hasFiles() && !job->workDirectory.isEmpty(); },
        [this, &job] { emit m_workspace.folderRequested(job->workDirectory); });
    addLink(
        tr("Show nodes"), "showNodes",
        [this, &job] { return !job->hostList.isEmpty() && m_workspace.snapshot()->findJob(job->id); },
        [this, &job] { emit m_workspace.nodesOfJobRequested(JobId(job->id).whole()); });
    addLink(
        tr("Copy a report…"), "report", [this] { return isOwn(); },
        [this, &job] { (new ReportDialog(*m_workspace.session(), *job, window()))->open(); });
}

void JobActions::setSubject(Subject subject)
{
    m_subject = std::move(subject);
    const std::size_t failed = failedIndices().size();
    m_rerun->setText(failed > 0 ? tr("Run the failed tasks again (%1)…").arg(failed) : tr("Run again…"));
    m_fix->setToolTip(m_subject.remedy ? plainToolTip(m_subject.remedy->reason) : QString());
    m_cancelTask->setText(tr("Cancel task %1").arg(JobId(m_subject.taskId).tasks()));

    // The longer text has a row of its own.
    int cell = 0;
    for (const auto &[link, applies] : std::as_const(m_links)) {
        m_grid->removeWidget(link);
        const bool isShown = m_subject.job && applies();
        const int width = link == m_rerun && failed > 0 ? 2 : 1;
        if (isShown)
            m_grid->addWidget(link, cell / 2, cell % 2, 1, width, Qt::AlignLeft);
        link->setVisible(isShown);
        cell += isShown ? width : 0;
    }
}

void JobActions::cancelTask()
{
    const auto send = [this, id = m_subject.taskId, session = QPointer(m_workspace.session())] {
        if (!session)
            return;
        session->control(JobAction::Cancel, {id}, this, [this](const Result<> &done) {
            if (!done)
                emit m_workspace.failed(done.error());
        });
    };
    confirm(this, tr("Cancel task %1? That cannot be undone.").arg(m_subject.taskId), tr("Cancel the task"), send,
            tr("Go back"));
}

bool JobActions::isOwn() const
{
    return m_subject.job->user == m_workspace.snapshot()->user;
}

bool JobActions::canChange() const
{
    return isOwn() && m_workspace.session()->capabilities().takesJobs;
}

const KeptJob *JobActions::kept() const
{
    return isOwn() ? m_workspace.keeper()->index().find(*m_subject.job) : nullptr;
}

const Job *JobActions::waitingRow() const
{
    if (isWaiting(m_subject.job->state))
        return &*m_subject.job;
    const auto waiting = std::ranges::find_if(m_subject.tasks, isWaiting, &Job::state);
    return waiting == m_subject.tasks.end() ? nullptr : &*waiting;
}

std::vector<int> JobActions::failedIndices() const
{
    std::vector<int> indices;
    for (const Job &task : m_subject.tasks) {
        if (hasFailed(task.state))
            std::ranges::copy(task.taskIndices(), std::back_inserter(indices));
    }
    std::ranges::sort(indices);
    return indices;
}

} // namespace slipway::ui
