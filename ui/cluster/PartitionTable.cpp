#include "ui/cluster/PartitionTable.h"

#include "schedulers/Registry.h"
#include "ui/theme/Theme.h"

#include <QHeaderView>

namespace slipway::ui {

PartitionTable::PartitionTable()
    : TextTable("partitions",
                {tr("Partition"), tr("Nodes"), tr("Cores free"), tr("GPUs free"), tr("Waiting"), tr("Limits")},
                {0, 0, 0, 0, 0}, tr("Partitions"))
{
    horizontalHeader()->setSectionResizeMode(columnCount() - 1, QHeaderView::Stretch);
    connect(this, &QTableWidget::cellActivated, this, [this](int row) { emit partitionActivated(m_names[row]); });
}

void PartitionTable::showPartitions(const Snapshot &snapshot, const ClusterSummary &summary)
{
    horizontalHeaderItem(0)->setText(saysQueue(snapshot) ? tr("Queue") : tr("Partition"));
    const auto supply = [](const Supply &amount) {
        return amount.total > 0 && amount.free ? tr("%L1 of %L2").arg(*amount.free).arg(amount.total) : QString();
    };
    m_names.clear();
    QList<QStringList> rows;
    for (const Partition &partition : snapshot.layout.partitions) {
        const PartitionSummary figures = summary.partitions.value(partition.name);
        m_names.append(partition.name);
        rows.append({partition.isDefault ? tr("%1 (default)").arg(partition.name) : partition.name,
                     locale().toString(std::max(figures.nodes, partition.nodes.size())), supply(figures.totals.cpus),
                     supply(figures.totals.gpus), locale().toString(figures.waitingJobs), describeLimits(partition)});
    }
    setRows(rows);
    // Columns only grow, so that they do not twitch as the figures change.
    for (int column = 0; column < columnCount() - 1; ++column) {
        const int needed = std::max(sizeHintForColumn(column), horizontalHeader()->sectionSizeHint(column));
        setColumnWidth(column, std::max(needed + space::small, columnWidth(column)));
    }
}

} // namespace slipway::ui
