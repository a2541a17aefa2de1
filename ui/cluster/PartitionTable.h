#pragma once

#include "monitor/Summary.h"
#include "ui/widgets/TextTable.h"

namespace slipway::ui {

/// Each partition's room, queue and limits.
class PartitionTable : public TextTable
{
    Q_OBJECT

public:
    PartitionTable();

    void showPartitions(const Snapshot &snapshot, const ClusterSummary &summary);

signals:
    void partitionActivated(const QString &name);

private:
    QStringList m_names;
};

} // namespace slipway::ui
