#include "ui/jobs/JobTable.h"

#include "ui/jobs/StateDelegate.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/WidgetFactory.h"

namespace slipway::ui {

JobTable::JobTable(const char *objectName)
    : m_model(new JobModel(this))
{
    setObjectName(objectName);
    setAccessibleName(tr("Jobs"));
    setModel(m_model);
    setItemDelegateForColumn(static_cast<int>(JobColumn::State), new StateDelegate(this));
    styleTable(this, {12, 17, 10, 15, 11, 7, 10, 7, 13, 10, 12, 8, 15, 15});
    setSortingEnabled(true);
    sortByColumn(static_cast<int>(JobColumn::Id), Qt::DescendingOrder);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &JobTable::selectedJobsChanged);
}

QList<const Job *> JobTable::selectedJobs() const
{
    // By ranges, since selectedRows() is slow on a large selection.
    QList<const Job *> selected;
    for (const QItemSelectionRange &range : selectionModel()->selection()) {
        for (int row = range.top(); range.left() == 0 && row <= range.bottom(); ++row)
            selected.append(m_model->jobAt(row));
    }
    selected.removeAll(nullptr);
    return selected;
}

void JobTable::showOnly(const QList<JobModel::Column> &columns)
{
    for (int section = 0; section < m_model->columnCount(); ++section)
        setColumnHidden(section, !columns.contains(static_cast<JobColumn>(section)));
}

} // namespace slipway::ui
