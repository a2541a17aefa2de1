#include "ui/WindowState.h"

#include <QMainWindow>
#include <QScreen>
#include <QSettings>
#include <QSplitter>

namespace slipway::ui {
namespace {

constexpr auto geometryKey = "window/geometry";

/// Named after the page or view that holds each, and its place there.
QMap<QString, QSplitter *> splittersOf(const QMainWindow &window)
{
    QMap<QString, QSplitter *> byKey;
    QHash<QString, int> counts;
    for (QSplitter *splitter : window.findChildren<QSplitter *>()) {
        const QWidget *owner = splitter;
        while (!QByteArrayView(owner->metaObject()->className()).startsWith("slipway"))
            owner = owner->parentWidget();
        const QString name = QString(owner->metaObject()->className()).section("::", -1);
        if (splitter->window() == &window)
            byKey.insert(QString("window/%1-%2").arg(name).arg(++counts[name]), splitter);
    }
    return byKey;
}

} // namespace

void saveWindowState(const QMainWindow &window)
{
    QSettings settings;
    settings.setValue(geometryKey, window.saveGeometry());
    const QMap<QString, QSplitter *> splitters = splittersOf(window);
    for (const auto &[key, splitter] : splitters.asKeyValueRange())
        settings.setValue(key, splitter->saveState());
}

void restoreWindowState(QMainWindow &window)
{
    constexpr QSize usualSize(1280, 780);
    constexpr QSize titleBar(0, 40);
    const QSettings settings;
    if (!window.restoreGeometry(settings.value(geometryKey).toByteArray()))
        window.resize(usualSize.boundedTo(window.screen()->availableSize() - titleBar));
    const QMap<QString, QSplitter *> splitters = splittersOf(window);
    for (const auto &[key, splitter] : splitters.asKeyValueRange())
        splitter->restoreState(settings.value(key).toByteArray());
}

} // namespace slipway::ui
