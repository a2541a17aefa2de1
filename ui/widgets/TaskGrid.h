#pragma once

#include "core/Job.h"
#include "ui/widgets/CellGrid.h"

namespace slipway::ui {

/// An array's tasks, a cell for each, by their state.
class TaskGrid : public CellGrid
{
    Q_OBJECT

public:
    TaskGrid();

    /// Keeps the cursor on its task if the array is the same. Otherwise it goes to the first that failed or runs.
    void setTasks(const QList<Job> &tasks);
    void selectTask(const QString &jobId);
    /// The id of the job that the task under the cursor is, or is waiting in.
    [[nodiscard]] QString selectedJob() const;
    /// The id of that one task. Empty if there is none.
    [[nodiscard]] QString selectedTask() const;

protected:
    [[nodiscard]] QSize cellSize() const override;
    void paintCell(QPainter &painter, const QRect &rect, qsizetype cell) const override;
    [[nodiscard]] QString describe(qsizetype cell) const override;

private:
    struct Task
    {
        int index = 0;
        JobState state = JobState::Unknown;
        QString jobId;
    };

    QString m_array;
    QList<Task> m_tasks;
};

} // namespace slipway::ui
