#include "ui/pages/PartitionTable.h"

#include "core/Units.h"

namespace slipway::ui {

PartitionTable::PartitionTable()
    : TextTable("partitions",
                {tr("Partition"), tr("Nodes"), tr("Cores free"), tr("GPUs free"), tr("Waiting"), tr("Limits")},
                {16, 8, 18, 15, 9})
{
    setAccessibleName(tr("Partitions"));
    connect(this, &QTableWidget::cellActivated, this, [this](int row) { emit partitionActivated(m_names[row]); });
}

void PartitionTable::showPartitions(const ClusterLayout &layout, const ClusterSummary &summary)
{
    const auto supply = [](const Supply &amount) {
        return amount.total > 0 && amount.free ? tr("%L1 of %L2").arg(*amount.free).arg(amount.total) : QString();
    };
    m_names.clear();
    QList<QStringList> rows;
    for (const Partition &partition : layout.partitions) {
        const PartitionSummary figures = summary.partitions.value(partition.name);
        m_names.append(partition.name);
        rows.append({partition.isDefault ? tr("%1 (default)").arg(partition.name) : partition.name,
                     locale().toString(std::max(figures.nodes, partition.nodes.size())), supply(figures.totals.cpus),
                     supply(figures.totals.gpus), locale().toString(figures.waitingJobs), describeLimits(partition)});
    }
    setRows(rows);
}

} // namespace slipway::ui
