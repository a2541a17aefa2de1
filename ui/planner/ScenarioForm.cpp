#include "ui/planner/ScenarioForm.h"

#include "ui/planner/Fields.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/WidgetFactory.h"

#include <QComboBox>
#include <QLineEdit>

namespace slipway::ui {

ScenarioForm::ScenarioForm()
    : m_partition(choiceBox("scenarioPartition", tr("The partition to change"), {}))
    , m_policy(choiceBox("scenarioPolicy", tr("Policy"),
                         {tr("First come, first served"), tr("EASY backfilling"), tr("Conservative"), tr("Unchanged")}))
    , m_priority(choiceBox("scenarioPriority", tr("Priority"), {tr("Unchanged"), tr("By age"), tr("By fair share")}))
{
    const QString same = tr("Unchanged");
    const QList<std::pair<QString, QWidget *>> fields{
        {tr("Name"), addText("scenarioName", {}, &Scenario::name)},
        {tr("Drain these nodes"), addText("drainedNodes", tr("Such as n[01-04]"), &Scenario::drainedNodes)},
        {tr("Policy"), m_policy},
        {tr("Priority"), m_priority},
        {tr("Max jobs per user"), addNumber(numberField("maxJobs", 0, 100'000, same), &Scenario::maxJobsPerUser)},
        {tr("Max cores per user"), addNumber(numberField("maxCpus", 0, 1'000'000, same), &Scenario::maxCpusPerUser)},
        {tr("In the partition"), m_partition},
        {tr("Time limit"), addNumber(numberField("maxHours", 0, 99'999, same, tr(" h")), &Scenario::maxHours)},
        {tr("Add nodes"), addNumber(numberField("newNodes", 0, 10'000, tr("None")), &Scenario::newNodes)},
        {tr("Cores per node"), addNumber(numberField("newCpus", 1, 4096), &Scenario::cpusPerNewNode)},
        {tr("Memory per node"),
         addNumber(numberField("newMemory", 1, 65'536, {}, tr(" GiB")), &Scenario::gibPerNewNode)},
        {tr("GPUs per node"), addNumber(numberField("newGpus", 0, 64, tr("None")), &Scenario::gpusPerNewNode)},
        {tr("GPU model"), addText("newGpuModel", tr("Same as partition"), &Scenario::newGpuModel)}};
    auto *grid = new QGridLayout;
    grid->setSpacing(space::small);
    for (int place = 0; const auto &[caption, control] : fields) {
        control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(captioned(caption, control), place / 2, place % 2);
        grid->setColumnStretch(place++ % 2, 1);
    }
    setLayout(column(0, grid, Stretch()));
    for (QComboBox *box : {m_partition, m_policy, m_priority})
        connect(box, &QComboBox::currentIndexChanged, this, &ScenarioForm::edited);
}

QSpinBox *ScenarioForm::addNumber(QSpinBox *field, int Scenario::*member)
{
    connect(field, &QSpinBox::valueChanged, this, &ScenarioForm::edited);
    return m_numbers.emplaceBack(field, member).first;
}

QLineEdit *ScenarioForm::addText(const char *objectName, const QString &placeholder, QString Scenario::*member)
{
    auto *field = named(new QLineEdit, objectName);
    field->setPlaceholderText(placeholder);
    connect(field, &QLineEdit::textChanged, this, &ScenarioForm::edited);
    return m_texts.emplaceBack(field, member).first;
}

void ScenarioForm::showScenario(const Scenario &scenario, const ClusterLayout &layout)
{
    const QSignalBlocker quiet(this);
    for (const auto &[field, member] : std::as_const(m_numbers))
        field->setValue(scenario.*member);
    for (const auto &[field, member] : std::as_const(m_texts))
        field->setText(scenario.*member);
    m_partition->clear();
    for (const Partition &partition : layout.partitions)
        m_partition->addItem(partition.name, partition.name);
    if (const Partition *chosen = layout.findPartition(scenario.partition))
        m_partition->setCurrentText(chosen->name);
    m_policy->setCurrentIndex(static_cast<int>(scenario.policy));
    m_priority->setCurrentIndex(!scenario.hasFairShare ? 0 : *scenario.hasFairShare ? 2 : 1);
}

Scenario ScenarioForm::scenario() const
{
    Scenario scenario{.partition = m_partition->currentText(),
                      .policy = static_cast<engine::Policy>(m_policy->currentIndex())};
    for (const auto &[field, member] : m_numbers)
        scenario.*member = field->value();
    for (const auto &[field, member] : m_texts)
        scenario.*member = field->text().simplified();
    if (m_priority->currentIndex() > 0)
        scenario.hasFairShare = m_priority->currentIndex() == 2;
    return scenario;
}

} // namespace slipway::ui
