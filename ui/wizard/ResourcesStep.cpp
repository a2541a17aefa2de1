#include "ui/wizard/ResourcesStep.h"

#include "core/Language.h"
#include "core/Units.h"
#include "policy/LimitText.h"
#include "schedulers/Registry.h"
#include "ui/widgets/DecimalBox.h"
#include "ui/widgets/WidgetFactory.h"
#include "wizard/Constraints.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace slipway::ui {
namespace {

constexpr int maxOfAnything = 1'000'000;

std::optional<int> countIn(const QSpinBox *box)
{
    return box->value() > 0 ? std::optional(box->value()) : std::nullopt;
}

Per perIn(const QComboBox *box)
{
    return perName.parse(box->currentData().toString()).value_or(Per::Node);
}

} // namespace

ResourcesStep::ResourcesStep(Draft &draft, Scope scope)
    : Step(draft)
{
    addFields({makePartition(), makeTime()});
    if (scope == Scope::Whole)
        addProcessors();
    else
        fields().addWidget(makeCores(tr("Co&res")));
    addMemory();
    addGpus();
    addConstraint();
    // A whole job has them among its options.
    if (scope == Scope::OneProcess)
        addAccountAndQos();
}

QList<const Node *> ResourcesStep::nodesOfPartition() const
{
    const Partition *partition = snapshot().layout.findPartition(request().partition);
    QList<const Node *> nodes;
    for (const Node &node : snapshot().layout.nodes) {
        if (!partition || node.partitions.contains(partition->name))
            nodes.append(&node);
    }
    return nodes;
}

QWidget *ResourcesStep::makePartition()
{
    QComboBox *box = makeChoice("partition", tr("Partition"));
    const auto show = [=, this] {
        const Partition *usual = snapshot().layout.findPartition({});
        Choices choices{{usual ? tr("The default, %1").arg(usual->name) : tr("None chosen"), {}}};
        for (const Partition &partition : snapshot().layout.partitions) {
            if (!partition.isHidden)
                choices.emplaceBack(partition.name, partition.name);
        }
        setChoices(box, choices, request().partition);
    };
    bindToCluster({box}, show, [box](JobRequest &wanted) { wanted.partition = box->currentData().toString(); });
    bindToCluster({}, [this] {
        const Partition *partition = snapshot().layout.findPartition(request().partition);
        const Qos *qos = partition ? snapshot().layout.policy.findQos(partition->qos) : nullptr;
        setHint(RequestField::Partition,
                partition
                    ? (translatedData(partition->description) + ' ' + (qos ? describeQos(*qos) : QString())).trimmed()
                    : QString());
        setHint(RequestField::Time, partition && partition->maxTime
                                        ? tr("At most %1 here.").arg(displayDuration(*partition->maxTime))
                                        : QString());
    });
    QWidget *field = makeField(RequestField::Partition, tr("&Partition"), {box});
    bindToCluster({}, [this, caption = field->findChild<QLabel *>()] {
        caption->setText(saysQueue(snapshot()) ? tr("&Queue") : tr("&Partition"));
    });
    return field;
}

QWidget *ResourcesStep::makeTime()
{
    using namespace std::chrono;
    QSpinBox *wholeHours = numberField("hours", 0, 99'999, {}, tr(" h"));
    QSpinBox *restMinutes = numberField("minutes", 0, 59, {}, tr(" min"));
    restMinutes->setAccessibleName(tr("Minutes"));
    const auto show = [=, this] {
        const qint64 total = ceil<minutes>(request().timeLimit.value_or(Seconds(0))).count();
        wholeHours->setValue(static_cast<int>(total / 60));
        restMinutes->setValue(static_cast<int>(total % 60));
    };
    bind({wholeHours, restMinutes}, show, [=](JobRequest &wanted) {
        const Seconds limit = hours(wholeHours->value()) + minutes(restMinutes->value());
        wanted.timeLimit = limit > Seconds(0) ? std::optional(limit) : std::nullopt;
    });
    return makeField(RequestField::Time, tr("&Time limit"), {wholeHours, restMinutes});
}

QString ResourcesStep::explainProcessors() const
{
    const QString total = tr("%Ln core(s) in total.", nullptr, pluralCount(request().totalCpus()));
    if (request().totalTasks() == 1)
        return total + ' ' +
               tr("A task is one running copy of a program, and its cores are for its threads. Only MPI and the like "
                  "need more than one task.");
    return total + ' ' +
           tr("Each task is a separate process, which MPI must start. A program that only has threads needs "
              "one task with more cores.");
}

QWidget *ResourcesStep::makeCores(const QString &caption)
{
    QSpinBox *cores = numberField("cores", 1, maxOfAnything);
    bind(
        {cores}, [=, this] { cores->setValue(request().cpusPerTask.value_or(1)); },
        [cores](JobRequest &wanted) { wanted.cpusPerTask = cores->value(); });

    return makeField(RequestField::Cpus, caption, {cores});
}

void ResourcesStep::addProcessors()
{
    QWidget *cores = makeCores(tr("Co&res per task"));
    QSpinBox *nodes = numberField("nodes", 0, maxOfAnything, tr("As needed"));
    bind(
        {nodes}, [=, this] { nodes->setValue(request().nodes ? request().nodes->least : 0); },
        [nodes](JobRequest &wanted) {
            const int count = nodes->value();
            wanted.nodes = count > 0 ? std::optional(NodeCount{count, count}) : std::nullopt;
        });

    QSpinBox *tasks = numberField("tasks", 1, maxOfAnything);
    QComboBox *per = makeChoice("tasksPer", tr("How tasks are counted"));
    const auto show = [=, this] {
        tasks->setValue(request().tasks.value_or(request().tasksPerNode.value_or(1)));
        const bool isPerNode = !request().tasks && (request().tasksPerNode || request().minNodes() > 1);
        setChoices(per, {{tr("total"), "job"}, {tr("per node"), "node"}}, isPerNode ? "node" : "job");
    };
    bind({tasks, per}, show, [=](JobRequest &wanted) {
        const bool hadBoth = wanted.tasks && wanted.tasksPerNode;
        if (perIn(per) == Per::Node)
            wanted.tasks.reset();
        else if (!hadBoth)
            wanted.tasksPerNode.reset();
        (perIn(per) == Per::Node ? wanted.tasksPerNode : wanted.tasks) = tasks->value();
    });

    addFields({cores, makeField(RequestField::Nodes, tr("N&odes"), {nodes})});
    addField(RequestField::Tasks, tr("Tas&ks"), {tasks, per});
    bind({}, [this] { setHint(RequestField::Tasks, explainProcessors()); });
}

void ResourcesStep::addMemory()
{
    auto *amount = named(new MemoryBox, "memory");
    amount->setSpecialValueText(tr("Default"));
    QComboBox *per = makeChoice("memoryPer", tr("How memory is counted"));
    const auto show = [=, this] {
        const MemoryRequest memory = request().memory.value_or(MemoryRequest());
        amount->setSpecialValueText(request().memory && memory.mib == 0 ? tr("Whole node") : tr("Default"));
        amount->setMib(memory.mib);
        setChoices(per, {{tr("per node"), "node"}, {tr("per core"), "cpu"}, {tr("per GPU"), "gpu"}},
                   perName(memory.per));
    };
    bind({amount, per}, show, [=, this] {
        const MemoryRequest memory{amount->mib(), perIn(per)};
        if (memory.mib == 0 && request().memory && request().memory->mib == 0)
            return; // All there is stays all there is, whatever it is counted against.
        if (amount->specialValueText() != tr("Default")) // Setting it rewrites what is being typed.
            amount->setSpecialValueText(tr("Default"));
        change(
            [&memory](JobRequest &wanted) { wanted.memory = memory.mib > 0 ? std::optional(memory) : std::nullopt; });
    });
    addField(RequestField::Memory, tr("&Memory"), {amount, per},
             tr("A job that uses more is killed. One that asks for less starts sooner."));
}

void ResourcesStep::addGpus()
{
    QSpinBox *count = numberField("gpus", 0, maxOfAnything, tr("None"));
    QComboBox *model = makeChoice("gpuModel", tr("GPU model or slice"));
    QComboBox *per = makeChoice("gpusPer", tr("How GPUs are counted"));
    const auto store = [=](JobRequest &wanted) {
        wanted.gpus = countIn(count)
                          ? std::optional(GpuRequest{count->value(), model->currentData().toString(), perIn(per)})
                          : std::nullopt;
    };
    bind({count}, [=, this] { count->setValue(request().gpus ? request().gpus->count : 0); }, store);
    const auto show = [=, this] {
        QStringList models;
        for (const Node *node : nodesOfPartition()) {
            for (const GpuGroup &group : node->gpus) {
                if (!group.model.isEmpty() && !models.contains(group.model))
                    models.append(group.model);
            }
        }
        Choices choices{{tr("Any model"), {}}};
        for (const QString &name : std::as_const(models))
            choices.emplaceBack(isMigSlice(name) ? tr("%1 (MIG slice)").arg(name) : name, name);
        const GpuRequest gpus = request().gpus.value_or(GpuRequest{.per = Per::Node});
        setChoices(model, choices, gpus.model);
        setChoices(per, {{tr("per node"), "node"}, {tr("total"), "job"}, {tr("per task"), "task"}}, perName(gpus.per));
        for (QComboBox *box : {model, per})
            box->setEnabled(request().gpus.has_value());
    };
    bindToCluster({model, per}, show, store);
    addField(RequestField::Gpus, tr("&GPUs"), {count, model, per});
}

void ResourcesStep::addConstraint()
{
    QLineEdit *text = boundText("constraint", &JobRequest::constraint, tr("Any node"));
    QComboBox *feature = makeChoice("feature", tr("A feature of the nodes"));
    QPushButton *both = button(tr("And"), "andFeature");
    QPushButton *either = button(tr("Or"), "orFeature");
    both->setToolTip(tr("The node must have this feature as well"));
    either->setToolTip(tr("This feature will do instead of the last one"));
    bindToCluster({}, [=, this] {
        QMap<QString, int> counts;
        for (const Node *node : nodesOfPartition()) {
            for (const QString &name : node->features)
                ++counts[name];
        }
        Choices choices;
        for (const auto &[name, nodes] : counts.asKeyValueRange())
            choices.emplaceBack(tr("%1 (%L2)").arg(name).arg(nodes), name);
        if (choices.isEmpty())
            choices.emplaceBack(tr("No features"), QString());
        const QString chosen = feature->currentData().toString();
        setChoices(feature, choices, counts.contains(chosen) ? chosen : choices.first().second);
        both->setEnabled(!counts.isEmpty());
        either->setEnabled(!counts.isEmpty() && !request().constraint.isEmpty());
    });
    for (const auto &[pressed, combine] : {std::pair(both, &requiringAlso), std::pair(either, &acceptingInstead)}) {
        connect(pressed, &QPushButton::clicked, this, [=, this, combine = combine] {
            change([&](JobRequest &wanted) {
                wanted.constraint = combine(wanted.constraint, feature->currentData().toString());
            });
        });
    }
    addField(RequestField::Constraint, tr("Node feat&ures"), {text, feature, both, either});

    auto *exclusive = named(new QCheckBox(tr("Exclusive nodes")), "exclusive");
    bind(
        {exclusive}, [=, this] { exclusive->setChecked(request().exclusive); },
        [exclusive](JobRequest &wanted) { wanted.exclusive = exclusive->isChecked(); });
    fields().addWidget(exclusive);
}

} // namespace slipway::ui
