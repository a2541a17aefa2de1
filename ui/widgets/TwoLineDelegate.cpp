#include "ui/widgets/TwoLineDelegate.h"

#include "ui/theme/Theme.h"

#include <QPainter>
#include <QWidget>

namespace slipway::ui {

void TwoLineDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
    QRect line = option.rect.adjusted(space::small, space::small - 1, -space::small, 0);
    QFont bold = option.font;
    bold.setWeight(QFont::DemiBold);
    painter->save();
    for (const int role : {int{Qt::DisplayRole}, detailRole}) {
        painter->setFont(role == detailRole ? option.font : bold);
        painter->setPen(role == detailRole ? colours().muted : colours().text);
        painter->drawText(line, Qt::TextSingleLine,
                          painter->fontMetrics().elidedText(index.data(role).toString(), Qt::ElideRight, line.width()));
        line.setTop(line.top() + option.fontMetrics.height());
    }
    painter->restore();
}

QSize TwoLineDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex & /*index*/) const
{
    return {0, 2 * (option.fontMetrics.height() + space::small) - 1};
}

} // namespace slipway::ui
