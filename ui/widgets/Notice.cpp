#include "ui/widgets/Notice.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/WidgetFactory.h"

namespace slipway::ui {

Notice::Notice(const char *objectName, bool isDismissible)
    : m_message(paragraph())
    , m_advice(paragraph())
    , m_lines(column(space::tight, m_message, m_advice))
{
    setObjectName(objectName);
    setProperty("role", "notice");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_message->setStyleSheet("font-weight: 600");

    QHBoxLayout *content = row(space::small, Stretched{m_lines});
    content->setContentsMargins(space::medium, space::small, space::small, space::small);
    if (isDismissible) {
        QToolButton *dismiss = iconButton("cancel", tr("Dismiss"), "dismiss");
        connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
        content->addWidget(dismiss, 0, Qt::AlignTop);
    }
    setLayout(content);
    hide();
}

void Notice::say(Tone tone, const QString &message, const QString &advice)
{
    constexpr qsizetype longestShown = 1200;
    setTone(this, std::array{"", "warning", "error"}.at(static_cast<std::size_t>(tone)));
    m_message->setText(message.size() > longestShown ? message.first(longestShown) + u'…' : message);
    showOrHide(m_advice, advice);
    show();
}

void Notice::say(const Error &error)
{
    say(error.kind == ErrorKind::OutcomeUnknown ? Tone::Warning : Tone::Error, error.message, error.advice);
}

void Notice::report(const Result<> &done, const QString &message)
{
    if (done)
        say(Tone::Information, message);
    else
        say(done.error());
}

void Notice::addBelow(QWidget *widget, Qt::Alignment alignment)
{
    m_lines->addWidget(widget, 0, alignment);
}

QString Notice::text() const
{
    return isHidden() ? QString() : m_message->text() + '\n' + m_advice->text();
}

} // namespace slipway::ui
