#pragma once

#include <QObject>

namespace slipway::ui {

/// Desktop notifications: by the freedesktop.org protocol on Linux, and through the tray elsewhere.
class Notifier : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// Both are plain text.
    void notify(const QString &title, const QString &text);

signals:
    /// Nothing on this desktop shows notifications, as over forwarded X.
    void undelivered(const QString &title, const QString &text);
};

} // namespace slipway::ui
