#include "ui/widgets/PageScroller.h"

#include <QEvent>
#include <QScrollBar>

namespace slipway::ui {

PageScroller::PageScroller()
{
    setObjectName("pageScroller");
    setFocusPolicy(Qt::NoFocus);
}

/// QScrollArea's own resizing would give a page with wrapped text its preferred height, and so scroll on any laptop.
void PageScroller::fit()
{
    if (!widget())
        return;
    const QSize least = widget()->minimumSizeHint();
    QSize room = contentsRect().size();
    if (least.height() > room.height())
        room.rwidth() -= verticalScrollBar()->sizeHint().width();
    if (least.width() > room.width())
        room.rheight() -= horizontalScrollBar()->sizeHint().height();
    widget()->resize(room.expandedTo(least));
}

void PageScroller::resizeEvent(QResizeEvent *event)
{
    fit();
    QScrollArea::resizeEvent(event);
}

bool PageScroller::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Show)
        fit();
    return QScrollArea::viewportEvent(event);
}

} // namespace slipway::ui
