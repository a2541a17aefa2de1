#include "ui/widgets/RemovableList.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/WidgetFactory.h"

namespace slipway::ui {

RemovableList::RemovableList(const char *objectName)
{
    setObjectName(objectName);
    setLayout(column(0));
    hide();
}

void RemovableList::setItems(const QStringList &items)
{
    if (std::exchange(m_items, items) == items)
        return;
    discard(m_rows);
    QVBoxLayout *rows = column(0);
    for (qsizetype index = 0; index < items.size(); ++index) {
        QToolButton *remove = iconButton("cancel", tr("Remove %1").arg(items[index]), "remove");
        connect(remove, &QToolButton::clicked, this, [this, index] { emit removeClicked(index); });
        rows->addLayout(row(space::tight, remove, paragraph(items[index])));
    }
    m_rows = widgetOf(rows);
    layout()->addWidget(m_rows);
    setHidden(items.isEmpty());
}

} // namespace slipway::ui
