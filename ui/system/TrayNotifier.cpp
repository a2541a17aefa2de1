#include "ui/system/Notifier.h"

#include <QSystemTrayIcon>

namespace slipway::ui {

void Notifier::notify(const QString &title, const QString &text)
{
    if (!QSystemTrayIcon::isSystemTrayAvailable() || !QSystemTrayIcon::supportsMessages()) {
        emit undelivered(title, text);
        return;
    }
    // Only an icon that is in the tray may notify, so it comes with the first message.
    auto *icon = findChild<QSystemTrayIcon *>();
    if (!icon) {
        icon = new QSystemTrayIcon(QIcon(":/icons/slipway.svg"), this);
        icon->setToolTip("Slipway");
        icon->show();
    }
    icon->showMessage(title, text, QSystemTrayIcon::NoIcon);
}

} // namespace slipway::ui
