#include "ui/jobs/JobTable.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/WidgetFactory.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace slipway::ui {
namespace {

/// Draws a job's state as a tinted pill with its name.
class StateDelegate final : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        const QColor colour = colourOf(static_cast<JobState>(index.data(JobModel::StateRole).toInt()));
        const QString name = index.data().toString();
        QRectF pill(0, 0, option.fontMetrics.horizontalAdvance(name) + 2 * space::small,
                    option.fontMetrics.height() + space::tight);
        pill.moveCenter(QRectF(option.rect).center());
        pill.moveLeft(option.rect.left() + space::small);

        painter->save();
        painter->setClipRect(option.rect);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(blend(colours().surface, colour, 0.16));
        painter->drawRoundedRect(pill, pill.height() / 2, pill.height() / 2);
        painter->setPen(colour);
        painter->drawText(pill, Qt::AlignCenter, name);
        painter->restore();
    }

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->text.clear();
    }
};

} // namespace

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
