#pragma once

#include "core/Snapshot.h"

#include <QAbstractTableModel>

namespace slipway::ui {

/// A snapshot's jobs, filtered and sorted. It is never reset, so a view keeps its selection and scroll position.
class JobModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { Id, Name, User, State, PartitionName, Cpus, Memory, Gpus, Elapsed, Limit, Place, ColumnCount };
    enum Role { StateRole = Qt::UserRole };

    using QAbstractTableModel::QAbstractTableModel;

    /// May be null.
    void setSnapshot(SnapshotPtr snapshot);
    /// The text is looked for in ids, names, users, partitions, states and places.
    void setFilter(bool onlyOwn, const QString &text);
    /// Running jobs' times count up to this between snapshots.
    void setNow(Instant now);

    /// Null for a row that does not exist. Valid until the next snapshot.
    [[nodiscard]] const Job *jobAt(int row) const;
    /// The row of the job, or else of a task of that array, or else -1.
    [[nodiscard]] int rowOf(const QString &jobId) const;

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    void rebuild(SnapshotPtr snapshot);
    [[nodiscard]] QList<const Job *> chooseRows(const Snapshot &snapshot) const;
    [[nodiscard]] bool isBefore(const Job &left, const Job &right) const;
    [[nodiscard]] QString text(const Job &job, Column column) const;

    SnapshotPtr m_snapshot;
    QList<const Job *> m_rows;
    int m_rowCount = 0; ///< Differs from the size of m_rows only during rebuild().
    Instant m_now;
    bool m_onlyOwn = true;
    QString m_filter;
    Column m_sortColumn = Id;
    Qt::SortOrder m_sortOrder = Qt::DescendingOrder;
};

} // namespace slipway::ui
