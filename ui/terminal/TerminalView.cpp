#include "ui/terminal/TerminalView.h"

#include "platform/ByteStream.h"
#include "ui/terminal/TerminalScreen.h"
#include "ui/theme/Theme.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace slipway::ui {
namespace {

// Dark in both themes, since programs choose their colours for that.
const QColor paper(0x0e, 0x12, 0x18);
const QColor ink(0xdd, 0xe3, 0xec);

std::pair<int, int> readingOrder(QPoint place)
{
    return {place.y(), place.x()};
}

} // namespace

TerminalView::TerminalView()
    : m_screen(new TerminalScreen(RemoteTerminal::firstSize))
    , m_font(fixedFont())
    , m_cell(QFontMetricsF(m_font).horizontalAdvance('M'), std::ceil(QFontMetricsF(m_font).height()))
{
    setObjectName("terminal");
    setAccessibleName(tr("Terminal"));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_InputMethodEnabled);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setCursor(Qt::IBeamCursor);
    verticalScrollBar()->setRange(0, 0);
    m_screen->setParent(this);
    connect(m_screen, &TerminalScreen::typed, this, &TerminalView::typed);
}

void TerminalView::receive(const QByteArray &bytes)
{
    // The scroll bar's value is the first row on view, so at 0 it follows the output.
    const int above = m_screen->rowsAbove();
    m_screen->receive(bytes);
    verticalScrollBar()->setMinimum(-m_screen->rowsAbove());
    const int scrolled = m_screen->rowsAbove() - above;
    if (verticalScrollBar()->value() < 0)
        verticalScrollBar()->setValue(verticalScrollBar()->value() - scrolled);
    m_anchor.ry() -= scrolled;
    m_reach.ry() -= scrolled;
    viewport()->update();
}

QString TerminalView::text() const
{
    return m_screen->text({0, -m_screen->rowsAbove()}, {m_screen->size().width(), m_screen->size().height() - 1});
}

bool TerminalView::event(QEvent *event)
{
    // All keys are the program's, except Ctrl and a digit, which is the keyboard's way to another page.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto *key = static_cast<QKeyEvent *>(event);
        event->setAccepted((key->modifiers() & ~Qt::ShiftModifier) != Qt::ControlModifier || key->key() < Qt::Key_1 ||
                           key->key() > Qt::Key_9);
        return true;
    }
    return QAbstractScrollArea::event(event);
}

void TerminalView::keyPressEvent(QKeyEvent *event)
{
    const QKeyCombination keys = event->keyCombination();
    if (keys == (Qt::CTRL | Qt::SHIFT | Qt::Key_C)) {
        QApplication::clipboard()->setText(selectedText());
    } else if (keys == (Qt::CTRL | Qt::SHIFT | Qt::Key_V) || keys == (Qt::SHIFT | Qt::Key_Insert)) {
        m_screen->paste(QApplication::clipboard()->text());
    } else if (keys == (Qt::CTRL | Qt::Key_Tab)) {
        QAbstractScrollArea::focusNextPrevChild(true); // Tab alone belongs to the shell.
    } else if (keys == (Qt::SHIFT | Qt::Key_PageUp) || keys == (Qt::SHIFT | Qt::Key_PageDown)) {
        verticalScrollBar()->triggerAction(event->key() == Qt::Key_PageUp ? QScrollBar::SliderPageStepSub
                                                                          : QScrollBar::SliderPageStepAdd);
    } else {
        m_screen->press(*event);
        if (!event->text().isEmpty()) {
            m_reach = m_anchor;
            verticalScrollBar()->setValue(0);
        }
    }
}

void TerminalView::inputMethodEvent(QInputMethodEvent *event)
{
    emit typed(event->commitString().toUtf8());
}

QPoint TerminalView::placeAt(QPointF position) const
{
    return {std::clamp(qRound((position.x() - space::tight) / m_cell.width()), 0, m_screen->size().width()),
            verticalScrollBar()->value() +
                static_cast<int>(std::floor((position.y() - space::tight) / m_cell.height()))};
}

std::pair<QPoint, QPoint> TerminalView::selection() const
{
    return readingOrder(m_anchor) < readingOrder(m_reach) ? std::pair(m_anchor, m_reach) : std::pair(m_reach, m_anchor);
}

QString TerminalView::selectedText() const
{
    return m_screen->text(selection().first, selection().second);
}

void TerminalView::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::MiddleButton)
        m_screen->paste(QApplication::clipboard()->text(QClipboard::Selection));
    m_anchor = m_reach = placeAt(event->position());
    viewport()->update();
}

void TerminalView::mouseMoveEvent(QMouseEvent *event)
{
    m_reach = placeAt(event->position());
    viewport()->update();
}

void TerminalView::mouseReleaseEvent(QMouseEvent * /*event*/)
{
    if (m_anchor != m_reach)
        QApplication::clipboard()->setText(selectedText(), QClipboard::Selection);
}

void TerminalView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), paper);
    painter.translate(space::tight, space::tight);
    const auto [first, end] = selection();
    const std::optional<QPoint> cursor = m_screen->cursor();
    for (int row = 0; row < m_screen->size().height(); ++row) {
        // From the right, so that a wide character is drawn over its second cell.
        for (int column = m_screen->size().width() - 1; column >= 0; --column) {
            const QPoint place(column, verticalScrollBar()->value() + row);
            const TerminalScreen::Cell cell = m_screen->cellAt(place);
            QColor front = cell.foreground.isValid() ? cell.foreground : ink;
            QColor back = cell.background.isValid() ? cell.background : paper;
            if (constexpr int darkest = 70; !cell.background.isValid() && qGray(front.rgb()) < darkest)
                front = blend(front, ink, 0.45);
            const bool isSelected =
                readingOrder(place) >= readingOrder(first) && readingOrder(place) < readingOrder(end);
            if ((cell.attributes.reverse != 0) != (isSelected || place == cursor))
                std::swap(front, back);
            const QRectF box(QPointF(column * m_cell.width(), row * m_cell.height()), m_cell);
            if (back != paper)
                painter.fillRect(box.toAlignedRect(), back);
            if (cell.text == u" " && cell.attributes.underline == 0)
                continue;
            m_font.setBold(cell.attributes.bold != 0);
            m_font.setItalic(cell.attributes.italic != 0);
            m_font.setUnderline(cell.attributes.underline != 0);
            painter.setFont(m_font);
            painter.setPen(front);
            painter.drawText(QPointF(box.left(), box.top() + painter.fontMetrics().ascent()), cell.text);
        }
    }
}

void TerminalView::resizeEvent(QResizeEvent * /*event*/)
{
    const QSize size(std::max(static_cast<int>((viewport()->width() - 2 * space::tight) / m_cell.width()), 20),
                     std::max(static_cast<int>((viewport()->height() - 2 * space::tight) / m_cell.height()), 4));
    m_screen->resize(size);
    verticalScrollBar()->setPageStep(size.height());
    receive({});
    emit resized(size);
}

} // namespace slipway::ui
