#include "ui/apps/AppGallery.h"

#include "apps/BatchApp.h"
#include "ui/apps/AppCard.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/WidgetFactory.h"

#include <QMenu>
#include <QScrollArea>
#include <QTimer>

namespace slipway::ui {

AppGallery::AppGallery()
    : m_apps(new CardGrid(tr("Your apps"), "apps"))
    , m_launchers(new CardGrid(tr("Start an app"), "launchers"))
{
    QVBoxLayout *content = column(space::large, m_apps, m_launchers, Stretch());
    content->setContentsMargins(0, 0, space::tight, 0);
    setLayout(column(0, scrollingGrid(widgetOf(content))));
}

void AppGallery::showLaunchers(const QList<Launcher> &launchers, const Remembered &remembered)
{
    m_unshown = std::make_unique<QObject>();
    addLaunchers({}, launchers, remembered);
}

/// Styling them all at once would stall the window. Those that replace others cannot wait, lest the old ones be
/// clicked.
void AppGallery::addLaunchers(QList<AppCard *> cards, const QList<Launcher> &launchers, const Remembered &remembered)
{
    while (cards.size() < launchers.size()) {
        AppCard *card = cards.emplaceBack(makeCard(launchers[cards.size()], remembered));
        if (!m_launchers->isHidden())
            continue;
        card->setParent(m_launchers);
        card->ensurePolished();
        connect(m_unshown.get(), &QObject::destroyed, card, [card] {
            if (card->isHidden())
                card->deleteLater();
        });
        QTimer::singleShot(0, m_unshown.get(), [=, this] { addLaunchers(cards, launchers, remembered); });
        return;
    }
    m_launchers->setCards(cards);
}

AppCard *AppGallery::makeCard(const Launcher &launcher, const Remembered &remembered)
{
    const QString &name = launcher.name;
    auto *card = new AppCard(launcher.icon, launcher.title);
    card->setDetail(launcher.summary);
    QPushButton *launch =
        card->addButton(remembered.find(name) ? tr("Launch again") : tr("Launch"), "launch_" + name, "link");
    QPushButton *options = card->addButton(tr("Options…"), "options_" + name, "link");
    connect(launch, &QPushButton::clicked, this, [=, this] { emit launchClicked(name, {}); });
    connect(options, &QPushButton::clicked, this, [=, this] { emit optionsClicked(name, {}); });
    const QStringList presets = remembered.presetsOf(name);
    if (presets.isEmpty())
        return card;

    auto *menu = named(new QMenu(card), "presetMenu");
    auto *editing = new QMenu(tr("Options of"), menu);
    for (const QString &preset : presets) {
        const QString text = QString(preset).replace('&', "&&");
        menu->addAction(text, this, [=, this] { emit launchClicked(name, preset); });
        editing->addAction(text, this, [=, this] { emit optionsClicked(name, preset); });
    }
    menu->addSeparator();
    menu->addMenu(editing);
    QPushButton *choose = card->addButton(tr("Presets"), "presets_" + name, "link");
    connect(choose, &QPushButton::clicked, menu,
            [=] { menu->popup(choose->mapToGlobal(choose->rect().bottomLeft())); });
    return card;
}

AppCard *AppGallery::makeCard(App *app)
{
    auto *card = new AppCard(app->order().launcher.icon, app->order().title());
    connect(card->addButton(tr("Open"), "openApp", "link"), &QPushButton::clicked, app,
            [=, this] { emit openClicked(app); });
    connect(card->addButton(tr("Details"), "appDetails", "link"), &QPushButton::clicked, app,
            [=, this] { emit detailsClicked(app); });
    connect(card->addButton(tr("Close"), "closeApp", "link"), &QPushButton::clicked, app, &QObject::deleteLater);
    connect(app, &QObject::destroyed, card, [this, app] { m_cards.remove(app); });
    return card;
}

void AppGallery::showApps(QList<App *> apps)
{
    std::ranges::reverse(apps);
    std::ranges::stable_sort(apps, {}, &App::isOver);
    const QHash<App *, AppCard *> known = std::exchange(m_cards, {});
    QList<AppCard *> cards;
    for (App *app : std::as_const(apps)) {
        AppCard *card = m_cards[app] = cards.emplaceBack(known.contains(app) ? known[app] : makeCard(app));
        const auto *batch = qobject_cast<BatchApp *>(app);
        const bool opens = !app->isOver() && (!batch || batch->tunnel());
        card->setDetail(app->problem() ? app->problem()->message : app->status().section(" · ", 0, 1),
                        app->problem()  ? "error"
                        : app->isOver() ? ""
                                        : "good");
        card->findChild<QWidget *>("openApp")->setVisible(opens);
        card->findChild<QWidget *>("appDetails")->setVisible(batch || !opens);
        card->findChild<QWidget *>("closeApp")->setVisible(app->isOver());
    }
    m_apps->setCards(cards);
}

} // namespace slipway::ui
