#pragma once

#include "core/Snapshot.h"

#include <QHash>

#include <deque>

namespace slipway {

enum class JobColumn {
    Id,
    Name,
    User,
    State,
    Partition,
    Cpus,
    Memory,
    Gpus,
    Elapsed,
    Limit,
    Account,
    Nodes,
    Submitted,
    Started,
    Place
};
inline constexpr Names<JobColumn, 15> jobColumnName{{"id", "name", "user", "state", "partition", "cpus", "memory",
                                                     "gpus", "elapsed", "limit", "account", "nodes", "submitted",
                                                     "started", "place"}};

QString displayName(JobColumn column);
/// For people.
QString cellText(const Job &job, JobColumn column, Instant now);

/// An array as one job, with the state that most needs the user's eye and one task's resources. It needs a task.
Job arrayOfTasks(const QList<const Job *> &tasks);

struct JobQuery
{
    bool onlyOwn = true;
    QString filter; ///< Looked for in ids, names, users, partitions, states and places.
    JobColumn sortColumn = JobColumn::Id;
    Qt::SortOrder sortOrder = Qt::DescendingOrder;
};

/// A snapshot's jobs, filtered and sorted, with one row for each array. It never changes, so any thread may make it.
class JobRows
{
public:
    JobRows() = default;
    /// The snapshot may be null. Earlier rows of the same jobs save half of the work.
    JobRows(const SnapshotPtr &snapshot, const JobQuery &query, const JobRows *earlier = nullptr);
    Q_DISABLE_COPY_MOVE(JobRows)

    /// An array's row is a job made up of its tasks, with the array's id.
    [[nodiscard]] const QList<const Job *> &rows() const { return m_rows; }
    /// The job or the array, also if the filter leaves it out. Null if there is none.
    [[nodiscard]] const Job *find(const QString &id) const;
    /// Empty unless the row is an array.
    [[nodiscard]] QList<const Job *> tasksOf(const Job &row) const
    {
        return m_all->tasks.value(JobId(row.id).number());
    }

    /// With a row for each task, in the rows' order. Times are ISO 8601 with their zone, and amounts are plain numbers.
    [[nodiscard]] QByteArray csv() const;

private:
    /// What neither the filter nor the order changes.
    struct Listing
    {
        SnapshotPtr snapshot;
        bool onlyOwn = true;
        QHash<QStringView, QList<const Job *>> tasks;
        std::deque<Job> arrays;
        QList<const Job *> rows; ///< The highest id first.
    };

    static std::shared_ptr<const Listing> list(SnapshotPtr snapshot, bool onlyOwn);
    void keepMatching(const QString &filter);
    void sort(JobColumn column, Qt::SortOrder order);

    std::shared_ptr<const Listing> m_all = std::make_shared<const Listing>();
    QList<const Job *> m_rows;
};

} // namespace slipway
