#include "ui/pages/JobDetails.h"

#include "core/Units.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/Basics.h"
#include "ui/widgets/Facts.h"
#include "ui/widgets/LogView.h"

#include <QScrollArea>

namespace slipway::ui {

JobDetails::JobDetails(Workspace &workspace)
    : m_workspace(workspace)
    , m_title(paragraph({}, "heading"))
    , m_facts(new Facts)
    , m_log(new LogView)
{
    setProperty("role", "card");
    m_title->setObjectName("jobTitle");
    auto *summary = new QWidget;
    summary->setLayout(column(space::small, m_title, m_facts, Stretch()));
    auto *scroll = new QScrollArea;
    scroll->setWidget(summary);
    scroll->setWidgetResizable(true);
    scroll->setFixedWidth(330);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setLayout(row(space::large, scroll, m_log));
    layout()->setContentsMargins(space::large, space::medium, space::large, space::medium);
}

void JobDetails::showJob(const Job *job)
{
    ClusterSession *session = m_workspace.session();
    if (!job) {
        m_title->setText(tr("No job selected"));
        m_facts->setFacts({});
        m_log->follow(nullptr, {}, tr("Select a job to see its output."));
        return;
    }

    const std::optional<Seconds> elapsed = job->elapsed(session->clusterTime());
    const bool countsDown = job->state == JobState::Running && job->timeLimit && elapsed;
    m_title->setText(job->id + "  " + job->name);
    m_facts->setFacts(
        {{tr("State"), job->exitCode > 0 ? tr("%1, exit code %2").arg(displayName(job->state)).arg(*job->exitCode)
                                         : displayName(job->state)},
         {tr("Reason"), job->reason},
         {tr("Account"), job->account},
         {tr("Nodes"), job->hostList},
         {tr("Submitted"), moment(job->submitted)},
         {tr("Started"), moment(job->started)},
         {tr("Ended"), moment(job->ended)},
         {tr("Time left"), countsDown ? displayDuration(*job->timeLimit - *elapsed) : QString()},
         {tr("Peak memory"), job->peakMemoryMiB ? displayMemory(*job->peakMemoryMiB) : QString()}});

    if (!session->capabilities().hasLogs)
        m_log->follow(nullptr, {}, tr("Jobs' output is not part of what was saved."));
    else if (job->user != session->snapshot()->user)
        m_log->follow(nullptr, {}, tr("Only the output of your own jobs is shown."));
    else
        m_log->follow(isVisible() ? session : nullptr, job->id);
}

QString JobDetails::moment(std::optional<Instant> time) const
{
    return time ? locale().toString(toLocalDateTime(*time), "ddd d MMM, HH:mm:ss") : QString();
}

} // namespace slipway::ui
