#pragma once

#include "ui/widgets/WidgetFactory.h"

namespace slipway::ui {

/// A row that goes on below where it is too narrow, as a tool bar must in a small window.
class WrappingRow : public QHBoxLayout
{
public:
    [[nodiscard]] QSize sizeHint() const override { return {QHBoxLayout::sizeHint().width(), height()}; }
    [[nodiscard]] QSize minimumSize() const override;
    [[nodiscard]] QSize maximumSize() const override { return {QHBoxLayout::maximumSize().width(), height()}; }
    [[nodiscard]] bool hasHeightForWidth() const override { return false; }
    void setGeometry(const QRect &rect) override;

private:
    [[nodiscard]] int lineHeight() const { return QHBoxLayout::sizeHint().height(); }
    [[nodiscard]] int height() const { return m_lines * (lineHeight() + spacing()) - spacing(); }

    int m_lines = 1;
};

template <typename... Items>
QHBoxLayout *wrappingRow(int spacing, Items... items)
{
    return boxOf<WrappingRow>(spacing, items...);
}

} // namespace slipway::ui
