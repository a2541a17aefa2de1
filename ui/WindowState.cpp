#include "ui/WindowState.h"

#include "ui/widgets/WidgetFactory.h"

#include <QHeaderView>
#include <QMainWindow>
#include <QSettings>
#include <QSplitter>
#include <QTableView>

namespace slipway::ui {
namespace {

constexpr auto geometryKey = "window/geometry";

/// The name of the page or view that holds it.
QString ownerOf(const QWidget &widget)
{
    const QWidget *owner = widget.parentWidget();
    while (!QByteArrayView(owner->metaObject()->className()).startsWith("slipway"))
        owner = owner->parentWidget();
    return QString(owner->metaObject()->className()).section("::", -1);
}

/// Named after each one's owner, and its place there.
QMap<QString, QSplitter *> splittersOf(const QMainWindow &window)
{
    QMap<QString, QSplitter *> byKey;
    QHash<QString, int> counts;
    for (QSplitter *splitter : window.findChildren<QSplitter *>()) {
        const QString name = ownerOf(*splitter);
        if (splitter->window() == &window)
            byKey.insert(QString("window/%1-%2").arg(name).arg(++counts[name]), splitter);
    }
    return byKey;
}

/// Those whose width the user can drag, each with its key. Titles differ in length, so each language has its own.
void forEachColumn(const QMainWindow &window, const std::function<void(const QString &, QHeaderView &, int)> &use)
{
    for (const QTableView *table : window.findChildren<QTableView *>()) {
        if (table->window() != &window)
            continue;
        const QString prefix = QString("widths/%1-%2-%3-").arg(QLocale().name(), ownerOf(*table), table->objectName());
        QHeaderView &header = *table->horizontalHeader();
        int stretched = header.count() - 1;
        while (stretched > 0 && header.isSectionHidden(stretched))
            --stretched;
        for (int section = 0; section < stretched; ++section) {
            if (!header.isSectionHidden(section) && header.sectionResizeMode(section) == QHeaderView::Interactive)
                use(prefix + QString::number(section), header, section);
        }
    }
}

} // namespace

void saveWindowState(const QMainWindow &window)
{
    QSettings settings;
    settings.setValue(geometryKey, window.saveGeometry());
    const QMap<QString, QSplitter *> splitters = splittersOf(window);
    for (const auto &[key, splitter] : splitters.asKeyValueRange())
        settings.setValue(key, splitter->saveState());
    forEachColumn(window, [&settings](const QString &key, const QHeaderView &header, int section) {
        settings.setValue(key, header.sectionSize(section));
    });
}

void restoreWindowState(QMainWindow &window)
{
    constexpr QSize usualSize(1280, 780);

    const QSettings settings;
    if (!window.restoreGeometry(settings.value(geometryKey).toByteArray()))
        resizeWithinScreen(&window, usualSize);
    const QMap<QString, QSplitter *> splitters = splittersOf(window);
    for (const auto &[key, splitter] : splitters.asKeyValueRange())
        splitter->restoreState(settings.value(key).toByteArray());
    forEachColumn(window, [&settings](const QString &key, QHeaderView &header, int section) {
        if (settings.contains(key))
            header.resizeSection(section, settings.value(key).toInt());
    });
}

} // namespace slipway::ui
