#include "ui/widgets/Placeholder.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/WidgetFactory.h"

namespace slipway::ui {

Placeholder::Placeholder(const char *objectName)
    : m_title(paragraph({}, "heading"))
    , m_detail(paragraph({}, "muted"))
    , m_action(button({}, "action", "primary"))
{
    setObjectName(objectName);
    m_title->setAlignment(Qt::AlignCenter);
    m_detail->setAlignment(Qt::AlignCenter);
    setLayout(column(space::medium, Stretch(), m_title, m_detail, row(0, Stretch(), m_action, Stretch()), Stretch()));
    layout()->setContentsMargins(4 * space::large, 0, 4 * space::large, 0);
    connect(m_action, &QPushButton::clicked, this, &Placeholder::actionClicked);
}

void Placeholder::say(const QString &title, const QString &detail, const QString &action)
{
    m_title->setText(title);
    m_detail->setText(detail);
    m_action->setText(action);
    m_action->setVisible(!action.isEmpty());
}

} // namespace slipway::ui
