#include "ui/cluster/MapPicture.h"

#include "ui/theme/Theme.h"

#include <QPainter>

namespace slipway::ui {

QImage pictureOf(const QString &title, const QWidgetList &widgets)
{
    constexpr int sharpness = 2;
    static constexpr int tallestWidget = 8000;
    const auto heightOf = [](const QWidget *widget) {
        return std::min(widget->height(), tallestWidget) + space::tight;
    };
    const int titleHeight = 2 * widgets.first()->fontMetrics().height();
    QSize size(widgets.first()->width(), titleHeight);
    for (const QWidget *widget : widgets)
        size.rheight() += heightOf(widget);
    QImage image(size.grownBy({space::large, space::large, space::large, space::large}) * sharpness,
                 QImage::Format_RGB32);
    image.setDevicePixelRatio(sharpness);
    image.fill(colours().surface);

    QPainter painter(&image);
    QFont bold = widgets.first()->font();
    bold.setWeight(QFont::DemiBold);
    painter.setFont(bold);
    painter.setPen(colours().text);
    painter.drawText(QRect(space::large + space::tight, space::large, size.width(), titleHeight), title);
    for (QPoint place(space::large, space::large + titleHeight); QWidget * widget : widgets) {
        widget->render(&painter, place, QRect(0, 0, widget->width(), heightOf(widget)), QWidget::DrawChildren);
        place.ry() += heightOf(widget);
    }
    return image;
}

} // namespace slipway::ui
