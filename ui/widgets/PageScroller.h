#pragma once

#include <QScrollArea>

namespace slipway::ui {

/// Gives a page all of its own room, and scrolls only where that is less than the page's least. So no page makes the
/// window larger than a small screen.
class PageScroller : public QScrollArea
{
public:
    PageScroller();

protected:
    void resizeEvent(QResizeEvent *event) override;
    bool viewportEvent(QEvent *event) override;

private:
    void fit();
};

} // namespace slipway::ui
