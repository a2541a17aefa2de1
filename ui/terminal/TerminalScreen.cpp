#include "ui/terminal/TerminalScreen.h"

#include <QKeyEvent>

namespace slipway::ui {
namespace {

constexpr std::size_t maxRowsAbove = 5000;

VTermKey specialKey(int key)
{
    static const QHash<int, VTermKey> keys{{Qt::Key_Return, VTERM_KEY_ENTER},
                                           {Qt::Key_Enter, VTERM_KEY_ENTER},
                                           {Qt::Key_Tab, VTERM_KEY_TAB},
                                           {Qt::Key_Backtab, VTERM_KEY_TAB},
                                           {Qt::Key_Backspace, VTERM_KEY_BACKSPACE},
                                           {Qt::Key_Escape, VTERM_KEY_ESCAPE},
                                           {Qt::Key_Up, VTERM_KEY_UP},
                                           {Qt::Key_Down, VTERM_KEY_DOWN},
                                           {Qt::Key_Left, VTERM_KEY_LEFT},
                                           {Qt::Key_Right, VTERM_KEY_RIGHT},
                                           {Qt::Key_Insert, VTERM_KEY_INS},
                                           {Qt::Key_Delete, VTERM_KEY_DEL},
                                           {Qt::Key_Home, VTERM_KEY_HOME},
                                           {Qt::Key_End, VTERM_KEY_END},
                                           {Qt::Key_PageUp, VTERM_KEY_PAGEUP},
                                           {Qt::Key_PageDown, VTERM_KEY_PAGEDOWN}};
    if (key >= Qt::Key_F1 && key <= Qt::Key_F12)
        return static_cast<VTermKey>(VTERM_KEY_FUNCTION(key - Qt::Key_F1 + 1));
    return keys.value(key, VTERM_KEY_NONE);
}

} // namespace

TerminalScreen::TerminalScreen(QSize size)
    : m_terminal(vterm_new(size.height(), size.width()), vterm_free)
    , m_screen(vterm_obtain_screen(m_terminal.get()))
    , m_size(size)
{
    static const VTermScreenCallbacks callbacks{.settermprop =
                                                    [](VTermProp property, VTermValue *value, void *self) {
                                                        if (property == VTERM_PROP_CURSORVISIBLE)
                                                            static_cast<TerminalScreen *>(self)->m_showsCursor =
                                                                value->boolean != 0;
                                                        return 1;
                                                    },
                                                .sb_pushline =
                                                    [](int columns, const VTermScreenCell *cells, void *self) {
                                                        auto &above = static_cast<TerminalScreen *>(self)->m_above;
                                                        above.emplace_back(cells, cells + columns);
                                                        if (above.size() > maxRowsAbove)
                                                            above.pop_front();
                                                        return 1;
                                                    }};
    vterm_set_utf8(m_terminal.get(), 1);
    vterm_output_set_callback(
        m_terminal.get(),
        [](const char *bytes, size_t count, void *self) {
            emit static_cast<TerminalScreen *>(self)->typed(QByteArray(bytes, static_cast<qsizetype>(count)));
        },
        this);
    vterm_screen_set_callbacks(m_screen, &callbacks, this);
    vterm_screen_enable_altscreen(m_screen, 1);
    vterm_screen_reset(m_screen, 1);
}

void TerminalScreen::receive(const QByteArray &bytes)
{
    vterm_input_write(m_terminal.get(), bytes.constData(), bytes.size());
}

void TerminalScreen::press(const QKeyEvent &event)
{
    const auto has = [&event](Qt::KeyboardModifier modifier, VTermModifier own) {
        return event.modifiers().testFlag(modifier) ? own : VTERM_MOD_NONE;
    };
    const int alt = has(Qt::AltModifier, VTERM_MOD_ALT);
    const int control = has(Qt::ControlModifier, VTERM_MOD_CTRL);
    if (const VTermKey key = specialKey(event.key()); key != VTERM_KEY_NONE) {
        // With Shift these two would become sequences that shells print instead of obeying.
        const int shift =
            key == VTERM_KEY_ENTER || key == VTERM_KEY_BACKSPACE ? 0 : has(Qt::ShiftModifier, VTERM_MOD_SHIFT);
        vterm_keyboard_key(m_terminal.get(), key, static_cast<VTermModifier>(alt | control | shift));
        return;
    }
    const bool isControlCode = control != 0 && event.key() >= Qt::Key_At && event.key() <= Qt::Key_Underscore;
    const QByteArray bytes =
        isControlCode ? QByteArray(1, static_cast<char>(event.key() - Qt::Key_At)) : event.text().toUtf8();
    if (!bytes.isEmpty())
        emit typed(alt != 0 ? '\x1b' + bytes : bytes);
}

void TerminalScreen::paste(const QString &text)
{
    // An escape could end the paste early, and have the rest run as if it were typed.
    vterm_keyboard_start_paste(m_terminal.get());
    emit typed(QString(text).remove(QChar(0x1b)).replace("\r\n", "\r").replace('\n', '\r').toUtf8());
    vterm_keyboard_end_paste(m_terminal.get());
}

void TerminalScreen::resize(QSize size)
{
    m_size = size;
    vterm_set_size(m_terminal.get(), size.height(), size.width());
}

TerminalScreen::Cell TerminalScreen::cellAt(QPoint place) const
{
    VTermScreenCell cell{};
    if (place.y() < -rowsAbove())
        return {" "};
    if (place.y() < 0) {
        const std::vector<VTermScreenCell> &row = m_above[rowsAbove() + place.y()];
        if (place.x() >= std::ssize(row))
            return {" "};
        cell = row[place.x()];
    } else if (vterm_screen_get_cell(m_screen, {place.y(), place.x()}, &cell) == 0) {
        return {" "};
    }
    const auto colourOf = [this](VTermColor colour) {
        if ((colour.type & VTERM_COLOR_DEFAULT_MASK) != 0)
            return QColor();
        vterm_screen_convert_color_to_rgb(m_screen, &colour);
        return QColor(colour.rgb.red, colour.rgb.green, colour.rgb.blue);
    };
    QString text = cell.chars[0] == 0 ? " " : "";
    for (const uint32_t character : cell.chars) {
        if (character == 0 || character > QChar::LastValidCodePoint)
            break;
        text += QStringView(QChar::fromUcs4(character));
    }
    return {text, colourOf(cell.fg), colourOf(cell.bg), cell.attrs};
}

std::optional<QPoint> TerminalScreen::cursor() const
{
    VTermPos position{};
    vterm_state_get_cursorpos(vterm_obtain_state(m_terminal.get()), &position);
    return m_showsCursor ? std::optional(QPoint(position.col, position.row)) : std::nullopt;
}

QString TerminalScreen::text(QPoint from, QPoint to) const
{
    QStringList lines;
    for (int row = from.y(); row <= to.y(); ++row) {
        QString &line = lines.emplaceBack();
        for (int column = row == from.y() ? from.x() : 0; column < (row == to.y() ? to.x() : m_size.width()); ++column)
            line += cellAt({column, row}).text;
        while (line.endsWith(' '))
            line.chop(1);
    }
    return lines.join('\n');
}

} // namespace slipway::ui
