#pragma once

#include <QWidget>

namespace slipway::ui {

class HeatmapLegend : public QWidget
{
    Q_OBJECT

public:
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace slipway::ui
