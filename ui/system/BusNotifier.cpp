#include "ui/system/Notifier.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCallWatcher>
#include <QGuiApplication>

namespace slipway::ui {

void Notifier::notify(const QString &title, const QString &text)
{
    constexpr auto service = "org.freedesktop.Notifications";
    constexpr int usualDuration = -1;
    QDBusMessage call = QDBusMessage::createMethodCall(service, "/org/freedesktop/Notifications", service, "Notify");
    // The body is markup to most desktops.
    call << QString("Slipway") << uint{0} << QGuiApplication::desktopFileName() << title << text.toHtmlEscaped()
         << QStringList() << QVariantMap() << usualDuration;
    const QDBusConnection bus = QDBusConnection::sessionBus();
    if (!bus.isConnected()) {
        emit undelivered(title, text);
        return;
    }
    auto *watcher = new QDBusPendingCallWatcher(bus.asyncCall(call), this);
    connect(watcher, &QDBusPendingCallWatcher::finished, this, [=, this] {
        if (watcher->isError())
            emit undelivered(title, text);
        watcher->deleteLater();
    });
}

} // namespace slipway::ui
