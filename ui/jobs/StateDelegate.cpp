#include "ui/jobs/StateDelegate.h"

#include "ui/jobs/JobModel.h"
#include "ui/theme/Theme.h"

#include <QPainter>

namespace slipway::ui {

void StateDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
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

void StateDelegate::initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const
{
    QStyledItemDelegate::initStyleOption(option, index);
    option->text.clear();
}

} // namespace slipway::ui
