#include "ui/planner/CampaignView.h"

#include "forecast/ForecastText.h"
#include "planner/CampaignProgress.h"
#include "planner/PlanTables.h"
#include "ui/charts/ChartPanel.h"
#include "ui/planner/Fields.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/Notice.h"
#include "ui/widgets/Placeholder.h"
#include "ui/widgets/TextTable.h"
#include "ui/widgets/WidgetFactory.h"

#include <QCheckBox>
#include <QDateTimeEdit>
#include <QScopedValueRollback>
#include <QStackedWidget>

namespace slipway::ui {

CampaignView::CampaignView(PlannerModel &planner)
    : m_planner(planner)
    , m_table(new TextTable("steps", campaignTable({}, nullptr, {}).header, {}, tr("The steps of the campaign")))
    , m_tasks(numberField("stepTasks", 1, 20'000))
    , m_atOnce(numberField("stepAtOnce", 0, 20'000, tr("All")))
    , m_runtime(runtimeField("stepRuntime", tr("From history")))
    , m_after(numberField("stepAfter", 0, 0, tr("None")))
    , m_hasDeadline(named(new QCheckBox(tr("Deadline")), "hasDeadline"))
    , m_deadline(named(new QDateTimeEdit, "deadline", tr("The deadline")))
    , m_progress(new ChartPanel("campaignProgress"))
    , m_verdict(new Notice("campaignVerdict", false))
    , m_submit(button(tr("Submit as planned…"), "submitPlan", "primary"))
{
    m_deadline->setDisplayFormat("yyyy-MM-dd HH:mm");
    QPushButton *add = button(tr("Add a step…"), "addStep");
    QPushButton *remove = button(tr("Remove the step"), "removeStep");
    QHBoxLayout *fields =
        row(space::medium, captioned(tr("Tasks"), m_tasks), captioned(tr("Max concurrent"), m_atOnce),
            captioned(tr("Runtime per task"), m_runtime), captioned(tr("After step"), m_after), Stretch(), remove, add);
    for (QPushButton *action : {add, remove})
        fields->setAlignment(action, Qt::AlignBottom);
    QWidget *steps = widgetOf(column(space::medium, Stretched{m_table, 2}, fields, Stretched{m_progress, 4}, m_verdict,
                                     row(space::small, m_hasDeadline, m_deadline, Stretch(), m_submit)));
    auto *none = new Placeholder("noCampaign");
    none->say(tr("A campaign is jobs and arrays that follow each other"),
              tr("Choose an option for a job and add it. Then set its tasks, concurrency and deadline here."),
              tr("Choose a job"));
    m_stepsOrNone = stackOf({none, steps});
    setLayout(column(0, m_stepsOrNone));

    connect(none, &Placeholder::actionClicked, this, &CampaignView::jobWanted);
    connect(add, &QPushButton::clicked, this, &CampaignView::jobWanted);
    connect(remove, &QPushButton::clicked, this, &CampaignView::removeStep);
    connect(m_submit, &QPushButton::clicked, this, &CampaignView::submitClicked);
    connect(m_table, &QTableWidget::itemSelectionChanged, this, &CampaignView::showStep);
    for (QSpinBox *field : {m_tasks, m_atOnce, m_runtime, m_after})
        connect(field, &QSpinBox::valueChanged, this, &CampaignView::storeStep);
    connect(m_hasDeadline, &QCheckBox::toggled, this, &CampaignView::storeDeadline);
    connect(m_deadline, &QDateTimeEdit::dateTimeChanged, this, &CampaignView::storeDeadline);
    connect(&planner, &PlannerModel::planReplaced, this, &CampaignView::showPlan);
    connect(&planner, &PlannerModel::inputChanged, this, &CampaignView::showPlan);
    connect(&planner, &PlannerModel::forecastChanged, this, &CampaignView::showForecast);
    connect(&planner, &PlannerModel::deadlineAdviceChanged, this, &CampaignView::showForecast);
    connect(m_progress, &ChartPanel::failed, m_verdict, qOverload<const Error &>(&Notice::say));
}

void CampaignView::setCanSubmit(bool canSubmit)
{
    m_submit->setEnabled(canSubmit);
    m_submit->setToolTip(canSubmit ? QString() : tr("Connect to the cluster to submit."));
}

void CampaignView::showPlan()
{
    const Plan &plan = m_planner.plan();
    m_stepsOrNone->setCurrentIndex(plan.steps.isEmpty() ? 0 : 1);
    showForecast();
    m_table->selectRow(m_table->rowCount() - 1);
    showStep();
    const QScopedValueRollback showing(m_isShowing, true);
    m_hasDeadline->setChecked(plan.deadline.has_value());
    m_deadline->setEnabled(plan.deadline.has_value());
    m_deadline->setDateTime(toLocalDateTime(plan.deadline.value_or(m_planner.now() + std::chrono::days(1))));
}

void CampaignView::showStep()
{
    const QScopedValueRollback showing(m_isShowing, true);
    const CampaignStep step = m_planner.plan().steps.value(m_table->currentRow());
    m_tasks->setValue(step.tasks);
    m_atOnce->setValue(step.maxConcurrent.value_or(0));
    showRuntime(*m_runtime, step.runtime);
    m_after->setMaximum(std::max(m_table->currentRow(), 0));
    m_after->setValue(step.after.value_or(-1) + 1);
}

void CampaignView::storeStep()
{
    if (m_isShowing || m_table->currentRow() < 0)
        return;
    m_planner.change([this](Plan &plan) {
        CampaignStep &step = plan.steps[m_table->currentRow()];
        // A field rounds or caps what it shows, so it speaks only when it is the one that changed.
        if (sender() == m_tasks)
            step.tasks = m_tasks->value();
        else if (sender() == m_atOnce)
            step.maxConcurrent = m_atOnce->value() > 0 ? std::optional(m_atOnce->value()) : std::nullopt;
        else if (sender() == m_after)
            step.after = m_after->value() > 0 ? std::optional(m_after->value() - 1) : std::nullopt;
        else
            step.runtime = runtimeIn(*m_runtime);
    });
}

void CampaignView::storeDeadline()
{
    if (m_isShowing)
        return;
    m_deadline->setEnabled(m_hasDeadline->isChecked());
    const Instant deadline = fromEpoch(m_deadline->dateTime().toSecsSinceEpoch());
    m_planner.change(
        [&](Plan &plan) { plan.deadline = m_hasDeadline->isChecked() ? std::optional(deadline) : std::nullopt; });
    showForecast();
}

void CampaignView::removeStep()
{
    Plan plan = m_planner.plan();
    const int removed = m_table->currentRow();
    if (removed < 0)
        return;
    const std::optional<int> inherited = plan.steps.takeAt(removed).after;
    for (CampaignStep &step : plan.steps) {
        if (step.after >= removed)
            step.after = step.after == removed ? inherited : *step.after - 1;
    }
    m_planner.replace(plan);
}

void CampaignView::showForecast()
{
    if (!m_planner.basis().snapshot)
        return;
    const PlannerModel::Answer<ForecastPtr> &answer = m_planner.forecast();
    const ForecastPtr forecast = m_planner.readyForecast();
    m_table->setRows(campaignTable(m_planner.plan().steps, forecast.get(), *m_planner.basis().snapshot).rows);
    if (!answer) {
        m_verdict->say(Notice::Tone::Information, tr("Simulating the queue…"));
        return;
    }
    if (!m_planner.plan().steps.isEmpty())
        m_progress->showChart({}, [chart = m_planner.progress()] { return chart; });
    if (!forecast) {
        m_verdict->say(answer->error());
        return;
    }
    const QString end = describeEnd(*forecast);
    if (const std::optional<double> chance = m_planner.chanceOfMeetingDeadline()) {
        m_verdict->say(*chance >= comfortableChance ? Notice::Tone::Information : Notice::Tone::Warning,
                       describeChance(*chance), (end + ' ' + m_planner.deadlineAdvice()).trimmed());
    } else {
        m_verdict->say(Notice::Tone::Information, end);
    }
}

} // namespace slipway::ui
