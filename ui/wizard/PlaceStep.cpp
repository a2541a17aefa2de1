#include "ui/wizard/PlaceStep.h"

#include "core/Units.h"
#include "services/RequestLimits.h"

#include <QComboBox>
#include <QLineEdit>

namespace slipway::ui {

PlaceStep::PlaceStep()
    : m_name(new QLineEdit(tr("my-job")))
    , m_partition(new QComboBox)
    , m_account(new QComboBox)
{
    m_name->setObjectName("jobName");
    m_partition->setObjectName("partition");
    m_account->setObjectName("account");
    addField(RequestField::Name, tr("N&ame"), {m_name}, tr("Helps you find the job later. Other users can see it."));
    addField(RequestField::Partition, tr("&Partition"), {m_partition});
    addField(RequestField::Account, tr("A&ccount"), {m_account},
             tr("The group or project that the job's usage counts against."));
    finishFields();
}

void PlaceStep::fill(JobRequest &request) const
{
    request.name = m_name->text();
    request.partition = m_partition->currentData().toString();
    request.account = m_account->currentData().toString();
}

void PlaceStep::offer(const Snapshot &snapshot, const JobRequest & /*request*/)
{
    const ClusterLayout &layout = snapshot.layout;
    QList<std::pair<QString, QString>> partitions;
    for (const Partition &partition : layout.partitions) {
        const QString remark =
            partition.description.isEmpty() && partition.isDefault ? tr("the default") : partition.description;
        partitions.emplaceBack(remark.isEmpty() ? partition.name : partition.name + "  –  " + remark, partition.name);
    }
    const Partition *usual = layout.findPartition({});
    setChoices(m_partition, partitions, usual ? usual->name : QString());

    QList<std::pair<QString, QString>> accounts{{tr("Your default account"), {}}};
    for (const QString &account : snapshot.accounts)
        accounts.emplaceBack(account, account);
    setChoices(m_account, accounts);

    QStringList facts;
    if (const Partition *chosen = layout.findPartition(m_partition->currentData().toString())) {
        const LargestNode largest = largestNode(layout, *chosen);
        facts.append(tr("Nodes: %L1").arg(chosen->nodes.size()));
        facts.append(chosen->maxTime ? tr("up to %1").arg(displayDuration(*chosen->maxTime)) : tr("no time limit"));
        facts.append(largest.gpus > 0 ? tr("has GPUs") : tr("no GPUs"));
        if (!chosen->isUp)
            facts.append(tr("not starting jobs now"));
    }
    setHint(RequestField::Partition, tr("A group of nodes with its own queue.") + ' ' + facts.join(" · "));
}

} // namespace slipway::ui
