#include "ui/wizard/ResourcesStep.h"

#include "core/Units.h"
#include "services/RequestLimits.h"

#include <QComboBox>
#include <QSpinBox>

namespace slipway::ui {
namespace {

QSpinBox *spinBox(const char *objectName, int least, int most, int value, const QString &suffix = {})
{
    auto *box = new QSpinBox;
    box->setObjectName(objectName);
    box->setRange(least, most);
    box->setValue(value);
    box->setSuffix(suffix);
    return box;
}

} // namespace

ResourcesStep::ResourcesStep()
    : m_cores(spinBox("cores", 1, 9999, 1))
    , m_memory(new QDoubleSpinBox)
    , m_memoryUnit(new QComboBox)
    , m_hours(spinBox("hours", 0, 9999, 0, tr(" h")))
    , m_minutes(spinBox("minutes", 0, 999, 10, tr(" min")))
    , m_gpus(spinBox("gpus", 0, 255, 0))
    , m_gpuModel(new QComboBox)
{
    m_memory->setObjectName("memory");
    m_memory->setDecimals(1);
    m_memory->setRange(0.1, 999'999);
    m_memory->setValue(2);
    m_memoryUnit->setObjectName("memoryUnit");
    m_memoryUnit->setAccessibleName(tr("Unit of memory"));
    m_memoryUnit->addItem(tr("GiB"), mibPerGiB);
    m_memoryUnit->addItem(tr("MiB"), 1);
    m_gpuModel->setObjectName("gpuModel");
    m_gpuModel->setAccessibleName(tr("GPU model"));
    addField(RequestField::Cpus, tr("&Cores"), {m_cores});
    addField(RequestField::Memory, tr("&Memory"), {m_memory, m_memoryUnit});
    addField(RequestField::Time, tr("&Time limit"), {m_hours, m_minutes});
    addField(RequestField::Gpus, tr("&GPUs"), {m_gpus, m_gpuModel});
    finishFields();
}

void ResourcesStep::fill(JobRequest &request) const
{
    using namespace std::chrono;
    request.nodes = NodeCount();
    request.tasks = 1;
    request.cpusPerTask = m_cores->value();
    request.memory = {static_cast<qint64>(std::ceil(m_memory->value() * m_memoryUnit->currentData().toDouble())),
                      Per::Node};
    request.timeLimit = hours(m_hours->value()) + minutes(m_minutes->value());
    if (m_gpus->value() > 0)
        request.gpus = {m_gpus->value(), m_gpuModel->currentData().toString(), Per::Node};
}

void ResourcesStep::offer(const Snapshot &snapshot, const JobRequest &request)
{
    const Partition *partition = snapshot.layout.findPartition(request.partition);
    const LargestNode largest = partition ? largestNode(snapshot.layout, *partition) : LargestNode();
    QList<std::pair<QString, QString>> models{{tr("Any model"), {}}};
    for (const QString &model : largest.gpusByModel.keys()) {
        if (!model.isEmpty())
            models.emplaceBack(model, model);
    }
    setChoices(m_gpuModel, models);
    m_gpuModel->setEnabled(m_gpus->value() > 0);

    const auto upTo = [](const QString &hint, bool isKnown, const QString &most) {
        return isKnown ? hint + ' ' + tr("Up to %1 here.").arg(most) : hint;
    };
    const Seconds maxTime = partition ? partition->maxTime.value_or(Seconds(0)) : Seconds(0);
    setHint(RequestField::Cpus, upTo(tr("More than one helps only a program that runs threads."), largest.cpus > 0,
                                     QString::number(largest.cpus)));
    setHint(RequestField::Memory, upTo(tr("The job is killed if it uses more."), largest.memoryMiB.has_value(),
                                       displayMemory(largest.memoryMiB.value_or(0))));
    setHint(RequestField::Time, upTo(tr("The job is killed after this; a shorter one often starts sooner."),
                                     maxTime > Seconds(0), displayDuration(maxTime)));
    setHint(RequestField::Gpus,
            largest.gpus > 0 ? upTo(tr("Only for a program written to use them."), true, QString::number(largest.gpus))
                             : tr("This partition has none."));
}

} // namespace slipway::ui
