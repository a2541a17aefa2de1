#pragma once

#include "async/LatestWork.h"
#include "monitor/JobRows.h"

#include <QAbstractTableModel>

namespace slipway::ui {

/// A snapshot's jobs, filtered and sorted. It is never reset, so a view keeps its selection and scroll position.
/// The rows of a long queue are made on another thread, and arrive a moment later; the newest request wins.
class JobModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    using Column = JobColumn;
    using enum JobColumn;
    enum Role { StateRole = Qt::UserRole };

    using QAbstractTableModel::QAbstractTableModel;

    /// May be null.
    void setSnapshot(SnapshotPtr snapshot);
    void setFilter(bool onlyOwn, const QString &text);
    /// Running jobs' times count up to this between snapshots.
    void setNow(Instant now);

    [[nodiscard]] const std::shared_ptr<const JobRows> &rows() const { return m_rows; }
    /// Null for a row that does not exist. Valid until rowsChanged().
    [[nodiscard]] const Job *jobAt(int row) const;
    /// The row of the job, or of the array that it is a task of, or else -1.
    [[nodiscard]] int rowOf(const QString &jobId) const;

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

signals:
    void rowsChanged();

private:
    void request();
    void take(std::shared_ptr<const JobRows> rows);
    [[nodiscard]] QModelIndexList followed(const QModelIndexList &indexes, const JobRows &rows) const;

    SnapshotPtr m_snapshot;
    JobQuery m_query;
    std::shared_ptr<const JobRows> m_rows = std::make_shared<const JobRows>();
    int m_rowCount = 0; ///< Differs from the number of rows only during take().
    Instant m_now;
    LatestWork m_work;
};

} // namespace slipway::ui
