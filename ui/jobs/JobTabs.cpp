#include "ui/jobs/JobTabs.h"

#include "charts/MemoryCharts.h"
#include "core/Units.h"
#include "monitor/Explanation.h"
#include "monitor/JobRows.h"
#include "ui/charts/ChartPanel.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/LogView.h"
#include "ui/widgets/ScriptEditor.h"
#include "ui/widgets/TextTable.h"
#include "ui/widgets/WidgetFactory.h"

#include <QButtonGroup>
#include <QStackedWidget>

namespace slipway::ui {

JobTabs::JobTabs(Workspace &workspace)
    : m_workspace(workspace)
    , m_buttons(new QButtonGroup(this))
    , m_note(named(paragraph({}, "muted"), "tabNote"))
    , m_measure(button(tr("Measure again"), "measureGpus", "link"))
    , m_log(new LogView)
    , m_ahead(new TextTable("jobsAhead", {tr("ID"), tr("User"), tr("Cores"), tr("GPUs"), tr("Limit"), tr("Name")},
                            {16, 12, 8, 7, 11}, tr("Jobs ahead")))
    , m_steps(new TextTable("steps",
                            {tr("Step"), tr("Name"), tr("Outcome"), tr("Elapsed"), tr("Peak memory"), tr("Nodes")},
                            {7, 12, 24, 12, 14}, tr("Steps")))
    , m_script(named(new ScriptEditor, "jobScript", tr("Script")))
    , m_memory(new ChartPanel("jobMemoryChart"))
    , m_gpus(new TextTable("gpuReadings", {tr("Node"), tr("GPU"), tr("Busy"), tr("Memory in use")}, {14, 30, 12},
                           tr("GPU use")))
{
    m_script->setReadOnly(true);
    m_stack = stackOf({m_log, m_ahead, m_steps, m_script, m_memory, m_gpus});
    QHBoxLayout *bar = choiceButtons(m_buttons,
                                     {{tr("Output"), "outputTab"},
                                      {tr("Jobs ahead"), "aheadTab"},
                                      {tr("Steps"), "stepsTab"},
                                      {tr("Script"), "scriptTab"},
                                      {tr("Memory"), "memoryTab"},
                                      {tr("GPU use"), "gpuTab"}},
                                     "step");
    bar->setSpacing(space::small);
    bar->addStretch();
    bar->addWidget(m_measure);
    QSizePolicy keepsItsRoom = m_stack->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    keepsItsRoom.setVerticalStretch(1);
    m_stack->setSizePolicy(keepsItsRoom);
    setLayout(column(space::small, bar, m_note, m_stack));

    connect(m_buttons, &QButtonGroup::idClicked, this, &JobTabs::showTab);
    connect(m_measure, &QPushButton::clicked, this, &JobTabs::measureGpus);
    connect(m_ahead, &QTableWidget::cellActivated, this,
            [this](int row) { emit m_workspace.jobRequested(m_ahead->item(row, 0)->text()); });
    connect(&workspace, &Workspace::sessionChanged, this, [this] { m_fetched.clear(); });
    for (const auto changed : {&Workspace::historyChanged, &Workspace::memorySampled}) {
        connect(&workspace, changed, this, [this] {
            if (m_job && m_buttons->checkedId() == Memory)
                chartMemory();
        });
    }
    connect(m_memory, &ChartPanel::failed, &workspace, &Workspace::failed);
}

void JobTabs::showJob(const Job *job, const JobRecord &record)
{
    m_job = job ? std::optional(*job) : std::nullopt;
    m_recordedSteps = record.steps;
    const bool waits = job && isWaiting(job->state);
    const bool isOwn = job && job->user == m_workspace.snapshot()->user;
    const std::array isOffered{!waits || job->restarts > 0,
                               waits,
                               job && !waits,
                               isOwn,
                               isOwn && job->started.has_value(),
                               isOwn && job->gpus > 0 && job->state == JobState::Running};
    for (int tab = Output; tab <= Gpus; ++tab)
        m_buttons->button(tab)->setVisible(isOffered.at(tab));
    if (!isOffered.at(m_buttons->checkedId())) {
        const bool hasDependencies = waits && isOwn && !job->extras->dependencies.isEmpty();
        m_buttons->button(hasDependencies ? Script : waits ? Ahead : Output)->setChecked(true);
    }
    showTab();
}

void JobTabs::say(const QString &note)
{
    showOrHide(m_note, note);
}

void JobTabs::showTab()
{
    const int tab = m_buttons->checkedId();
    m_stack->setCurrentIndex(tab);
    m_measure->setVisible(tab == Gpus);
    const QString subject = m_job ? QString::number(tab) + ' ' + m_job->id : QString();
    const bool isNew = std::exchange(m_fetched, subject) != subject;
    m_work.cancel();
    if (tab != Output)
        m_log->follow(nullptr, {});
    if (tab == Output)
        followOutput();
    else if (tab == Ahead)
        findJobsAhead();
    else if (tab == Steps)
        listSteps();
    else if (isNew && tab == Memory)
        chartMemory();
    else if (isNew && tab == Script)
        fetchScript();
    else if (isNew)
        measureGpus();
}

void JobTabs::followOutput()
{
    ClusterSession *session = m_workspace.session();
    QString obstacle;
    if (!m_job)
        obstacle = tr("Select a job to see its output.");
    else if (!session->capabilities().hasLogs)
        obstacle = tr("Jobs' output is not part of what was saved.");
    else if (m_job->user != session->snapshot()->user)
        obstacle = tr("Only the output of your own jobs is shown.");
    say(obstacle);
    m_stack->setVisible(obstacle.isEmpty());
    m_log->follow(obstacle.isEmpty() ? session : nullptr, m_job ? m_job->id : QString());
}

void JobTabs::findJobsAhead()
{
    const SnapshotPtr snapshot = m_workspace.snapshot();
    m_work.requestFor(
        snapshot, [job = *m_job, snapshot] { return std::pair(snapshot, jobsAhead(job, *snapshot)); },
        [this](const auto &found) { listJobsAhead(found.second); });
}

void JobTabs::listJobsAhead(const QList<const Job *> &ahead)
{
    constexpr qsizetype maxListed = 50;

    QList<QStringList> rows;
    for (const Job *job : ahead.mid(0, maxListed)) {
        QStringList &cells = rows.emplaceBack();
        for (const JobColumn shown :
             {JobColumn::Id, JobColumn::User, JobColumn::Cpus, JobColumn::Gpus, JobColumn::Limit, JobColumn::Name})
            cells.append(cellText(*job, shown, {}));
    }
    m_ahead->setRows(rows);
    m_stack->setHidden(rows.isEmpty());
    say(rows.isEmpty() ? tr("No pending job that you can see is ahead of it in the queue.")
                       : tr("Waiting jobs that come before it in %1: %L2.").arg(m_job->partition).arg(ahead.size()));
}

void JobTabs::listSteps()
{
    constexpr qsizetype maxListed = 500;
    QList<QStringList> rows;
    for (const JobStep &step : m_recordedSteps.mid(0, maxListed)) {
        QString outcome = displayName(step.state);
        if (step.signal || step.exitCode > 0)
            outcome = (step.signal ? tr("%1, signal %2") : tr("%1, exit code %2"))
                          .arg(outcome)
                          .arg(step.signal.value_or(step.exitCode.value_or(0)));
        rows.append({step.id, step.name, outcome, step.elapsed ? displayDuration(*step.elapsed) : QString(),
                     step.peakMemoryMiB ? displayMemory(*step.peakMemoryMiB) : QString(), step.hostList});
    }
    m_steps->setRows(rows);
    m_stack->setHidden(rows.isEmpty());
    if (m_recordedSteps.size() > maxListed)
        say(tr("The first %1 of %L2 steps.").arg(maxListed).arg(m_recordedSteps.size()));
    else
        say(rows.isEmpty()
                ? m_workspace.session()->capabilities().lacks.value(
                      Ability::Steps, tr("No steps are recorded. They come from a real cluster's accounting."))
                : QString());
}

void JobTabs::fetchScript()
{
    m_stack->hide();
    say(tr("Fetching the script…"));
    m_workspace.session()->ask(
        Lane::JobDetails, [job = *m_job](ClusterBackend &backend) { return submittedScript(backend, job); }, this,
        [this, subject = m_fetched](const Result<std::optional<QByteArray>> &script) {
            if (subject != m_fetched)
                return;
            const std::optional<QByteArray> bytes = script.value_or(std::nullopt);
            m_script->setPlainText(QString::fromUtf8(bytes.value_or(QByteArray())));
            m_stack->setVisible(bytes.has_value());
            const QString missing = script ? m_workspace.session()->capabilities().lacks.value(
                                                 Ability::Scripts, tr("The script is not kept here."))
                                           : script.error().message;
            say(bytes ? QString() : missing);
        });
}

void JobTabs::chartMemory()
{
    const HistoryPtr history = m_workspace.history();
    const Run *run = history ? history->find(PastJob{*m_job}.key()) : nullptr;
    m_stack->setVisible(run != nullptr);
    say(run ? QString() : tr("Nothing has been measured of this job yet."));
    if (!run)
        return;
    const auto load = [history, run, source = m_workspace.session()->source().key()](Database &database) {
        return loadRunInContext(database, source, *history, *run);
    };
    m_workspace.histories().ask(load, this, [this, subject = m_fetched](const std::optional<RunInContext> &found) {
        if (!found || subject != m_fetched)
            return;
        m_memory->showChart({}, [found] { return memoryOverTimeChart(*found); });
        QStringList facts;
        for (const auto &[name, value] : gpuFactsOf(found->job))
            facts.append(tr("%1: %2").arg(name, value));
        say(facts.join(" · "));
    });
}

void JobTabs::measureGpus()
{
    m_stack->hide();
    say(tr("Running nvidia-smi inside the job…"));
    m_workspace.session()->ask(
        Lane::JobDetails, [id = m_job->id](ClusterBackend &backend) { return backend.measureGpus(id); }, this,
        [this, subject = m_fetched](const Result<QList<GpuReading>> &readings) {
            if (subject != m_fetched)
                return;
            QList<QStringList> rows;
            for (const GpuReading &gpu : readings.value_or(QList<GpuReading>())) {
                rows.append({gpu.node, gpu.name, gpu.busyPercent ? tr("%1%").arg(*gpu.busyPercent) : tr("Unspecified"),
                             gpu.memoryUsedMiB && gpu.memoryMiB
                                 ? tr("%1 of %2").arg(displayMemory(*gpu.memoryUsedMiB), displayMemory(*gpu.memoryMiB))
                                 : tr("Unspecified")});
            }
            m_gpus->setRows(rows);
            m_stack->setVisible(readings.has_value());
            say(readings ? tr("Measured by nvidia-smi inside the job at %1.")
                               .arg(locale().toString(QTime::currentTime(), "HH:mm:ss"))
                         : readings.error().fullText());
        });
}

} // namespace slipway::ui
