#include "ui/jobs/JobDetails.h"

#include "core/Dates.h"
#include "core/Units.h"
#include "ui/jobs/JobActions.h"
#include "ui/jobs/JobForecast.h"
#include "ui/jobs/JobTabs.h"
#include "ui/jobs/PipelineView.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/Facts.h"
#include "ui/widgets/Notice.h"
#include "ui/widgets/TaskGrid.h"
#include "ui/widgets/WidgetFactory.h"

#include <QScrollArea>

namespace slipway::ui {

JobDetails::JobDetails(Workspace &workspace)
    : m_workspace(workspace)
    , m_title(named(paragraph({}, "heading"), "jobTitle"))
    , m_grid(new TaskGrid)
    , m_gridScroll(scrollingGrid(m_grid))
    , m_explanation(new Notice("explanation", false))
    , m_forecast(new JobForecast(workspace))
    , m_facts(named(new Facts, "jobFacts"))
    , m_actions(new JobActions(workspace))
    , m_tabs(new JobTabs(workspace))
    , m_pipeline(new PipelineView(workspace))
{
    setProperty("role", "card");
    QWidget *summary =
        widgetOf(column(space::small, m_title, m_gridScroll, m_explanation, m_forecast, m_actions, m_facts, Stretch()));
    summary->layout()->setContentsMargins(0, 0, space::tight, 0);
    QScrollArea *scroll = scrolling(summary);
    scroll->setFixedWidth(400);
    setLayout(column(0, m_pipeline, Stretched{row(space::medium, scroll, m_tabs)}));
    layout()->setContentsMargins(space::large, space::medium, space::large, space::medium);

    m_inspectTimer.setSingleShot(true);
    m_inspectTimer.setInterval(std::chrono::milliseconds(200)); // Moving through the table should not ask about each.
    connect(&m_inspectTimer, &QTimer::timeout, this, &JobDetails::inspect);
    connect(m_grid, &CellGrid::cellChosen, this, &JobDetails::showChosen);
    for (const auto show : {&JobDetails::showActions, &JobDetails::showFacts})
        connect(&workspace, &Workspace::historyChanged, this, show);
    connect(&workspace, &Workspace::sessionChanged, this, [this] { m_inspected.clear(); });
}

bool JobDetails::isOwn() const
{
    return m_job && m_job->user == m_workspace.snapshot()->user;
}

void JobDetails::showJob(const Job *job, QList<Job> tasks)
{
    constexpr int tallestGrid = 88;
    m_job = job ? std::optional(*job) : std::nullopt;
    m_tasks = std::move(tasks);
    m_pipeline->showJob(job);
    m_grid->setTasks(m_tasks);
    m_gridScroll->setHidden(m_tasks.isEmpty());
    m_gridScroll->setFixedHeight(std::min(m_grid->minimumHeight(), tallestGrid));
    showChosen();
}

void JobDetails::selectTask(const QString &jobId)
{
    m_grid->selectTask(jobId);
}

void JobDetails::showChosen()
{
    if (const auto task = std::ranges::find(m_tasks, m_grid->selectedJob(), &Job::id); task != m_tasks.end())
        m_job = *task;
    const QString subject =
        m_job && isVisible() ? m_job->id + ' ' + jobStateName(m_job->state) + m_job->reason : QString();
    if (std::exchange(m_inspected, subject) != subject) {
        m_insight = {};
        m_request.emplace();
        m_inspectTimer.start();
    }

    m_title->setText(m_job ? m_job->id + "  " + m_job->name : tr("No job selected"));
    showActions();
    showExplanation();
    showFacts();
    m_tabs->showJob(m_job && isVisible() ? &*m_job : nullptr, m_insight.record);
}

void JobDetails::showActions()
{
    if (!m_workspace.snapshot()) {
        m_actions->setSubject({});
        return;
    }
    const HistoryPtr history = isVisible() && isOwn() ? m_workspace.history() : nullptr;
    const Run *run = history ? history->find(PastJob{*m_job}.key()) : nullptr;
    std::optional<Remedy> remedy;
    if (run && m_workspace.session()->capabilities().takesJobs) {
        remedy = remedyFor(*history, *run);
        if (!remedy && explain(*m_job, *m_workspace.snapshot(), m_insight).value_or(Explanation()).lacksMemory)
            remedy = remedyForFailedAllocation(*run);
    }
    m_actions->setSubject({m_job, m_tasks, m_grid->selectedTask(), remedy, run != nullptr});
}

void JobDetails::tick()
{
    if (m_job)
        showFacts();
}

void JobDetails::inspect()
{
    if (m_inspected.isEmpty())
        return;
    const auto look = [job = *m_job, snapshot = m_workspace.snapshot()](ClusterBackend &backend) {
        return inspectJob(backend, job, snapshot);
    };
    m_workspace.session()->ask(Lane::JobDetails, look, &*m_request, [this](const Result<JobInsight> &insight) {
        if (!insight)
            return;
        m_insight = *insight;
        showChosen();
        // Accounting lags behind the queue, and a running job's steps come and go.
        // It costs the scheduler as much as a poll, so a running job is looked at again only now and then.
        const Seconds interval = m_workspace.session()->source().pace.interval;
        if (holdsNodes(m_job->state))
            QTimer::singleShot(10 * interval, &*m_request, [this] { inspect(); });
        else if (std::ranges::any_of(insight->record.steps, isActive, &JobStep::state) ||
                 std::ranges::any_of(insight->record.attempts,
                                     [](const JobAttempt &each) { return each.started && !each.ended; }))
            QTimer::singleShot(interval, &*m_request, [this] { inspect(); });
    });
}

void JobDetails::showExplanation()
{
    const std::optional<Explanation> explanation =
        m_job ? explain(*m_job, *m_workspace.snapshot(), m_insight) : std::nullopt;
    // The last forecast may be from before the scheduler gave up on the job.
    m_forecast->showJob(m_job && isVisible() && !explanation.value_or(Explanation()).isHopeless ? &*m_job : nullptr);
    if (!explanation) {
        m_explanation->hide();
        return;
    }
    const Notice::Tone usual = isWaiting(m_job->state) ? Notice::Tone::Information : Notice::Tone::Warning;
    m_explanation->say(explanation->isHopeless ? Notice::Tone::Error : usual, explanation->cause, explanation->advice);
}

void JobDetails::showFacts()
{
    if (!m_job) {
        m_facts->setFacts({});
        return;
    }
    const Job &job = *m_job;
    const JobRequest request = m_insight.record.request.value_or(JobRequest());
    const auto moment = [this](std::optional<Instant> time) {
        return time ? displayDate(*time, DateForm::ToTheSecond) : QString();
    };
    const std::optional<Seconds> elapsed = job.elapsed(m_workspace.session()->clusterTime());
    const bool countsDown = job.state == JobState::Running && job.timeLimit && elapsed;
    QStringList asked;
    for (const auto &[text, count] : {std::pair(tr("%Ln node(s)", nullptr, job.nodeCount.value_or(0)), job.nodeCount),
                                      {tr("%Ln task(s)", nullptr, request.tasks.value_or(0)), request.tasks},
                                      {tr("%Ln core(s)", nullptr, job.cpus.value_or(0)), job.cpus},
                                      {tr("%Ln GPU(s)", nullptr, job.gpus.value_or(0)), job.gpus}}) {
        if (count > 0)
            asked.append(text);
    }
    if (job.memoryMiB)
        asked.append(displayMemory(*job.memoryMiB));
    if (job.timeLimit)
        asked.append(displayDuration(*job.timeLimit));

    QStringList attempts;
    for (const JobAttempt &attempt : attemptsToShow(m_insight.record))
        attempts.append(describeAttempt(attempt, m_workspace.session()->clusterTime()));

    // The queue of a real cluster does not give it.
    const HistoryPtr history = isVisible() && isOwn() ? m_workspace.history() : nullptr;
    const Run *run = history && m_tasks.isEmpty() ? history->find(PastJob{job}.key()) : nullptr;
    QString peak = job.peakMemoryMiB ? displayMemory(*job.peakMemoryMiB) : QString();
    if (run && run->peakMiB && !isActive(job.state))
        peak = displayPeak(*run->peakMiB, run->peakKind());

    m_facts->setFacts(
        {{tr("State"), job.exitCode > 0 ? tr("%1, exit code %2").arg(displayName(job.state)).arg(*job.exitCode)
                                        : displayName(job.state)},
         {tr("Time left"), countsDown ? displayDuration(std::max(*job.timeLimit - *elapsed, Seconds(0))) : QString()},
         {tr("Attempts"), attempts.join('\n')},
         {tr("Reason"), job.reason},
         {tr("Request"), asked.join(" · ")},
         {tr("GPU model"), request.gpus ? request.gpus->model : QString()},
         {tr("Features"), request.constraint},
         {tr("Nodes"), job.hostList},
         {tr("Account"), job.account},
         {tr("QOS"), job.qos},
         {tr("Reservation"), job.extras->reservation},
         {tr("Licences"), job.extras->licences},
         {tr("Restarts"), job.restarts > 0 && attempts.isEmpty() ? locale().toString(*job.restarts) : QString()},
         {tr("Submitted"), moment(job.submitted)},
         {tr("Started"), moment(job.started)},
         {tr("Ended"), moment(job.ended)},
         {tr("Peak memory"), peak}});
}

} // namespace slipway::ui
