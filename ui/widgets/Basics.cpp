#include "ui/widgets/Basics.h"

#include "ui/theme/Theme.h"

#include <QStyle>

namespace slipway::ui {

QLabel *plainLabel(const QString &text, const char *role)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

QLabel *paragraph(const QString &text, const char *role)
{
    QLabel *label = plainLabel(text, role);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setMinimumWidth(1); // One long word must not widen the window.
    return label;
}

QString plainToolTip(const QString &text)
{
    return "<p style='white-space:pre'>" + text.toHtmlEscaped() + "</p>";
}

QPushButton *button(const QString &text, const char *objectName, const char *role)
{
    auto *made = new QPushButton(text);
    made->setObjectName(objectName);
    made->setProperty("role", role);
    made->setFocusPolicy(Qt::TabFocus);
    return made;
}

QToolButton *iconButton(const QString &icon, const QString &description, const char *objectName)
{
    auto *made = new QToolButton;
    made->setObjectName(objectName);
    made->setIcon(themedIcon(icon));
    made->setIconSize({18, 18});
    made->setToolTip(description);
    made->setAccessibleName(description);
    return made;
}

QFrame *card(QLayout *content)
{
    auto *frame = new QFrame;
    frame->setProperty("role", "card");
    frame->setLayout(content);
    content->setContentsMargins(space::large, space::medium, space::large, space::medium);
    return frame;
}

void setTone(QWidget *widget, const char *tone)
{
    if (widget->property("tone").toString() == QLatin1String(tone))
        return;
    widget->setProperty("tone", tone);
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
}

} // namespace slipway::ui
