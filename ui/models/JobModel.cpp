#include "ui/models/JobModel.h"

#include "core/Units.h"
#include "ui/widgets/Basics.h"

namespace slipway::ui {
namespace {

QString placeOf(const Job &job)
{
    return isWaiting(job.state) || job.hostList.isEmpty() ? job.reason : job.hostList;
}

/// By the numbers in them, so that 9 comes before 10 and 12_2 before 12_10.
bool isIdBefore(QStringView left, QStringView right)
{
    const auto parts = [](QStringView id) {
        const QStringView job = id.left(id.indexOf(u'_'));
        return std::tuple(job.size(), job, id.size(), id);
    };
    return parts(left) < parts(right);
}

bool isNumeric(int column)
{
    return column >= JobModel::Cpus && column <= JobModel::Limit;
}

} // namespace

void JobModel::setSnapshot(SnapshotPtr snapshot)
{
    if (snapshot)
        m_now = snapshot->time;
    rebuild(std::move(snapshot));
}

void JobModel::setFilter(bool onlyOwn, const QString &text)
{
    m_onlyOwn = onlyOwn;
    m_filter = text.trimmed();
    rebuild(m_snapshot);
}

void JobModel::setNow(Instant now)
{
    if (std::exchange(m_now, now) != now && m_rowCount > 0)
        emit dataChanged(index(0, Elapsed), index(m_rowCount - 1, Elapsed), {Qt::DisplayRole});
}

void JobModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = static_cast<Column>(std::clamp<int>(column, Id, Place));
    m_sortOrder = order;
    rebuild(m_snapshot);
}

const Job *JobModel::jobAt(int row) const
{
    return m_rows.value(row);
}

int JobModel::rowOf(const QString &jobId) const
{
    const auto found = std::ranges::find_if(m_rows, [&jobId](const Job *job) { return job->belongsTo(jobId); });
    return found == m_rows.end() ? -1 : static_cast<int>(found - m_rows.begin());
}

/// Rows are added and removed at the end; between the two, one change of layout moves every job to its new row.
void JobModel::rebuild(SnapshotPtr snapshot)
{
    QList<const Job *> rows = snapshot ? chooseRows(*snapshot) : QList<const Job *>();
    const int count = static_cast<int>(rows.size());
    if (count > m_rowCount) {
        beginInsertRows({}, m_rowCount, count - 1);
        m_rowCount = count;
        endInsertRows();
    }

    emit layoutAboutToBeChanged();
    const QModelIndexList followed = persistentIndexList();
    QHash<QStringView, int> newRows;
    for (const QModelIndex &old : followed) {
        if (const Job *job = jobAt(old.row()))
            newRows.insert(job->id, -1);
    }
    for (int row = 0; row < count && !newRows.isEmpty(); ++row) {
        if (const auto wanted = newRows.find(rows[row]->id); wanted != newRows.end())
            *wanted = row;
    }
    QModelIndexList moved;
    for (const QModelIndex &old : followed)
        moved.append(jobAt(old.row()) ? index(newRows.value(jobAt(old.row())->id), old.column()) : QModelIndex());
    changePersistentIndexList(followed, moved);
    m_rows = std::move(rows);
    m_snapshot = std::move(snapshot);
    emit layoutChanged();

    if (count < m_rowCount) {
        beginRemoveRows({}, count, m_rowCount - 1);
        m_rowCount = count;
        endRemoveRows();
    }
}

QList<const Job *> JobModel::chooseRows(const Snapshot &snapshot) const
{
    const auto matches = [this](const QString &field) { return field.contains(m_filter, Qt::CaseInsensitive); };
    QList<const Job *> rows;
    for (const Job &job : snapshot.jobs) {
        if (m_onlyOwn && !snapshot.user.isEmpty() && job.user != snapshot.user)
            continue;
        if (matches(job.id) || matches(job.name) || matches(job.user) || matches(job.partition) ||
            matches(placeOf(job)) || matches(displayName(job.state)))
            rows.append(&job);
    }
    std::ranges::stable_sort(rows, [this](const Job *left, const Job *right) {
        return m_sortOrder == Qt::AscendingOrder ? isBefore(*left, *right) : isBefore(*right, *left);
    });
    return rows;
}

bool JobModel::isBefore(const Job &left, const Job &right) const
{
    switch (m_sortColumn) {
    case Id: return isIdBefore(left.id, right.id);
    case State: return left.state < right.state;
    case Cpus: return left.cpus < right.cpus;
    case Memory: return left.memoryMiB < right.memoryMiB;
    case Gpus: return left.gpus < right.gpus;
    case Elapsed: return left.elapsed(m_now) < right.elapsed(m_now);
    case Limit: return left.timeLimit < right.timeLimit;
    default: return text(left, m_sortColumn).compare(text(right, m_sortColumn), Qt::CaseInsensitive) < 0;
    }
}

QString JobModel::text(const Job &job, Column column) const
{
    const auto shown = [](const auto &value, auto format) { return value ? format(*value) : QString(); };
    const auto count = [](int number) { return number > 0 ? QString::number(number) : QString(); };
    switch (column) {
    case Id: return job.id;
    case Name: return job.name;
    case User: return job.user;
    case State: return displayName(job.state);
    case PartitionName: return job.partition;
    case Cpus: return shown(job.cpus, count);
    case Memory: return shown(job.memoryMiB, displayMemory);
    case Gpus: return shown(job.gpus, count);
    case Elapsed: return shown(job.elapsed(m_now), displayDuration);
    case Limit: return shown(job.timeLimit, displayDuration);
    default: return placeOf(job);
    }
}

int JobModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_rowCount;
}

int JobModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant JobModel::data(const QModelIndex &index, int role) const
{
    const Job *job = jobAt(index.row());
    if (!job)
        return {};
    const auto column = static_cast<Column>(index.column());
    switch (role) {
    case Qt::DisplayRole: return text(*job, column);
    case Qt::ToolTipRole:
        return column == Name || column == Place || column == Id ? plainToolTip(text(*job, column)) : QVariant();
    case Qt::TextAlignmentRole: return headerData(column, Qt::Horizontal, role);
    case StateRole: return static_cast<int>(job->state);
    default: return {};
    }
}

QVariant JobModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::TextAlignmentRole)
        return (Qt::AlignVCenter | (isNumeric(section) ? Qt::AlignRight : Qt::AlignLeft)).toInt();
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("ID"),     tr("Name"), tr("User"),    tr("State"), tr("Partition"),      tr("Cores"),
                       tr("Memory"), tr("GPUs"), tr("Elapsed"), tr("Limit"), tr("Nodes or reason")}
        .value(section);
}

} // namespace slipway::ui
