#include "ui/widgets/TaskGrid.h"

#include "ui/theme/Theme.h"

#include <QPainter>

namespace slipway::ui {

TaskGrid::TaskGrid()
{
    setObjectName("tasks");
    setAccessibleName(tr("The array's tasks"));
}

void TaskGrid::setTasks(const QList<Job> &tasks)
{
    constexpr qsizetype maxCells = 100'000;
    const QString array = tasks.isEmpty() ? QString() : tasks.first().arrayId().toString();
    const bool isSame = std::exchange(m_array, array) == array && cursorCell() >= 0;
    const int previous = m_tasks.value(cursorCell()).index;
    m_tasks.clear();
    for (const Job &job : tasks) {
        for (const int index : job.taskIndices()) {
            if (m_tasks.size() < maxCells)
                m_tasks.append({index, job.state, job.id});
        }
    }
    std::ranges::stable_sort(m_tasks, {}, &Task::index);
    setGroups(m_tasks.isEmpty() ? QList<Group>() : QList<Group>{{{}, {}, m_tasks.size()}});
    const auto interest = [&](const Task &task) {
        return std::tuple(isSame && task.index == previous, hasFailed(task.state), holdsNodes(task.state));
    };
    setCursorCell(std::ranges::max_element(m_tasks, {}, interest) - m_tasks.begin());
}

void TaskGrid::selectTask(const QString &jobId)
{
    const auto isIt = [&jobId](const Task &task) {
        return task.jobId == jobId || JobId(task.jobId).ofTask(QString::number(task.index)) == jobId;
    };
    choose(std::ranges::find_if(m_tasks, isIt) - m_tasks.begin());
}

QString TaskGrid::selectedJob() const
{
    return m_tasks.value(cursorCell()).jobId;
}

QString TaskGrid::selectedTask() const
{
    const Task task = m_tasks.value(cursorCell());
    return task.jobId.isEmpty() ? QString() : JobId(task.jobId).ofTask(QString::number(task.index));
}

QSize TaskGrid::cellSize() const
{
    constexpr qsizetype maxNumbered = 100;
    if (m_tasks.size() > maxNumbered && zoom() < 2)
        return {zoomed(10), zoomed(10)};
    const int last = m_tasks.isEmpty() ? 0 : m_tasks.last().index;
    return {std::max(fontMetrics().horizontalAdvance(QString::number(last) + "××") + space::tight, 32),
            fontMetrics().height() + space::small};
}

void TaskGrid::paintCell(QPainter &painter, const QRect &rect, qsizetype cell) const
{
    const Task &task = m_tasks[cell];
    const bool isNumbered = rect.width() > rect.height();
    const bool isSolid = holdsNodes(task.state) || hasFailed(task.state);
    const QColor colour = isWaiting(task.state) ? colours().muted : colourOf(task.state);
    fillCell(painter, rect,
             blend(colours().surface, colour, isSolid ? 1 : 0.15 + (isNumbered || isWaiting(task.state) ? 0 : 0.3)));
    painter.setPen(isSolid ? colours().surface : colours().text);
    // The mark tells the state where colour cannot.
    const QMap<JobState, QString> marks{
        {JobState::Running, "▸"}, {JobState::Completed, "✓"}, {JobState::Cancelled, "–"}};
    const QString mark = hasFailed(task.state) ? "×" : marks.value(task.state);
    if (isNumbered)
        painter.drawText(rect, Qt::AlignCenter, mark + QString::number(task.index));
    else if (hasFailed(task.state))
        painter.drawLines(
            QList<QLine>{QLine(rect.topLeft(), rect.bottomRight()), QLine(rect.bottomLeft(), rect.topRight())});
}

QString TaskGrid::describe(qsizetype cell) const
{
    return tr("Task %1: %2").arg(m_tasks[cell].index).arg(displayName(m_tasks[cell].state));
}

} // namespace slipway::ui
