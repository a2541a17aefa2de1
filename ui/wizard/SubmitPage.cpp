#include "ui/wizard/SubmitPage.h"

#include "services/RequestLimits.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/Basics.h"
#include "ui/widgets/Notice.h"
#include "ui/widgets/Placeholder.h"
#include "ui/widgets/ScriptHighlighter.h"
#include "ui/wizard/CommandsStep.h"
#include "ui/wizard/PlaceStep.h"
#include "ui/wizard/ResourcesStep.h"

#include <QButtonGroup>
#include <QEvent>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QStackedWidget>

namespace slipway::ui {

SubmitPage::SubmitPage(Workspace &workspace)
    : m_workspace(workspace)
    , m_wizardOrReadOnly(new QStackedWidget)
    , m_steps{new PlaceStep, new ResourcesStep, new CommandsStep}
    , m_tabs(new QButtonGroup(this))
    , m_stack(new QStackedWidget)
    , m_back(button(tr("&Back"), "back"))
    , m_next(button(tr("&Next"), "next", "primary"))
    , m_submit(button(tr("&Submit"), "submit", "primary"))
    , m_preview(new QPlainTextEdit)
    , m_limitsNotice(new Notice("limitsNotice", false))
    , m_outcomeNotice(new Notice("outcomeNotice"))
{
    QHBoxLayout *halves = row(space::medium, makeSteps(), makePreview());
    halves->setStretch(0, 1);
    halves->setStretch(1, 1);
    auto *wizard = new QWidget;
    wizard->setLayout(halves);
    auto *readOnly = new Placeholder("cannotSubmit");
    readOnly->say(
        tr("Jobs cannot be submitted to saved output"),
        tr("Choose another cluster above, or \"Simulate a copy of this cluster\" from the menu at the top right."));
    m_wizardOrReadOnly->addWidget(wizard);
    m_wizardOrReadOnly->addWidget(readOnly);
    setLayout(column(0, m_wizardOrReadOnly));

    connect(m_back, &QPushButton::clicked, this, [this] { goToStep(m_stack->currentIndex() - 1); });
    connect(m_next, &QPushButton::clicked, this, [this] { goToStep(m_stack->currentIndex() + 1); });
    connect(m_tabs, &QButtonGroup::idClicked, this, &SubmitPage::goToStep);
    connect(m_submit, &QPushButton::clicked, this, &SubmitPage::submit);
    connect(&workspace, &Workspace::snapshotChanged, this, &SubmitPage::compose);
    connect(&workspace, &Workspace::sessionChanged, this,
            [this] { m_outcomeNotice->setVisible(m_sendingTo && m_sendingTo == m_workspace.session()); });
    connect(&workspace, &Workspace::submissionSettled, this, [this](const Settlement &settlement) {
        if (settlement.submission.tag == m_unconfirmedTag)
            finishSubmit({{},
                          settlement.jobId ? Result<QString>(*settlement.jobId)
                                           : fail(ErrorKind::Unreachable, settlement.text())});
    });
    goToStep(0);
}

QWidget *SubmitPage::makeSteps()
{
    QHBoxLayout *tabs = row(0);
    for (Step *step : std::as_const(m_steps)) {
        auto *scroll = new QScrollArea;
        scroll->setWidget(step);
        scroll->setWidgetResizable(true);
        const int index = m_stack->addWidget(scroll);
        QPushButton *tab = button(QString("%1   %2").arg(index + 1).arg(step->title()), "step", "step");
        tab->setCheckable(true);
        m_tabs->addButton(tab, index);
        tabs->addWidget(tab);
        connect(step, &Step::edited, this, &SubmitPage::compose);
    }
    for (QPushButton *navigation : {m_back, m_next, m_submit})
        navigation->setMinimumWidth(110);
    // Submit is far from Next, so that one click too many does not send the job.
    return card(column(space::large, plainLabel(tr("New job"), "title"), tabs, m_stack,
                       row(space::small, m_back, m_next, Stretch(), m_submit)));
}

QWidget *SubmitPage::makePreview()
{
    m_preview->setObjectName("preview");
    m_preview->setAccessibleName(tr("The script"));
    m_preview->setReadOnly(true);
    m_preview->setFont(fixedFont());
    m_preview->setLineWrapMode(QPlainTextEdit::NoWrap);
    new ScriptHighlighter(m_preview->document());
    return card(column(space::small, plainLabel(tr("The script"), "heading"),
                       paragraph(tr("Written as you fill in the form. This is exactly what is sent."), "muted"),
                       m_preview, m_limitsNotice, m_outcomeNotice));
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
    const bool isLast = index == m_stack->count() - 1;
    m_stack->setCurrentIndex(index);
    m_tabs->button(index)->setChecked(true);
    m_back->setEnabled(index > 0);
    m_next->setEnabled(!isLast);
    m_submit->setVisible(isLast);
}

void SubmitPage::compose()
{
    const SnapshotPtr snapshot = m_workspace.snapshot();
    const ScriptDialect *dialect = snapshot ? m_workspace.session()->capabilities().dialect : nullptr;
    m_wizardOrReadOnly->setCurrentIndex(snapshot && !dialect ? 1 : 0);
    if (!dialect)
        return;

    JobRequest request;
    for (Step *step : std::as_const(m_steps)) {
        step->offer(*snapshot, request);
        step->fill(request);
    }
    m_script = dialect->write(request);
    if (m_script && request.commands.trimmed().isEmpty())
        m_script = fail(ErrorKind::BadInput, tr("The job has no commands yet."));
    else if (request.timeLimit == Seconds(0)) // To a scheduler that would mean no limit.
        m_script = fail(ErrorKind::BadInput, tr("The time limit must be at least a minute."));
    else if (m_script && *m_script != m_preview->toPlainText())
        m_preview->setPlainText(*m_script);
    m_submit->setEnabled(m_script && m_sendingTo != m_workspace.session());

    m_warnings = exceededLimits(request, snapshot->layout);
    QStringList lines;
    for (const Advice &warning : std::as_const(m_warnings))
        lines.append(warning.text);
    for (Step *step : std::as_const(m_steps))
        step->showWarnings(m_warnings);
    if (!m_script)
        m_limitsNotice->say(m_script.error());
    else if (!lines.isEmpty() && *m_script != m_refusedScript)
        m_limitsNotice->say(Notice::Tone::Warning, tr("As it is, this job will be refused or will wait for ever."),
                            lines.join('\n'));
    else
        m_limitsNotice->hide();
}

void SubmitPage::submit()
{
    m_sendingTo = m_workspace.session();
    m_submit->setEnabled(false);
    m_outcomeNotice->say(Notice::Tone::Information, tr("Submitting…"));
    m_sendingTo->submit({m_script->toUtf8()}, this,
                        [this](const Submitter::Attempt &attempt) { finishSubmit(attempt); });
}

void SubmitPage::finishSubmit(const Submitter::Attempt &attempt)
{
    if (!attempt.jobId && attempt.jobId.error().kind == ErrorKind::OutcomeUnknown) {
        m_unconfirmedTag = attempt.submission.tag;
        m_outcomeNotice->say(attempt.jobId.error());
        return;
    }
    const bool isOnView = std::exchange(m_sendingTo, nullptr) == m_workspace.session();
    m_unconfirmedTag.clear();
    compose();
    if (!attempt.jobId) {
        showRefusal(attempt.jobId.error());
        return;
    }
    m_outcomeNotice->say(Notice::Tone::Information, tr("Submitted as job %1.").arg(*attempt.jobId),
                         tr("The form is as you left it, ready for the next."));
    goToStep(0);
    if (isOnView && isVisible())
        emit m_workspace.jobRequested(*attempt.jobId);
}

/// The scheduler's words, then what to change: by the cluster's own figures where they explain it.
void SubmitPage::showRefusal(const Error &refusal)
{
    const ScriptDialect *dialect = m_workspace.session()->capabilities().dialect;
    if (refusal.kind != ErrorKind::Refused || !dialect) {
        m_outcomeNotice->say(Notice::Tone::Error, refusal.message,
                             (tr("The job was not submitted.") + ' ' + refusal.advice).trimmed());
        return;
    }
    m_refusedScript = m_script.value_or(QString());
    compose();
    const Advice general = dialect->adviseOn(refusal.message);
    const auto sameField = std::ranges::find(m_warnings, general.field, &Advice::field);
    const Advice specific = sameField != m_warnings.end() ? *sameField : m_warnings.value(0, {general.field, {}});
    m_outcomeNotice->say(Notice::Tone::Error, refusal.message, (general.text + ' ' + specific.text).trimmed());
    const auto blamed =
        std::ranges::find_if(m_steps, [&specific](const Step *step) { return step->has(specific.field); });
    if (blamed != m_steps.end())
        goToStep(static_cast<int>(blamed - m_steps.begin()));
}

} // namespace slipway::ui
