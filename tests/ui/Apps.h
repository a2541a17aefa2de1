#pragma once

#include "tests/support/AppLab.h"
#include "tests/support/LabCluster.h"
#include "tests/ui/Window.h"
#include "ui/terminal/TerminalView.h"

#include <QAbstractButton>
#include <QMessageBox>

/// Using the Apps page.
namespace slipway::test {

#define AWAIT(condition) QTRY_VERIFY2_WITH_TIMEOUT(condition, qPrintable(onView()), 30'000)

inline QString terminal()
{
    const auto *view = Window::find<ui::TerminalView>("terminal");
    return view ? view->text() : QString();
}

inline QString onView()
{
    return QStringList{Window::textOf("appsNotice"), Window::textOf("launchNotice"), Window::textOf("appStatus"),
                       Window::textOf("appNotice"),  Window::textOf("log"),          terminal().simplified()}
        .join(" | ");
}

inline void typeLine(const QString &line)
{
    QTest::keyClicks(Window::find("terminal"), line);
    QTest::keyClick(Window::find("terminal"), Qt::Key_Return);
}

inline void openApps(Window &app, const SshTarget &target = labTarget("labtcsh"))
{
    app.workspace.open(ClusterSource::ofConnection({"lab", target, {Seconds(1), Seconds(1)}}));
    Window::click("appsPage");
}

inline void showGallery()
{
    if (Window::find("allApps"))
        Window::click("allApps");
    AWAIT(Window::find("launchers"));
}

/// Opens the form of the launcher that has that file name.
inline void choose(const QString &launcher)
{
    showGallery();
    Window::click("options_" + launcher);
}

inline void launchProgram(const QString &launcher, const QString &command)
{
    choose(launcher);
    Window::type("field_command", command);
    Window::click("launch");
}

/// Of the app that has that title.
inline void clickOnCard(const QString &title, const QString &button)
{
    showGallery();
    const auto find = [&]() -> QAbstractButton * {
        const QWidget *cards = Window::find("apps");
        for (auto *found : cards ? cards->findChildren<QAbstractButton *>(button) : QList<QAbstractButton *>()) {
            if (found->isVisible() && found->accessibleDescription() == title)
                return found;
        }
        return nullptr;
    };
    AWAIT(find());
    find()->click();
}

inline void stopApp()
{
    Window::click("stopApp");
    Window::click("confirm");
}

inline QString question()
{
    const QWidget *button = Window::find("confirm");
    return button ? qobject_cast<QMessageBox *>(button->window())->text() : QString();
}

inline QByteArray tokenOfRunningApp()
{
    return outputOf("sh", {"-c", "cat $(ls -t ~labtcsh/.slipway/slipway-* | head -n 1)"}).section(' ', 2).toLatin1();
}

} // namespace slipway::test
