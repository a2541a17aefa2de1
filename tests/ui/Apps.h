#pragma once

#include "tests/support/LabCluster.h"
#include "tests/ui/Window.h"
#include "ui/terminal/TerminalView.h"

#include <QListWidget>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>

/// Using the Apps page.
namespace slipway::test {

#define AWAIT(condition) QTRY_VERIFY2_WITH_TIMEOUT(condition, qPrintable(onView()), 40'000)

inline QString terminal()
{
    const auto *view = Window::find<ui::TerminalView>("terminal");
    return view ? view->text() : QString();
}

inline QString onView()
{
    return QStringList{Window::textOf("appStatus"), Window::textOf("appNotice"), Window::textOf("log"),
                       terminal().simplified()}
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

inline void choose(const QString &title)
{
    AWAIT(Window::find("launchers") && Window::find("launchers")->isEnabled());
    auto *list = Window::find<QListWidget>("launchers");
    list->setCurrentItem(list->findItems(title, Qt::MatchExactly).first(), QItemSelectionModel::ClearAndSelect);
}

inline QString activeJobs()
{
    return outputOf("squeue", {"-h", "-u", "labtcsh", "-o", "%j"});
}

inline QByteArray tokenOfRunningApp()
{
    return outputOf("sh", {"-c", "cat $(ls -t ~labtcsh/.slipway/slipway-* | head -n 1)"}).section(' ', 2).toLatin1();
}

/// The status and the body.
inline QString fetch(QNetworkAccessManager &browser, const QUrl &url)
{
    browser.setProxy(QNetworkProxy::NoProxy);
    const std::unique_ptr<QNetworkReply> reply(browser.get(QNetworkRequest(url)));
    std::ignore = QTest::qWaitFor([&reply] { return reply->isFinished(); }, 20'000);
    return reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toString() + ' ' +
           QString::fromUtf8(reply->readAll());
}

} // namespace slipway::test
