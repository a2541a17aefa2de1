#include "ui/wizard/ChangeView.h"

#include "check/Checker.h"
#include "script/Rerun.h"
#include "script/ScriptFile.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/WidgetFactory.h"

#include <QPlainTextEdit>

namespace slipway::ui {

ChangeView::ChangeView()
    : m_title(plainLabel({}, "caption"))
    , m_reason(paragraph())
    , m_lines(textView("changes", tr("The lines that have changed")))
{
    setProperty("role", "notice");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    QToolButton *close = iconButton("cancel", tr("Dismiss"), "hideChanges");
    setLayout(column(space::tight, row(space::small, m_title, Stretch(), close), m_reason, m_lines));
    layout()->setContentsMargins(space::medium, space::tight, space::small, space::small);
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    hide();
}

void ChangeView::compareWith(const QString &jobId, const QString &original, const QString &reason)
{
    m_original = plainScript(original);
    m_title->setText(tr("Changed from job %1. Nothing has been submitted.").arg(jobId));
    m_reason->setText(reason);
    show();
}

void ChangeView::showScript(const QString &script)
{
    if (isHidden())
        return;
    constexpr qsizetype maxListed = 100;
    constexpr qsizetype maxOnView = 6;
    const QStringList lines = changedLines(m_original, script).mid(0, maxListed);
    m_lines->clear();
    QTextCursor cursor(m_lines->document());
    for (const QString &line : lines) {
        QTextCharFormat format;
        format.setForeground(line.startsWith('+') ? colours().good : colours().bad);
        cursor.insertText(cursor.atStart() ? line : '\n' + line, format);
    }
    m_lines->moveCursor(QTextCursor::Start);
    m_lines->setFixedHeight(static_cast<int>(std::clamp<qsizetype>(lines.size(), 1, maxOnView)) *
                                m_lines->fontMetrics().lineSpacing() +
                            3 * space::small);
}

} // namespace slipway::ui
