#pragma once

#include <QAbstractScrollArea>

namespace slipway::ui {

class TerminalScreen;

/// A terminal with scrollback. Drag to select; Ctrl+Shift+C and V copy and paste.
class TerminalView : public QAbstractScrollArea
{
    Q_OBJECT

public:
    TerminalView();

    void receive(const QByteArray &bytes);
    /// With the rows above the screen.
    [[nodiscard]] QString text() const;

signals:
    void typed(const QByteArray &bytes);
    /// In columns and rows.
    void resized(QSize size);

protected:
    bool event(QEvent *event) override;
    bool focusNextPrevChild(bool /*next*/) override { return false; }
    void keyPressEvent(QKeyEvent *event) override;
    void inputMethodEvent(QInputMethodEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    [[nodiscard]] QPoint placeAt(QPointF position) const;
    [[nodiscard]] std::pair<QPoint, QPoint> selection() const;
    [[nodiscard]] QString selectedText() const;

    TerminalScreen *m_screen;
    QFont m_font;
    QSizeF m_cell;
    QPoint m_anchor;
    QPoint m_reach; ///< The other end of the selection.
};

} // namespace slipway::ui
