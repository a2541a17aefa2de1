#include "ui/planner/VariantsView.h"

#include "planner/PlanTables.h"
#include "script/ScriptFile.h"
#include "ui/charts/ChartPanel.h"
#include "ui/dialogs/Choose.h"
#include "ui/planner/Fields.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/ScriptEditor.h"
#include "ui/widgets/TextTable.h"
#include "ui/widgets/WidgetFactory.h"

#include <QScopedValueRollback>
#include <QSplitter>

namespace slipway::ui {

VariantsView::VariantsView(PlannerModel &planner)
    : m_planner(planner)
    , m_script(named(new ScriptEditor, "planScript", tr("The script of the job to plan")))
    , m_runtime(runtimeField("planRuntime", tr("From history")))
    , m_parallel(numberField("planParallel", 0, 100, tr("From history"), tr("%")))
    , m_note(named(paragraph({}, "muted"), "waysNote"))
    , m_table(new TextTable("ways", waysTable({}).header, {}, tr("Options for the job")))
    , m_speedUp(new ChartPanel("speedUp"))
    , m_waitAndRun(new ChartPanel("waitAndRun"))
    , m_toWizard(button(tr("Open as a new job"), "wayToWizard", "primary"))
    , m_toCampaign(button(tr("Add to the campaign"), "wayToCampaign"))
{
    QWidget *upper =
        widgetOf(column(space::small, m_table, row(space::small, Stretched{m_note}, m_toCampaign, m_toWizard)));
    QWidget *lower =
        widgetOf(row(space::medium, Stretched{makeQuestion()}, Stretched{m_speedUp}, Stretched{m_waitAndRun}));
    setLayout(column(0, split(Qt::Vertical, upper, lower, 1, 1)));

    connect(&planner, &PlannerModel::planReplaced, this, &VariantsView::showQuestion);
    connect(&planner, &PlannerModel::variantsChanged, this, &VariantsView::showVariants);
    connect(m_script, &ScriptEditor::textChanged, this, &VariantsView::storeQuestion);
    m_parallel->setToolTip(tr("The fraction of the work that runs in parallel."));
    for (QSpinBox *field : {m_runtime, m_parallel})
        connect(field, &QSpinBox::valueChanged, this, &VariantsView::storeQuestion);
    for (ChartPanel *chart : {m_speedUp, m_waitAndRun})
        connect(chart, &ChartPanel::failed, this, &VariantsView::failed);
    connect(m_toWizard, &QPushButton::clicked, this, [this] { emit sentToWizard(chosen()->script); });
    connect(m_table, &QTableWidget::cellActivated, m_toWizard, &QPushButton::click);
    connect(m_toCampaign, &QPushButton::clicked, this, [this] {
        Plan plan = m_planner.plan();
        CampaignStep step = CampaignStep::of(chosen()->script, *m_planner.basis().snapshot);
        if (chosen()->isRuntimeKnown)
            step.runtime = chosen()->runtime;
        if (!plan.steps.isEmpty())
            step.after = static_cast<int>(plan.steps.size()) - 1;
        plan.steps.append(step);
        m_planner.replace(plan);
        emit addedToCampaign();
    });
    showQuestion();
    showVariants();
}

QLayout *VariantsView::makeQuestion()
{
    m_script->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    QPushButton *open = button(tr("Open a script…"), "openPlanScript", "link");
    connect(open, &QPushButton::clicked, this, [this] {
        chooseFile(this, tr("Open a job script"), {}, [this](const QString &path) {
            if (const Result<QByteArray> script = readScript(path))
                m_script->setScript(plainScript(scriptText(*script)));
            else
                emit failed(script.error());
        });
    });
    return column(
        space::small, row(space::small, plainLabel(tr("The job"), "caption"), Stretch(), open), m_script,
        row(space::small, captioned(tr("Runtime"), m_runtime), captioned(tr("Parallel fraction"), m_parallel)));
}

void VariantsView::showQuestion()
{
    const QScopedValueRollback showing(m_isShowing, true);
    const VariantQuery &question = m_planner.plan().question;
    m_script->setScript(question.script);
    showRuntime(*m_runtime, question.runtime);
    m_parallel->setValue(qRound(100 * question.parallelFraction.value_or(0)));
}

void VariantsView::storeQuestion()
{
    if (m_isShowing)
        return;
    const auto fraction = m_parallel->value() > 0 ? std::optional(m_parallel->value() / 100.0) : std::nullopt;
    m_planner.change([&](Plan &plan) { plan.question = {m_script->script(), runtimeIn(*m_runtime), fraction}; });
}

const JobVariant *VariantsView::chosen() const
{
    const PlannerModel::Answer<JobVariants> &answer = m_planner.ways();
    return answer && *answer && !(*answer)->ways.isEmpty() ? &(*answer)->ways[std::max(m_table->currentRow(), 0)]
                                                           : nullptr;
}

void VariantsView::showVariants()
{
    const PlannerModel::Answer<JobVariants> &answer = m_planner.ways();
    if (answer) {
        // A refined answer may change the order, and the choice goes with its row.
        const QString choice = m_table->currentRow() > 0 ? m_table->item(m_table->currentRow(), 0)->text() : QString();
        const JobVariants found = answer->value_or(JobVariants());
        m_table->setRows(waysTable(found).rows);
        const QList<QTableWidgetItem *> same = m_table->findItems(choice, Qt::MatchExactly);
        m_table->selectRow(choice.isEmpty() || same.isEmpty() ? 0 : same.first()->row());
        m_speedUp->showChart({}, [found] { return speedUpChart(found); });
        m_waitAndRun->showChart({}, [found] { return waitAndRunChart(found); });
    }
    m_note->setText(!answer   ? tr("Comparing the options…")
                    : *answer ? (*answer)->note
                              : answer->error().fullText().simplified());
    m_toWizard->setEnabled(chosen());
    m_toCampaign->setEnabled(chosen() && m_planner.plan().steps.size() < Plan::maxSteps);
}

} // namespace slipway::ui
