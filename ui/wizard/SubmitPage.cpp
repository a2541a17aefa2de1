#include "ui/wizard/SubmitPage.h"

#include "core/Files.h"
#include "pipeline/PipelineProgress.h"
#include "pipeline/PipelineSubmission.h"
#include "script/ModuleLines.h"
#include "script/Rerun.h"
#include "script/ScriptBody.h"
#include "script/ScriptFile.h"
#include "ui/dialogs/Confirm.h"
#include "ui/dialogs/ReplaceQuestion.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/LeftoverMenu.h"
#include "ui/widgets/Notice.h"
#include "ui/widgets/Placeholder.h"
#include "ui/widgets/ProgressLine.h"
#include "ui/widgets/ScriptHighlighter.h"
#include "ui/widgets/WidgetFactory.h"
#include "ui/wizard/ArrayStep.h"
#include "ui/wizard/DataStep.h"
#include "ui/wizard/OptionsStep.h"
#include "ui/wizard/PipelineBar.h"
#include "ui/wizard/ProgramStep.h"
#include "ui/wizard/ResourcesStep.h"
#include "ui/wizard/ScriptPane.h"
#include "ui/wizard/StartStep.h"

#include <QButtonGroup>
#include <QCoreApplication>
#include <QEvent>
#include <QScrollArea>
#include <QSplitter>
#include <QStackedWidget>

namespace slipway::ui {

SubmitPage::SubmitPage(Workspace &workspace)
    : m_workspace(workspace)
    , m_draft(workspace.dataFolder() + "/draft.json")
    , m_sender(new DraftSender(this))
    , m_wizardOrReadOnly(new QStackedWidget)
    , m_pane(new ScriptPane(m_draft))
    , m_start(new StartStep(workspace, m_recipes))
    , m_steps{new ProgramStep(m_draft, m_recipes, workspace), new ResourcesStep(m_draft), new ArrayStep(m_draft),
              new DataStep(m_draft, workspace), new OptionsStep(m_draft)}
    , m_tabs(new QButtonGroup(this))
    , m_stack(new QStackedWidget)
    , m_back(button(tr("Back"), "back"))
    , m_next(button(tr("&Next"), "next"))
    , m_submit(button(tr("&Submit"), "submit", "primary"))
    , m_otherDrafts(button(tr("Other drafts"), "otherDrafts", "menu"))
    , m_progress(new ProgressLine("uploadProgress"))
    , m_notice(new Notice("outcomeNotice"))
{
    auto *readOnly = new Placeholder("cannotSubmit");
    readOnly->say(tr("Jobs cannot be submitted to saved output"),
                  tr("Choose another cluster above, or \"Simulate a copy of this cluster\" from the Cluster menu."));
    m_wizardOrReadOnly->addWidget(widgetOf(
        column(space::small, new PipelineBar(m_draft), Stretched{split(Qt::Horizontal, makeSteps(), m_pane, 1, 1)})));
    m_wizardOrReadOnly->addWidget(readOnly);
    setLayout(column(0, m_wizardOrReadOnly));

    const auto sayError = qOverload<const Error &>(&Notice::say);
    connect(m_start, &StartStep::failed, m_notice, sayError);
    connect(m_pane, &ScriptPane::failed, m_notice, sayError);
    connect(&m_draft, &Draft::storeFailed, m_notice, sayError);
    connect(&m_draft, &Draft::checked, this, &SubmitPage::askForPrerequisites);
    connect(&m_draft, &Draft::changeRefused, this, [this](const Error &error) {
        m_notice->say(Notice::Tone::Warning, error.message);
        connect(&m_draft, &Draft::changed, m_notice, &QWidget::hide, Qt::SingleShotConnection);
    });
    connect(m_pane, &ScriptPane::saved, this, [this](const QString &message) {
        m_notice->say(Notice::Tone::Information, message);
        m_start->fill();
    });
    connect(m_start, &StartStep::recipeChosen, this,
            [this](const QString &name) { startFromScript([=, this] { return scriptOfRecipe(name); }, {}, Program); });
    connect(m_start, &StartStep::scriptChosen, this,
            [this](const QByteArray &script) { startFromScript([script] { return script; }, {}, Resources); });
    connect(&workspace, &Workspace::draftRequested, this, [this](const QString &script, const JobOrigin &origin) {
        emit m_workspace.pageRequested(Page::Submit);
        replaceDraft([=, this] { m_draft.start(script.toUtf8(), {}, origin); }, Program);
    });
    connect(&workspace, &Workspace::scriptFileRequested, this, &SubmitPage::startFromFile);
    connect(m_pane, &ScriptPane::planClicked, this,
            [this] { emit m_workspace.planRequested(m_plannedScript = m_draft.text()); });
    connect(&workspace, &Workspace::scriptRequested, this, [this](const QString &script) {
        emit m_workspace.pageRequested(Page::Submit);
        // If the job came from here, it keeps its file and its uploads.
        if (std::exchange(m_plannedScript, {}) == m_draft.text()) {
            m_draft.setText(script);
            goToStep(Resources);
        } else {
            replaceDraft([=, this] { m_draft.start(script.toUtf8()); }, Resources);
        }
    });
    connect(&workspace, &Workspace::startRequested, this, [this] {
        emit m_workspace.pageRequested(Page::Submit);
        goToStep(Start);
    });
    connect(&workspace, &Workspace::rerunRequested, this, &SubmitPage::startFromJob);
    connect(&workspace, &Workspace::newJobRequested, this, [this](const RequestChange &change) {
        emit m_workspace.pageRequested(Page::Submit);
        m_draft.changeRequest([&](JobRequest &request) {
            change(request);
            m_draft.checker()->dialect().dropUnsupported(request);
        });
        goToStep(Resources);
    });
    connect(&workspace, &Workspace::snapshotChanged, this, &SubmitPage::followCluster);
    connect(&workspace, &Workspace::sessionChanged, this,
            [this] { m_notice->setVisible(m_sender->session() == m_workspace.session()); });
    connect(&workspace, &Workspace::historyChanged, this, &SubmitPage::followHistory);
    followSender();
    followDraftFile();
    goToStep(m_draft.isModified() ? Program : Start);
}

// The steps refer to the draft, which as a member would otherwise go before them.
SubmitPage::~SubmitPage()
{
    delete m_wizardOrReadOnly;
}

QWidget *SubmitPage::makeSteps()
{
    m_stack->addWidget(m_start);
    for (Step *step : std::as_const(m_steps))
        m_stack->addWidget(scrolling(step));
    QHBoxLayout *tabs = choiceButtons(m_tabs,
                                      {{tr("Start"), "startStep"},
                                       {tr("Program"), "programStep"},
                                       {tr("Resources"), "resourcesStep"},
                                       {tr("Array"), "arrayStep"},
                                       {tr("Data"), "dataStep"},
                                       {tr("Options"), "optionsStep"}},
                                      "step");
    tabs->setSpacing(0);
    for (QPushButton *navigation : {m_back, m_next, m_submit})
        navigation->setMinimumWidth(100);
    connect(m_back, &QPushButton::clicked, this, [this] { goToStep(m_stack->currentIndex() - 1); });
    connect(m_next, &QPushButton::clicked, this, [this] { goToStep(m_stack->currentIndex() + 1); });
    connect(m_tabs, &QButtonGroup::idClicked, this, &SubmitPage::goToStep);
    connect(m_submit, &QPushButton::clicked, this, &SubmitPage::submit);
    // Submit is far from Next, so that one click too many does not send the job.
    return card(column(space::medium, tabs, m_stack, m_notice, m_progress,
                       row(space::small, m_back, m_next, Stretch(), m_otherDrafts, m_submit)));
}

void SubmitPage::followDraftFile()
{
    auto *menu = new LeftoverMenu({}, [this] { return m_draft.otherDrafts(); }, m_otherDrafts);
    m_otherDrafts->setMenu(menu);
    m_otherDrafts->setToolTip(tr("Unsent jobs from other windows. Opening one keeps the job that is here."));
    connect(menu, &LeftoverMenu::chosen, this, [this](const QString &path) {
        if (const Result<> switched = m_draft.switchTo(path); !switched)
            m_notice->say(switched.error());
        listOtherDrafts();
        goToStep(Program);
    });
    connect(&m_workspace, &Workspace::aboutToQuit, this, [this](QStringList &losses) {
        if (const Result<> stored = m_draft.store(); !stored && m_draft.isModified())
            losses.append(tr("The job that you are writing is not saved. %1").arg(stored.error().message));
    });
}

void SubmitPage::listOtherDrafts()
{
    m_otherDrafts->setVisible(m_otherDrafts->findChild<LeftoverMenu *>()->refill());
}

void SubmitPage::followSender()
{
    connect(m_progress, &ProgressLine::cancelClicked, m_sender, &DraftSender::cancel);
    connect(m_sender, &DraftSender::uploadStarted, this,
            [this](Transfer *transfer) { askBeforeReplacing(this, *transfer); });
    connect(m_sender, &DraftSender::uploading, m_progress, &ProgressLine::showTransfer);
    connect(m_sender, &DraftSender::submitting, this, [this] {
        m_progress->hide();
        m_notice->say(Notice::Tone::Information, tr("Submitting…"));
    });
    connect(m_sender, &DraftSender::unconfirmed, m_notice, qOverload<const Error &>(&Notice::say));
    connect(m_sender, &DraftSender::filesKept, this, [this](const QStringList &names) {
        emit m_workspace.informed(
            tr("These have changed only on the cluster, so the job gets the versions that are there:"), fewOf(names),
            true);
    });
    connect(m_sender, &DraftSender::finished, this, &SubmitPage::showOutcome);
}

void SubmitPage::showEvent(QShowEvent * /*event*/)
{
    followCluster();
    followHistory();
    listOtherDrafts();
}

void SubmitPage::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange) {
        for (ScriptHighlighter *highlighter : findChildren<ScriptHighlighter *>())
            highlighter->rehighlight();
    }
    QWidget::changeEvent(event);
}

void SubmitPage::goToStep(int index)
{
    m_stack->setCurrentIndex(index);
    m_tabs->button(index)->setChecked(true);
    m_next->setEnabled(index < Options);
    for (QPushButton *navigation : {m_back, m_next, m_submit})
        navigation->setVisible(index > Start);
}

void SubmitPage::followCluster()
{
    ClusterSession *session = m_workspace.session();
    if (!isVisible() || !m_workspace.snapshot())
        return;
    m_wizardOrReadOnly->setCurrentIndex(session->capabilities().takesJobs ? 0 : 1);
    m_submit->setEnabled(m_sender->session() != session && m_dryRunOn != session);
    const bool isNew = std::exchange(m_checkedAgainst, session) != session;
    if (isNew && !m_draft.checker() && m_draft.restoreProblem())
        m_notice->say(*m_draft.restoreProblem());
    if (isNew)
        m_draft.setCluster(*session->capabilities().dialect, session->site());
    m_draft.setSnapshot(m_workspace.snapshot());
    if (!isNew)
        return;

    followHistory();
    refitRecipe();
    m_awaitsPrerequisites = false;
    session->ask(Lane::Modules, &ClusterBackend::modules, this,
                 std::bind_front(&SubmitPage::showModules, this, session));
}

void SubmitPage::showModules(const ClusterSession *session, const Result<ModuleList> &modules)
{
    if (!modules || session != m_checkedAgainst)
        return;
    // A key pressed just now has not reached the draft yet, and would be overwritten.
    QCoreApplication::sendPostedEvents(m_pane, QEvent::MetaCall);
    m_awaitsPrerequisites = false;
    m_draft.setModules(*modules);
    refitRecipe();
}

/// After a failure it does not ask again, or each keystroke would.
void SubmitPage::askForPrerequisites()
{
    if (!m_checkedAgainst || m_awaitsPrerequisites || m_draft.checker()->modules().nested.isEmpty())
        return;
    const ModuleList &known = m_draft.checker()->modules();
    const QStringList names = withUnknownPrerequisites(loadedNames(m_draft.text()), known);
    if (names.isEmpty())
        return;
    m_awaitsPrerequisites = true;
    m_checkedAgainst->ask(
        Lane::Modules, [known, names](ClusterBackend &backend) { return backend.withPrerequisites(known, names); },
        this, std::bind_front(&SubmitPage::showModules, this, m_checkedAgainst.data()));
}

void SubmitPage::refitRecipe()
{
    if (!m_draft.isEmpty() && (m_draft.bytes() != m_recipeScript || m_draft.origin() != JobOrigin()))
        return;
    if (const Result<QByteArray> script = scriptOfRecipe(m_draft.isEmpty() ? "serial" : recipeOf(m_draft.text())))
        m_draft.start(*script);
    else
        m_notice->say(script.error());
}

Result<QByteArray> SubmitPage::scriptOfRecipe(const QString &name)
{
    Checker &checker = *m_draft.checker();
    return scriptFrom(*m_recipes.find(name), checker.site().usualShell, checker).map([this](const QString &script) {
        return m_recipeScript = script.toUtf8();
    });
}

void SubmitPage::startFromScript(const std::function<Result<QByteArray>()> &script, const QString &path, Tab next)
{
    const bool isStep = m_draft.isPipeline() && m_draft.isModified();
    const auto start = [=, this] {
        if (const Result<QByteArray> bytes = script(); !bytes)
            m_notice->say(bytes.error());
        else if (isStep)
            m_draft.replaceStep(*bytes);
        else
            m_draft.start(*bytes, path);
    };
    if (!isStep) {
        replaceDraft(start, next);
        return;
    }
    confirm(this, tr("Replace the script of this step? The other steps stay."), tr("Replace it"), [=, this] {
        start();
        goToStep(next);
    });
}

void SubmitPage::startFromFile(const QString &path)
{
    emit m_workspace.pageRequested(Page::Submit);
    if (const Result<QByteArray> script = readFile(path, maxScriptBytes))
        startFromScript([text = *script] { return text; }, path, Resources);
    else
        m_notice->say(script.error());
}

void SubmitPage::startFromJob(const Job &job, const RequestChange &change, const QString &reason)
{
    const ClusterSession &session = *m_workspace.session();
    if (const auto origin = session.snapshot() ? originToRunAgain(job, change, m_workspace.keeper()->index(),
                                                                  *session.snapshot(), session.capabilities())
                                               : std::nullopt) {
        emit m_workspace.draftRequested(origin->pipeline.steps[origin->step].script, *origin);
        return;
    }
    const auto fetch = [job, change](ClusterBackend &backend) { return scriptToRunAgain(backend, job, change); };
    m_workspace.session()->ask(Lane::JobDetails, fetch, this,
                               [this, id = job.id, reason](const Result<RerunScript> &script) {
                                   const auto start = [=, this] {
                                       m_draft.start(script->changed, {}, script->origin);
                                       if (!reason.isEmpty())
                                           m_pane->compareWith(id, script->original, reason);
                                   };
                                   if (script)
                                       replaceDraft(start, Resources);
                                   else
                                       m_notice->say(script.error());
                               });
    emit m_workspace.pageRequested(Page::Submit);
}

void SubmitPage::followHistory()
{
    if (isVisible() && m_checkedAgainst && m_checkedAgainst == m_workspace.session())
        m_draft.setHistory(m_workspace.history());
}

void SubmitPage::replaceDraft(std::function<void()> start, Tab next)
{
    const auto replace = [this, start = std::move(start), next] {
        m_notice->hide();
        start();
        goToStep(next);
    };
    confirmIf(m_draft.isModified(), this,
              tr("Replace the job that you are writing? It has not been submitted or saved."), tr("Replace it"),
              replace);
}

void SubmitPage::submit()
{
    if (m_sender->session()) {
        m_notice->say(Notice::Tone::Warning,
                      tr("A job is still on its way to %1.").arg(m_sender->session()->source().name));
        return;
    }
    ClusterSession *session = m_dryRunOn = m_workspace.session();
    const JobScript script{m_draft.text().toUtf8(), QFileInfo(m_draft.path()).fileName()};
    m_submit->setEnabled(false);
    m_notice->say(Notice::Tone::Information, tr("Asking the scheduler to check the job…"));
    const auto decide = [this, session, bytes = m_draft.bytes()](const Result<std::optional<DryRun>> &answer) {
        if (session != m_dryRunOn)
            return;
        m_dryRunOn = nullptr;
        m_submit->setEnabled(true);
        if (session != m_workspace.session() || bytes != m_draft.bytes()) {
            m_notice->say(Notice::Tone::Warning,
                          tr("The job or the cluster was changed during the check, so nothing was submitted."));
            return;
        }
        m_notice->hide();
        m_draft.setDryRun(answer.value_or(std::nullopt));
        sendUnlessWrong();
    };
    session->ask(Lane::DryRun, [script](ClusterBackend &backend) { return backend.dryRun(script); }, this, decide);
}

void SubmitPage::sendUnlessWrong()
{
    const auto send = [this] {
        m_notice->hide();
        m_submit->setEnabled(false);
        m_sender->send(*m_workspace.session(), m_draft);
    };
    const QList<Job> replaced = jobsReplacedBy(m_draft.origin().pipeline, *m_workspace.snapshot());
    const auto running = std::ranges::find_if(replaced, holdsNodes, &Job::state);
    QStringList doubts;
    if (const std::optional<QString> error = m_draft.firstError())
        doubts = {tr("This job is not expected to run."), *error};
    if (running != replaced.end())
        doubts.append(tr("Job %1 is running, and would be cancelled.").arg(running->id));
    confirmIf(!doubts.isEmpty(), this, doubts.join("\n\n"), tr("Submit it anyway"), send, tr("Go back"));
}

void SubmitPage::showOutcome(const ClusterSession *session, const QStringList &jobIds,
                             const std::optional<Error> &problem)
{
    m_progress->hide();
    m_submit->setEnabled(true);
    // The form could be edited while the job was on its way.
    const bool isAsSent = m_draft.isStill(m_sender->job());
    if (!problem) {
        if (isAsSent)
            m_draft.markSubmitted();
        m_draft.setDryRun({});
        m_pane->stopComparing();
        m_notice->say(Notice::Tone::Information,
                      (jobIds.size() == 1 ? tr("Submitted as job %1.") : tr("Submitted: %1.")).arg(jobIds.join(", ")),
                      tr("The form is unchanged, ready for another job."));
        if (session == m_workspace.session() && isVisible() && !jobIds.isEmpty())
            emit m_workspace.jobRequested(jobIds.first());
        return;
    }
    const Error &error = *problem;
    if (isAsSent && session)
        m_draft.noteStepsSubmitted(jobIds, session->source().key());
    const QString outcome = jobIds.isEmpty() ? tr("The job was not submitted.")
                                             : tr("The steps before this one were submitted. Submit sends the rest.");
    m_notice->say(Notice::Tone::Error, error.message, (outcome + ' ' + error.advice).trimmed());
    if (error.kind != ErrorKind::Refused)
        return;
    const RequestField field = m_draft.checker()->dialect().adviseOn(error.message).field;
    if (const auto blamed = std::ranges::find_if(m_steps, [field](const Step *step) { return step->has(field); });
        blamed != m_steps.end())
        goToStep(Program + static_cast<int>(blamed - m_steps.begin()));
}

} // namespace slipway::ui
