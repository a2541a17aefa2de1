#include "ui/widgets/Legend.h"

#include "ui/theme/Theme.h"

#include <QPainter>

namespace slipway::ui {
namespace {

constexpr int swatchSize = 16;

} // namespace

void Legend::setEntries(const QList<Entry> &entries)
{
    m_entries = entries;
    update();
}

QSize Legend::sizeHint() const
{
    return {0, std::max(swatchSize + space::small, fontMetrics().height())};
}

void Legend::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    int x = space::tight;
    for (const auto &[caption, paint] : std::as_const(m_entries)) {
        if (paint) {
            paint(painter, {x, (height() - swatchSize) / 2, swatchSize, swatchSize});
            x += swatchSize + (caption.isEmpty() ? 2 : space::tight + 2);
        }
        painter.setPen(colours().muted);
        painter.drawText(rect().adjusted(x, 0, 0, 0), Qt::AlignVCenter, caption);
        if (!caption.isEmpty())
            x += fontMetrics().horizontalAdvance(caption) + (paint ? space::large : space::small);
    }
}

} // namespace slipway::ui
