#include "ui/cluster/NodePanel.h"

#include "core/Units.h"
#include "monitor/NodeGroups.h"
#include "schedulers/Registry.h"
#include "ui/dialogs/Confirm.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/Facts.h"
#include "ui/widgets/NodeCell.h"
#include "ui/widgets/WidgetFactory.h"

#include <QListWidget>
#include <QScrollArea>

namespace slipway::ui {

NodePanel::NodePanel(Workspace &workspace)
    : m_workspace(workspace)
    , m_title(paragraph({}, "heading"))
    , m_facts(new Facts)
    , m_jobsTitle(plainLabel({}, "caption"))
    , m_jobs(named(new QListWidget, "nodeJobs", tr("Jobs on this node")))
    , m_newJob(button({}, "newJobHere"))
    , m_drain(steeringButton(tr("Drain"), "drainNode", NodeState::Drained, tr("Drained by you")))
    , m_fail(steeringButton(tr("Fail the node"), "failNode", NodeState::Down, tr("Failed by you")))
    , m_resume(steeringButton(tr("Resume"), "resumeNode", NodeState::Idle, {}))
{
    setProperty("role", "card");
    setFixedWidth(290);
    m_drain->setToolTip(tr("Accept no new jobs, and let the running ones finish."));
    m_fail->setToolTip(tr("Fail the node now, which ends its running jobs."));
    m_resume->setToolTip(tr("Accept jobs again."));
    m_jobs->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_jobs->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_jobs->setSelectionMode(QAbstractItemView::NoSelection);
    m_jobs->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QWidget *details = widgetOf(column(space::small, m_facts, m_jobsTitle, m_jobs, Stretch()));
    setLayout(
        column(space::small, m_title, scrolling(details), m_newJob, row(space::small, m_drain, m_fail, m_resume)));
    connect(m_newJob, &QPushButton::clicked, this, [this] { emit m_workspace.newJobRequested(m_newJobChange); });
    layout()->setContentsMargins(space::medium, space::small, space::small, space::small);

    const auto showJob = [this](const QListWidgetItem *item) {
        emit m_workspace.jobRequested(item->data(Qt::UserRole).toString());
    };
    connect(m_jobs, &QListWidget::itemClicked, this, showJob);
    connect(m_jobs, &QListWidget::itemActivated, this, showJob);
}

QPushButton *NodePanel::steeringButton(const QString &text, const char *objectName, NodeState state,
                                       const QString &reason)
{
    QPushButton *made = button(text, objectName);
    connect(made, &QPushButton::clicked, this, [this, state, reason] {
        const auto steer = [this, command = steering::SetNodeState{m_node, state, reason}] {
            m_workspace.session()->steer(command);
        };
        confirmIf(state == NodeState::Down && ownNodes(*m_workspace.snapshot()).contains(m_node), this,
                  tr("Fail %1? That ends your jobs there.").arg(m_node), tr("Fail the node"), steer);
    });
    return made;
}

void NodePanel::showNode(const SnapshotPtr &snapshot, const Node &node, const std::optional<QString> &gpuModel)
{
    m_node = node.name;
    QStringList models;
    for (const GpuGroup &group : node.gpus) {
        if (!group.model.isEmpty())
            models.append(QString("%1 × %2").arg(QString::number(group.count), group.model));
    }
    QStringList reservations;
    for (const Reservation &each : snapshot->layout.reservations) {
        if (each.start <= snapshot->time && snapshot->time < each.end && each.nodes.contains(node.name))
            reservations.append(each.name);
    }
    m_title->setText(node.name);
    m_facts->setFacts({{tr("State"), displayName(node.state)},
                       {tr("Reason"), node.reason},
                       {tr("Reserved for"), reservations.join(", ")},
                       {tr("Allocated cores"), usageText(node, NodeResource::Cpus)},
                       {tr("Measured load"), loadText(node)},
                       {tr("Allocated memory"), usageText(node, NodeResource::Memory)},
                       {tr("Allocated GPUs"), usageText(node, NodeResource::Gpus)},
                       {tr("GPU model"), models.join('\n')},
                       {saysQueue(*snapshot) ? tr("Queues") : tr("Partitions"), node.partitions.join(", ")},
                       {tr("Features"), node.features.join(", ")}});
    m_work.requestFor(
        snapshot, [snapshot, name = m_node] { return snapshot->jobsOn(name); },
        [this, snapshot](const QList<const Job *> &jobs) { listJobs(*snapshot, jobs); });

    const QString anyOfModel =
        gpuModel.value_or(QString()).isEmpty() ? tr("New job with a GPU") : tr("New job on any %1").arg(*gpuModel);
    m_newJob->setText(
        fontMetrics()
            .elidedText(gpuModel ? anyOfModel : tr("New job here"), Qt::ElideRight, width() - 4 * space::large)
            .replace('&', "&&"));
    m_newJob->setVisible(m_workspace.session()->capabilities().takesJobs && (gpuModel || node.isOpen()));
    m_newJobChange = [name = node.name, partitions = node.partitions, gpuModel](JobRequest &request) {
        if (!partitions.contains(request.partition))
            request.partition = partitions.value(0);
        request.requiredHosts = gpuModel ? QString() : name;
        if (gpuModel)
            request.gpus = {request.gpus ? request.gpus->count : 1, *gpuModel, Per::Node};
        else if (request.gpus)
            request.gpus->model.clear();
    };

    const bool canSteer = m_workspace.session()->capabilities().canSteer;
    m_drain->setVisible(canSteer && node.takesJobs());
    m_fail->setVisible(canSteer && node.state != NodeState::Down);
    m_resume->setVisible(canSteer && !node.takesJobs());
}

void NodePanel::listJobs(const Snapshot &snapshot, QList<const Job *> jobs)
{
    std::ranges::stable_partition(jobs, [&snapshot](const Job *job) { return job->user == snapshot.user; });
    m_jobsTitle->setText(jobs.isEmpty() ? tr("No jobs here") : tr("Jobs here (%1)").arg(jobs.size()));

    // Items are reused, so that the list does not jump back to its top at each refresh.
    while (m_jobs->count() > jobs.size())
        delete m_jobs->takeItem(m_jobs->count() - 1);
    for (int index = 0; index < jobs.size(); ++index) {
        const Job &job = *jobs[index];
        QListWidgetItem *item = index < m_jobs->count() ? m_jobs->item(index) : new QListWidgetItem(m_jobs);
        QStringList facts{job.user == snapshot.user ? tr("Yours") : job.user};
        if (job.gpus > 0)
            facts.append(tr("%Ln GPU(s)", nullptr, *job.gpus));
        else if (job.cpus)
            facts.append(tr("%Ln core(s)", nullptr, *job.cpus));
        if (job.started && job.timeLimit)
            facts.append("≤ " + displayDuration(std::chrono::ceil<std::chrono::minutes>(
                                    std::max(*job.started + *job.timeLimit - snapshot.time, Seconds(1)))));
        item->setText(QString("%1  %2\n%3").arg(job.id, job.name.simplified(), facts.join(" · ")));
        item->setData(Qt::UserRole, job.id);
    }
    m_jobs->setFixedHeight(m_jobs->count() * std::max(m_jobs->sizeHintForRow(0), 0) + space::tight);
}

} // namespace slipway::ui
