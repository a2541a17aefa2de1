#include "ui/widgets/ScriptEditor.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/ScriptHighlighter.h"
#include "ui/widgets/WidgetFactory.h"

#include <QMimeData>
#include <QPainter>
#include <QTextBlock>

namespace slipway::ui {
namespace {

QColor colourOf(Severity severity)
{
    return std::array{colours().bad, colours().warning, colours().accent}.at(static_cast<std::size_t>(severity));
}

} // namespace

void paintSeverity(QPainter &painter, const QRect &square, Severity severity)
{
    const QRectF box = QRectF(square).adjusted(1, 1, -1, -1);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colourOf(severity));
    if (severity == Severity::Warning)
        painter.drawPolygon(QPolygonF({{box.center().x(), box.top()}, box.bottomRight(), box.bottomLeft()}));
    else
        painter.drawRoundedRect(box, severity == Severity::Error ? 25 : 100, severity == Severity::Error ? 25 : 100,
                                Qt::RelativeSize);
    QFont font = painter.font();
    font.setPixelSize(square.height() * 2 / 3);
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(colours().surface);
    painter.drawText(box.translated(0, severity == Severity::Warning ? 1.5 : 0), Qt::AlignCenter,
                     QStringList{"×", "!", "i"}.at(static_cast<qsizetype>(severity)));
    painter.restore();
}

ScriptEditor::ScriptEditor()
    : m_margin(new QWidget(this))
{
    setFont(fixedFont());
    setLineWrapMode(NoWrap);
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(' '));
    setTabChangesFocus(true);
    new ScriptHighlighter(document());
    paintWith(m_margin, [this](QPainter &painter) { paintMargin(painter); });
    setToolTips(m_margin, [this](QPoint place) { return messagesAt(place.y()); });
    connect(this, &QPlainTextEdit::blockCountChanged, this, &ScriptEditor::placeMargin);
    connect(this, &QPlainTextEdit::updateRequest, m_margin, qOverload<>(&QWidget::update));
}

QString ScriptEditor::script() const
{
    return document()->toRawText().replace(QChar::ParagraphSeparator, '\n');
}

void ScriptEditor::setScript(const QString &text)
{
    const QString old = script();
    if (old == text)
        return;
    const auto sameStart = static_cast<int>(std::ranges::mismatch(old, text).in1 - old.begin());
    const auto sameEnd = static_cast<int>(
        std::mismatch(old.rbegin(), old.rend() - sameStart, text.rbegin(), text.rend() - sameStart).first -
        old.rbegin());
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    cursor.setPosition(sameStart);
    cursor.setPosition(static_cast<int>(old.size()) - sameEnd, QTextCursor::KeepAnchor);
    cursor.insertText(text.sliced(sameStart).chopped(sameEnd));
    cursor.endEditBlock();
}

void ScriptEditor::setFindings(const QList<Finding> &findings)
{
    m_findings = findings;
    QList<QTextEdit::ExtraSelection> washes;
    for (const Finding &finding : findings) {
        if (finding.severity == Severity::Note ||
            (!washes.isEmpty() && washes.last().cursor.blockNumber() + 1 == finding.line))
            continue;
        QTextEdit::ExtraSelection wash{QTextCursor(document()->findBlockByNumber(finding.line - 1))};
        wash.format.setBackground(blend(colours().field, colourOf(finding.severity), 0.13));
        wash.format.setProperty(QTextFormat::FullWidthSelection, true);
        washes.append(wash);
    }
    setExtraSelections(washes);
    m_margin->update();
}

void ScriptEditor::goToLine(int line)
{
    setTextCursor(QTextCursor(document()->findBlockByNumber(line - 1)));
    centerCursor();
    setFocus();
}

bool ScriptEditor::canInsertFromMimeData(const QMimeData *source) const
{
    return !source->hasUrls() && QPlainTextEdit::canInsertFromMimeData(source);
}

void ScriptEditor::resizeEvent(QResizeEvent *event)
{
    QPlainTextEdit::resizeEvent(event);
    placeMargin();
}

void ScriptEditor::changeEvent(QEvent *event)
{
    QPlainTextEdit::changeEvent(event);
    if (auto *highlighter = document()->findChild<QSyntaxHighlighter *>();
        highlighter && event->type() == QEvent::PaletteChange) {
        const QSignalBlocker unchanged(this); // New colours are no edit.
        highlighter->rehighlight();
    }
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange)
        setFindings(QList(m_findings));
}

void ScriptEditor::placeMargin()
{
    const int width = fontMetrics().height() +
                      fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 10))) + space::small;
    if (viewportMargins().left() != width)
        setViewportMargins(width, 0, 0, 0);
    m_margin->setGeometry(viewport()->x() - width, viewport()->y(), width, viewport()->height());
}

QString ScriptEditor::messagesAt(int y) const
{
    QStringList messages;
    for (const Finding &finding : m_findings) {
        if (finding.line == cursorForPosition({0, y}).blockNumber() + 1)
            messages.append(finding.message);
    }
    return messages.join('\n');
}

void ScriptEditor::paintMargin(QPainter &painter) const
{
    painter.setFont(font());
    painter.setPen(colours().faint);
    const int side = fontMetrics().height();
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const int top = qRound(blockBoundingGeometry(block).translated(contentOffset()).top());
        if (top >= m_margin->height())
            break;
        const int line = block.blockNumber() + 1;
        painter.drawText(0, top, m_margin->width() - space::tight, side, Qt::AlignRight, QString::number(line));
        if (const auto gravest = std::ranges::find(m_findings, line, &Finding::line); gravest != m_findings.end())
            paintSeverity(painter, {0, top, side, side}, gravest->severity);
    }
}

} // namespace slipway::ui
