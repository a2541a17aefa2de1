#include "ui/widgets/Legend.h"

#include "ui/theme/Theme.h"

#include <QPainter>

namespace slipway::ui {
namespace {

constexpr int swatchSize = 16;
constexpr int swatchGap = 6;

} // namespace

Legend::Legend()
{
    QSizePolicy policy = sizePolicy();
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void Legend::setEntries(const QList<Entry> &entries)
{
    m_entries = entries;
    updateGeometry();
    update();
}

QSize Legend::sizeHint() const
{
    return {0, std::max(swatchSize + space::small, fontMetrics().height())};
}

int Legend::heightForWidth(int width) const
{
    return placesFor(width).value(m_entries.size() - 1).y() + sizeHint().height();
}

QList<QPoint> Legend::placesFor(int width) const
{
    QList<QPoint> places;
    QPoint next(space::tight, 0);
    for (const auto &[caption, paint] : m_entries) {
        const int own =
            (paint ? swatchSize + (caption.isEmpty() ? 2 : swatchGap) : 0) + fontMetrics().horizontalAdvance(caption);
        if (next.x() > space::tight && next.x() + own > width)
            next = {space::tight, next.y() + sizeHint().height()};
        places.append(next);
        next.rx() += own + (caption.isEmpty() ? 0 : paint ? space::large : space::small);
    }
    return places;
}

void Legend::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const QList<QPoint> places = placesFor(width());
    const QPoint top(0, std::max((height() - heightForWidth(width())) / 2, 0));
    for (qsizetype index = 0; const auto &[caption, paint] : std::as_const(m_entries)) {
        const QRect line(top + places[index++], QSize(width(), sizeHint().height()));
        if (paint)
            paint(painter, {line.left(), line.top() + (line.height() - swatchSize) / 2, swatchSize, swatchSize});
        painter.setPen(colours().muted);
        painter.drawText(line.adjusted(paint ? swatchSize + swatchGap : 0, 0, 0, 0), Qt::AlignVCenter, caption);
    }
}

} // namespace slipway::ui
