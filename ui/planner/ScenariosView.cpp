#include "ui/planner/ScenariosView.h"

#include "planner/PlanTables.h"
#include "ui/dialogs/Choose.h"
#include "ui/planner/Fields.h"
#include "ui/planner/ScenarioForm.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/TextTable.h"
#include "ui/widgets/WidgetFactory.h"
#include "ui/widgets/WrappingRow.h"

#include <QComboBox>
#include <QFileInfo>
#include <QScrollArea>

namespace slipway::ui {

ScenariosView::ScenariosView(PlannerModel &planner)
    : m_planner(planner)
    , m_list(choiceBox("scenarios", tr("The scenario to change"), {}))
    , m_add(button(tr("Add a scenario"), "addScenario"))
    , m_remove(button(tr("Remove it"), "removeScenario", "link"))
    , m_keep(button(tr("Save as a simulated cluster"), "keepScenario", "link"))
    , m_form(new ScenarioForm)
    , m_days(numberField("workloadDays", 1, 365, {}, tr(" d")))
    , m_load(numberField("workloadLoad", 10, 200, {}, tr("%")))
    , m_file(button({}, "workloadFile"))
    , m_table(new TextTable("comparison", {}, {}, tr("The scenarios compared")))
    , m_note(named(paragraph({}, "muted"), "comparisonNote"))
{
    m_list->setPlaceholderText(tr("No scenario yet"));
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QHBoxLayout *choice = row(space::small, Stretched{m_list}, m_add);
    QWidget *editor =
        widgetOf(column(space::small, choice, scrolling(m_form), row(space::large, m_keep, m_remove, Stretch())));
    editor->setFixedWidth(400);
    setLayout(row(space::large, editor, column(space::small, makeWorkloadBar(), m_table, m_note)));

    connect(m_add, &QPushButton::clicked, this, &ScenariosView::addScenario);
    connect(m_remove, &QPushButton::clicked, this, [this] {
        Plan plan = m_planner.plan();
        plan.scenarios.removeAt(m_list->currentIndex());
        m_planner.replace(plan);
    });
    connect(m_keep, &QPushButton::clicked, this, [this] { emit keepRequested(m_form->scenario()); });
    connect(m_list, &QComboBox::activated, this, &ScenariosView::showScenario);
    connect(m_form, &ScenarioForm::edited, this, [this] {
        m_list->setItemText(m_list->currentIndex(), m_form->scenario().name);
        m_planner.change([this](Plan &plan) { plan.scenarios[m_list->currentIndex()] = m_form->scenario(); });
    });
    connect(&planner, &PlannerModel::planReplaced, this, &ScenariosView::showPlan);
    connect(&planner, &PlannerModel::inputChanged, this, &ScenariosView::showPlan);
    connect(&planner, &PlannerModel::replaysChanged, this, &ScenariosView::showReplays);
}

QLayout *ScenariosView::makeWorkloadBar()
{
    connect(m_days, &QSpinBox::valueChanged, this,
            [this](int days) { m_planner.change([days](Plan &plan) { plan.workload.days = days; }); });
    connect(m_load, &QSpinBox::valueChanged, this,
            [this](int percent) { m_planner.change([percent](Plan &plan) { plan.workload.loadPercent = percent; }); });
    connect(m_file, &QPushButton::clicked, this, [this] {
        if (m_planner.plan().workload.path.isEmpty())
            chooseFile(this, tr("Choose sacct output, an SWF log or a CSV of jobs"), {},
                       [this](const QString &path) { setWorkloadFile(path); });
        else
            setWorkloadFile({});
    });
    QHBoxLayout *bar = wrappingRow(space::medium, captioned(tr("Workload length"), m_days),
                                   captioned(tr("Offered load"), m_load), Stretch(), m_file);
    bar->setAlignment(m_file, Qt::AlignBottom);
    return bar;
}

void ScenariosView::setWorkloadFile(const QString &path)
{
    Plan plan = m_planner.plan();
    plan.workload.path = path;
    m_planner.replace(plan);
}

void ScenariosView::showEvent(QShowEvent * /*event*/)
{
    m_planner.wantReplays();
}

void ScenariosView::addScenario()
{
    Plan plan = m_planner.plan();
    plan.scenarios.append({tr("Scenario %1").arg(plan.scenarios.size() + 1)});
    m_planner.replace(plan);
}

void ScenariosView::showPlan()
{
    const Plan plan = m_planner.plan();
    m_list->clear();
    for (const Scenario &scenario : plan.scenarios)
        m_list->addItem(scenario.name);
    m_list->setCurrentIndex(m_list->count() - 1);
    m_add->setEnabled(plan.scenarios.size() < Plan::maxScenarios);
    m_days->setValue(plan.workload.days);
    m_load->setValue(plan.workload.loadPercent);
    for (QSpinBox *field : {m_days, m_load})
        field->setEnabled(plan.workload.path.isEmpty());
    m_file->setText(plan.workload.path.isEmpty() ? tr("Replay a file instead…") : tr("Generate jobs instead"));
    showScenario();
}

void ScenariosView::showScenario()
{
    for (QWidget *control : std::initializer_list<QWidget *>{m_form, m_remove, m_keep})
        control->setEnabled(m_list->count() > 0);
    if (m_planner.basis().snapshot)
        m_form->showScenario(m_planner.plan().scenarios.value(m_list->currentIndex()),
                             m_planner.basis().snapshot->layout);
}

void ScenariosView::showReplays()
{
    const PlannerModel::Answer<Comparison> &answer = m_planner.replays();
    const Plan &plan = m_planner.plan();
    m_table->setEnabled(answer && *answer);
    if (!answer || !*answer) {
        m_note->setText(answer ? answer->error().fullText().simplified() : tr("Replaying the jobs…"));
        return;
    }
    const PlanTable table = scenarioTable(plan.scenarios, **answer);
    m_table->setColumnCount(static_cast<int>(table.header.size()));
    m_table->setHorizontalHeaderLabels(table.header);
    m_table->setRows(table.rows);
    const QString file =
        plan.workload.path.isEmpty()
            ? tr("Each figure is the mean of %1 generated workloads. A difference is clear if they all show it.")
                      .arg(generatedWorkloads) +
                  ' '
            : tr("The jobs are those of %1.").arg(QFileInfo(plan.workload.path).fileName()) + ' ';
    m_note->setText(file + tr("Each column runs the same jobs on an empty cluster. Slowdown = (wait time + run time) / "
                              "run time. Fairness is 100% when all users have the same slowdown."));
}

} // namespace slipway::ui
