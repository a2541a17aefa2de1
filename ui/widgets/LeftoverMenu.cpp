#include "ui/widgets/LeftoverMenu.h"

#include <QDateTime>
#include <QFileInfo>

namespace slipway::ui {

LeftoverMenu::LeftoverMenu(const QString &title, std::function<QStringList()> findPaths, QWidget *parent)
    : QMenu(title, parent)
    , m_findPaths(std::move(findPaths))
{
    // Queued, since the receiver may refill the menu, which deletes the action.
    connect(this, &QMenu::triggered, this, [this](const QAction *action) {
        QMetaObject::invokeMethod(
            this, [this, path = action->data().toString()] { emit chosen(path); }, Qt::QueuedConnection);
    });
}

bool LeftoverMenu::refill()
{
    clear();
    for (const QString &path : m_findPaths()) {
        const QString time = locale().toString(QFileInfo(path).lastModified(), QLocale::ShortFormat);
        addAction(tr("Last changed %1").arg(time))->setData(path);
    }
    return !isEmpty();
}

} // namespace slipway::ui
