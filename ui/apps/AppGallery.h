#pragma once

#include "apps/App.h"

#include <QWidget>

namespace slipway::ui {

class AppCard;
class CardGrid;

/// Cards for the apps that have been started, running ones first, and below them for the launchers.
class AppGallery : public QWidget
{
    Q_OBJECT

public:
    AppGallery();

    void showLaunchers(const QList<Launcher> &launchers, const Remembered &remembered);
    void showApps(QList<App *> apps);

signals:
    // An empty preset stands for the last launch, or else the defaults.
    void launchClicked(const QString &launcher, const QString &preset);
    void optionsClicked(const QString &launcher, const QString &preset);
    void openClicked(slipway::App *app);
    void detailsClicked(slipway::App *app);

private:
    void addLaunchers(QList<AppCard *> cards, const QList<Launcher> &launchers, const Remembered &remembered);
    AppCard *makeCard(const Launcher &launcher, const Remembered &remembered);
    AppCard *makeCard(App *app);

    CardGrid *m_apps;
    CardGrid *m_launchers;
    std::unique_ptr<QObject> m_unshown; ///< While it lasts, more cards are made.
    QHash<App *, AppCard *> m_cards;
};

} // namespace slipway::ui
