#include "ui/widgets/WrappingRow.h"

namespace slipway::ui {

QSize WrappingRow::minimumSize() const
{
    int widest = 0;
    for (int index = 0; index < count(); ++index)
        widest = std::max(widest, itemAt(index)->minimumSize().width());
    return {widest, height()};
}

void WrappingRow::setGeometry(const QRect &rect)
{
    QHBoxLayout::setGeometry(rect);
    int lines = 1;
    for (int index = 0, left = 0; rect.width() < QHBoxLayout::minimumSize().width() && index < count(); ++index) {
        QLayoutItem *item = itemAt(index);
        if (item->isEmpty())
            continue;
        const int width = item->minimumSize().width();
        if (left > 0 && left + width > rect.width()) {
            left = 0;
            ++lines;
        }
        const int room = std::min(item->sizeHint().width(), rect.width() - left);
        item->setGeometry(
            {rect.left() + left, rect.top() + (lines - 1) * (lineHeight() + spacing()), room, lineHeight()});
        left += room + spacing();
    }
    // The layouts above are in the middle of their own work.
    if (std::exchange(m_lines, lines) != lines)
        QMetaObject::invokeMethod(
            this,
            [this] {
                invalidate();
                update();
            },
            Qt::QueuedConnection);
}

} // namespace slipway::ui
