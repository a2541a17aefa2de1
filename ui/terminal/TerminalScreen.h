#pragma once

#include <QColor>
#include <QObject>
#include <QSize>

#include <vterm.h>

#include <deque>

class QKeyEvent;

namespace slipway::ui {

/// What a terminal shows, by libvterm. Rows above the screen have negative numbers.
class TerminalScreen : public QObject
{
    Q_OBJECT

public:
    struct Cell
    {
        QString text;      ///< Empty for the second half of a wide character.
        QColor foreground; ///< Both are invalid for the default.
        QColor background;
        VTermScreenCellAttrs attributes{};
    };

    explicit TerminalScreen(QSize size);

    void receive(const QByteArray &bytes);
    void press(const QKeyEvent &event);
    void paste(const QString &text);
    void resize(QSize size);

    [[nodiscard]] QSize size() const { return m_size; }
    [[nodiscard]] int rowsAbove() const { return static_cast<int>(m_above.size()); }
    [[nodiscard]] Cell cellAt(QPoint place) const;
    /// Empty while it is hidden.
    [[nodiscard]] std::optional<QPoint> cursor() const;
    /// In reading order, from the first place up to the second.
    [[nodiscard]] QString text(QPoint from, QPoint to) const;

signals:
    /// For the program.
    void typed(const QByteArray &bytes);

private:
    std::unique_ptr<VTerm, decltype(&vterm_free)> m_terminal;
    VTermScreen *m_screen;
    QSize m_size;
    std::deque<std::vector<VTermScreenCell>> m_above;
    bool m_showsCursor = true;
};

} // namespace slipway::ui
