#pragma once

#include <QWidget>

#include <functional>

namespace slipway::ui {

/// Swatches, on as many lines as they need, each drawn by the same code as the cells that it explains.
class Legend : public QWidget
{
    Q_OBJECT

public:
    struct Entry
    {
        QString caption; ///< Without one, the next swatch follows at once, as in a ramp.
        std::function<void(QPainter &, const QRect &)> paint; ///< May be empty.
    };

    Legend();

    void setEntries(const QList<Entry> &entries);
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    [[nodiscard]] QList<QPoint> placesFor(int width) const;

    QList<Entry> m_entries;
};

} // namespace slipway::ui
