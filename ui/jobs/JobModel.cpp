#include "ui/jobs/JobModel.h"

#include "schedulers/Registry.h"
#include "ui/widgets/WidgetFactory.h"

namespace slipway::ui {

void JobModel::setSnapshot(SnapshotPtr snapshot)
{
    if (snapshot)
        m_now = snapshot->time;
    const SnapshotPtr previous = std::exchange(m_snapshot, std::move(snapshot));
    if (m_snapshot && (!previous || previous->scheduler != m_snapshot->scheduler))
        emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    request();
}

void JobModel::setFilter(bool onlyOwn, const QString &text)
{
    m_query.onlyOwn = onlyOwn;
    m_query.filter = text.trimmed();
    request();
}

void JobModel::setNow(Instant now)
{
    constexpr auto column = static_cast<int>(Elapsed);
    if (std::exchange(m_now, now) != now && m_rowCount > 0)
        emit dataChanged(index(0, column), index(m_rowCount - 1, column), {Qt::DisplayRole});
}

void JobModel::sort(int column, Qt::SortOrder order)
{
    m_query.sortColumn = static_cast<Column>(std::clamp(column, 0, columnCount() - 1));
    m_query.sortOrder = order;
    request();
}

void JobModel::request()
{
    m_work.requestFor(
        m_snapshot,
        [snapshot = m_snapshot, query = m_query, earlier = m_rows] {
            return std::make_shared<const JobRows>(snapshot, query, earlier.get());
        },
        [this](const std::shared_ptr<const JobRows> &rows) { take(rows); });
}

const Job *JobModel::jobAt(int row) const
{
    return m_rows->rows().value(row);
}

int JobModel::rowOf(const QString &jobId) const
{
    const QList<const Job *> &rows = m_rows->rows();
    const auto found = std::ranges::find_if(rows, [number = JobId(jobId).number()](const Job *job) {
        return job->id.startsWith(number) && job->belongsTo(number);
    });
    return found == rows.end() ? -1 : static_cast<int>(found - rows.begin());
}

/// Rows are added and removed at the end; between the two, one change of layout moves every job to its new row.
void JobModel::take(std::shared_ptr<const JobRows> rows)
{
    const auto count = static_cast<int>(rows->rows().size());
    if (count > m_rowCount) {
        beginInsertRows({}, m_rowCount, count - 1);
        m_rowCount = count;
        endInsertRows();
    }

    emit layoutAboutToBeChanged({}, VerticalSortHint);
    const QModelIndexList indexes = persistentIndexList();
    changePersistentIndexList(indexes, followed(indexes, *rows));
    m_rows = std::move(rows);
    emit layoutChanged({}, VerticalSortHint);

    if (count < m_rowCount) {
        beginRemoveRows({}, count, m_rowCount - 1);
        m_rowCount = count;
        endRemoveRows();
    }
    emit rowsChanged();
}

/// Where the same jobs are among the new rows.
QModelIndexList JobModel::followed(const QModelIndexList &indexes, const JobRows &rows) const
{
    const auto successorOf = [&](const QModelIndex &old) {
        return jobAt(old.row()) ? rows.find(jobAt(old.row())->id) : nullptr;
    };
    // By their addresses, since reading every row's id would stall the window.
    QHash<const Job *, int> newRows;
    for (const QModelIndex &old : indexes)
        newRows.insert(successorOf(old), -1);
    for (int row = 0; row < rows.rows().size() && !newRows.isEmpty(); ++row) {
        if (const auto wanted = newRows.find(rows.rows()[row]); wanted != newRows.end())
            *wanted = row;
    }
    QModelIndexList moved;
    for (const QModelIndex &old : indexes)
        moved.append(index(newRows.value(successorOf(old)), old.column()));
    return moved;
}

int JobModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_rowCount;
}

int JobModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(jobColumnName.spellings.size());
}

QVariant JobModel::data(const QModelIndex &index, int role) const
{
    const Job *job = jobAt(index.row());
    if (!job)
        return {};
    const auto column = static_cast<Column>(index.column());
    switch (role) {
    case Qt::DisplayRole: return cellText(*job, column, m_now);
    case Qt::ToolTipRole:
        return column == Name || column == Place || column == Id ? plainToolTip(cellText(*job, column, m_now))
                                                                 : QVariant();
    case Qt::TextAlignmentRole: return headerData(index.column(), Qt::Horizontal, role);
    case StateRole: return static_cast<int>(job->state);
    default: return {};
    }
}

QVariant JobModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    const auto column = static_cast<Column>(section);
    if (orientation == Qt::Horizontal && role == Qt::TextAlignmentRole)
        return (Qt::AlignVCenter |
                ((column >= Cpus && column <= Limit) || column == Nodes ? Qt::AlignRight : Qt::AlignLeft))
            .toInt();
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return column == JobColumn::Partition && m_snapshot && saysQueue(*m_snapshot) ? tr("Queue") : displayName(column);
}

} // namespace slipway::ui
