#include "ui/MenuBar.h"

#include "core/Log.h"
#include "ui/Preferences.h"
#include "ui/dialogs/Choose.h"
#include "ui/dialogs/ManualWindow.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMessageBox>

namespace slipway::ui {
namespace {

/// The titles are in the order of the enum's values.
template <typename Enum>
void addChoices(QMenu *menu, const QStringList &titles, Enum current, const std::function<void(Enum)> &choose)
{
    auto *group = new QActionGroup(menu);
    for (int index = 0; const QString &title : titles) {
        const auto value = static_cast<Enum>(index++);
        QAction *action = group->addAction(menu->addAction(title, menu, [choose, value] { choose(value); }));
        action->setCheckable(true);
        action->setChecked(value == current);
    }
}

} // namespace

MenuBar::MenuBar(Workspace &workspace, QMenu *clusterMenu, const QStringList &pageTitles)
    : m_workspace(workspace)
{
    addFileMenu();
    addEditMenu();
    addViewMenu(pageTitles);
    addMenu(clusterMenu);
    addHelpMenu();
}

void MenuBar::addFileMenu()
{
    QMenu *menu = addMenu(tr("&File"));
    menu->addAction(tr("&New job"), QKeySequence::New, this, [this] { emit m_workspace.startRequested(); });
    menu->addAction(tr("&Open a script…"), QKeySequence::Open, this, [this] {
        chooseFile(window(), tr("Open a job script"), {},
                   [this](const QString &path) { emit m_workspace.scriptFileRequested(path); });
    });
    menu->addSeparator();
    // Qt's own key for quitting exists only on some desktops.
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, [this] { window()->close(); });
}

void MenuBar::addEditMenu()
{
    QMenu *menu = addMenu(tr("&Edit"));
    // Whatever has the focus takes these keys first, so they act here only from the menu.
    const auto addEdit = [menu](const QString &title, QKeySequence::StandardKey key, const char *slot) {
        const auto receiver = [slot]() -> QWidget * {
            QWidget *focus = QApplication::focusWidget();
            return focus && focus->metaObject()->indexOfSlot(QByteArray(slot).append("()").constData()) >= 0 ? focus
                                                                                                             : nullptr;
        };
        QAction *action = menu->addAction(title, key, menu, [receiver, slot] {
            if (QWidget *widget = receiver())
                QMetaObject::invokeMethod(widget, slot);
        });
        action->setShortcutContext(Qt::WidgetShortcut);
    };
    addEdit(tr("&Undo"), QKeySequence::Undo, "undo");
    addEdit(tr("&Redo"), QKeySequence::Redo, "redo");
    menu->addSeparator();
    addEdit(tr("Cu&t"), QKeySequence::Cut, "cut");
    addEdit(tr("&Copy"), QKeySequence::Copy, "copy");
    addEdit(tr("&Paste"), QKeySequence::Paste, "paste");
    addEdit(tr("Select &all"), QKeySequence::SelectAll, "selectAll");
    menu->addSeparator();
    menu->addAction(tr("&Find"), QKeySequence::Find, this, &MenuBar::focusSearch);
}

/// Pressed again, it goes on to the page's next search field.
void MenuBar::focusSearch()
{
    QList<QLineEdit *> fields = window()->findChildren<QLineEdit *>();
    fields.removeIf([](const QLineEdit *field) { return !field->isVisible() || field->property("role") != "search"; });
    if (fields.isEmpty())
        return;
    QLineEdit *next = fields.at((fields.indexOf(window()->focusWidget()) + 1) % fields.size());
    next->setFocus(Qt::ShortcutFocusReason);
    next->selectAll();
}

void MenuBar::addViewMenu(const QStringList &pageTitles)
{
    QMenu *menu = addMenu(tr("&View"));
    for (int index = 0; index < pageTitles.size(); ++index) {
        menu->addAction(pageTitles[index], Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index), this,
                        [this, index] { emit m_workspace.pageRequested(static_cast<Page>(index)); });
    }
    menu->addSeparator();
    addChoices<Appearance>(menu->addMenu(tr("&Appearance")), {tr("Follow the system"), tr("Light"), tr("Dark")},
                           preferences::appearance(), [](Appearance chosen) {
                               QSettings().setValue(preferences::appearanceKey, appearanceName(chosen));
                               applyTheme(chosen);
                           });
    addChoices<Language>(menu->addMenu(tr("&Language")), {tr("Follow the system"), "English", "Français", "Polski"},
                         preferences::language(), [this](Language chosen) {
                             QSettings().setValue(preferences::languageKey, languageName(chosen));
                             emit languageChosen();
                         });
    QAction *notify = menu->addAction(tr("&Notify me about my jobs"), this,
                                      [](bool isOn) { QSettings().setValue(preferences::notificationsKey, isOn); });
    notify->setCheckable(true);
    notify->setChecked(preferences::wantsNotifications());
    menu->addAction(tr("&Full screen"), Qt::Key_F11, this,
                    [this] { window()->setWindowState(window()->windowState() ^ Qt::WindowFullScreen); });
}

void MenuBar::addHelpMenu()
{
    QMenu *menu = addMenu(tr("&Help"));
    menu->addAction(tr("&Manual"), Qt::Key_F1, this, [this] {
        ManualWindow *manual = window()->findChild<ManualWindow *>();
        manual = manual ? manual : new ManualWindow(window());
        manual->show();
        manual->raise();
    });
    menu->addAction(tr("Copy &diagnostics"), this, [] { QGuiApplication::clipboard()->setText(diagnostics()); })
        ->setObjectName("copyDiagnostics");
    menu->addAction(tr("&About Slipway"), this, &MenuBar::showAbout);
}

void MenuBar::showAbout()
{
    auto *box = new QMessageBox(QMessageBox::NoIcon, tr("About Slipway"),
                                "Slipway " + QApplication::applicationVersion(), QMessageBox::Close, window());
    box->setIconPixmap(window()->windowIcon().pixmap(64));
    box->setInformativeText(tr("Submit and watch jobs on a batch cluster, real or simulated.") + "\n\n" +
                            tr("Free software under the GNU GPL, version 3. It runs on Qt %1.").arg(qVersion()) +
                            "\n\n" + tr("The French and Polish texts are model-translated."));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace slipway::ui
