#include "tests/support/ScopedVariable.h"
#include "tests/support/Sshd.h"
#include "tests/ui/Apps.h"

#include <QDesktopServices>
#include <QSettings>

using namespace slipway;
using namespace slipway::test;
using namespace slipway::ui;

/// Who else can reach what Slipway starts, with each SSH client.
class AppPrivacyTest : public QObject
{
    Q_OBJECT

public slots:
    void openUrl(const QUrl &url) { m_opened = url; }

private slots:
    void initTestCase_data() { addBothClients(); }
    void initTestCase() { QDesktopServices::setUrlHandler("http", this, "openUrl"); }
    void cleanupTestCase() { QDesktopServices::unsetUrlHandler("http"); }

    void init()
    {
        REQUIRE_LAB();
        chooseClient();
        m_opened.clear();
        QSettings().clear();
    }

    void cleanup() { cancelApps(); }

    void aProgramWithNoLoginAnswersOnlyItsOwner_data()
    {
        QTest::addColumn<QString>("address");
        QTest::newRow("loopback") << "127.0.0.1";
        QTest::newRow("all addresses") << "0.0.0.0";
    }

    void aProgramWithNoLoginAnswersOnlyItsOwner()
    {
        QFETCH(const QString, address);
        Window app;
        openApps(app);
        launchProgram("web", "id -un; python3 -m http.server --bind " + address + " $PORT");
        AWAIT(m_opened.isValid());
        QCOMPARE(whatAStrangerGets("/"), "403");
        QNetworkAccessManager browser;
        VERIFY_CONTAINS(fetch(browser, m_opened), "Directory listing");
        AWAIT(Window::textOf("log").contains("labtcsh"));
    }

    void jupyterAnswersOnlyItsOwnerWhateverItsConfiguration_data()
    {
        QTest::addColumn<bool>("hasSockets");
        QTest::newRow("on a socket") << true;
        QTest::newRow("too old for one") << false;
    }

    void jupyterAnswersOnlyItsOwnerWhateverItsConfiguration()
    {
        QFETCH(const bool, hasSockets);
        const QString configure = "mkdir -p ~labtcsh/.jupyter && echo \"c.NotebookApp.token = ''; c.NotebookApp.ip = "
                                  "'0.0.0.0'\" >~labtcsh/.jupyter/jupyter_notebook_config.py";
        outputOf("runuser", {"-u", "labtcsh", "--", "sh", "-c", configure});
        const auto tidy = qScopeGuard([] { outputOf("sh", {"-c", "rm -r ~labtcsh/.jupyter"}); });
        const auto jupyter = standIn("jupyter", QByteArray(hasSockets ? "" : "[ \"$2\" != --help-all ] || exit\n") +
                                                    "exec /usr/bin/jupyter \"$@\"");
        Window app;
        openApps(app);
        choose("jupyter");
        Window::click("launch");
        AWAIT(m_opened.isValid());
        QCOMPARE(whatAStrangerGets("/api/contents"), "403");
        QNetworkAccessManager browser;
        VERIFY_CONTAINS(fetch(browser, m_opened), "Jupyter");
        VERIFY_CONTAINS(fetch(browser, m_opened.resolved({"/api/contents"})), "200 {");
    }

    void theBrowsersAddressHasNoTokenAndWorksOnceForItsOwner()
    {
        Window app;
        openApps(app);
        launchProgram("web", "python3 -m http.server $PORT");
        AWAIT(m_opened.isValid());
        QVERIFY(!m_opened.toEncoded().contains(tokenOfRunningApp()));
        QProcess stranger;
        stranger.start("runuser", {"-u", "labbash", "--", "curl", "-s", "--noproxy", "*", "-w", "%{http_code}",
                                   m_opened.toString()});
        QTRY_COMPARE(stranger.state(), QProcess::NotRunning);
        QCOMPARE(stranger.readAll(), "403");
        QNetworkAccessManager browser;
        QNetworkAccessManager another;
        VERIFY_CONTAINS(fetch(browser, m_opened), "Directory listing");
        QCOMPARE(fetch(another, m_opened), "403 ");
    }

    void stopsAProgramThatShouldAskForTheTokenAndDoesNot()
    {
        const auto jupyter = standIn("jupyter", "[ \"$2\" = --help-all ] || exec python3 -m http.server $PORT");
        Window app;
        openApps(app);
        choose("jupyter");
        Window::click("launch");
        AWAIT(Window::textOf("appNotice").contains("it answers without the token") && activeJobs().isEmpty());
        QVERIFY(!m_opened.isValid());
        QCOMPARE(whatAStrangerGets("/"), "");
    }

    void startsNothingThatCannotBeProtectedUntilTheUserAgrees()
    {
        const auto unshare = standIn("unshare", "exit 1");
        Window app;
        openApps(app);
        launchProgram("web", "echo started; python3 -m http.server --bind 127.0.0.1 $PORT");
        AWAIT(Window::textOf("appNotice").contains("no private network"));
        QVERIFY(!Window::textOf("log").contains("started"));
        Window::click("retryUnprotected");
        VERIFY_CONTAINS(question(), "everyone with a job on the same node");
        Window::photograph("apps-unprotected");
        QVERIFY(activeJobs().isEmpty());
        Window::click("confirm");
        AWAIT(m_opened.isValid());
        QNetworkAccessManager browser;
        VERIFY_CONTAINS(fetch(browser, m_opened), "Directory listing");
    }

    void gridEngineShowsNobodyTheEnvironment()
    {
        const Sshd server("AllowUsers labge\nSetEnv API_KEY=very-secret");
        SshTarget target = server.target(labFile("client_key"));
        target.user = "labge";
        Window app;
        openApps(app, target);
        choose("shell");
        Window::click("launch");
        AWAIT(terminal().contains("labge@"));
        const QString shown = outputOf("su", {"-", "labge", "-c", "qstat -j '*'"});
        VERIFY_CONTAINS(shown, "slipway-shell");
        QVERIFY(!shown.contains("very-secret"));
        typeLine("echo $API_KEY/$ENVIRONMENT; exit");
        AWAIT(terminal().contains("very-secret/BATCH"));
    }

    void aGraphicalProgramSeesOtherWindowsOnlyAfterTheUserHasAgreed()
    {
        const auto hasEyes = [] { return outputOf("xwininfo", {"-root", "-tree"}).contains("\"xeyes\""); };
        Window app;
        openApps(app);
        const QString spy =
            QString("xwd -silent -id %1 | wc -c | sed 's/$/ bytes read/'; xeyes").arg(app.window.winId());
        const QRegularExpression picture(R"(\d{6,} bytes read)");
        launchProgram("x11", spy);
        AWAIT(hasEyes() && terminal().contains("bytes read"));
        QVERIFY2(!terminal().contains(picture), qPrintable(terminal().simplified()));
        Window::photograph("apps-untrusted");

        choose("x11");
        Window::click("unprotected");
        Window::click("launch");
        VERIFY_CONTAINS(question(), "all that you type");
        Window::photograph("apps-trust");
        Window::click("confirm");
        AWAIT(terminal().contains(picture));

        launchProgram("x11", spy);
        AWAIT(terminal().contains(picture));
        launchProgram("x11", "true; " + spy);
        AWAIT(terminal().contains("bytes read"));
        QVERIFY(!terminal().contains(picture));
    }

    void asksWhereTheDisplayCannotRestrict()
    {
        QProcess server;
        server.start("Xvfb", {"-displayfd", "1", "-extension", "SECURITY", "-noreset"});
        const auto tidy = qScopeGuard([&server] {
            server.terminate();
            server.waitForFinished();
        });
        QVERIFY(server.waitForReadyRead());
        const ScopedVariable display("DISPLAY", ':' + QString::fromLatin1(server.readAll().trimmed()));
        Window app;
        openApps(app);
        launchProgram("x11", "xeyes");
        AWAIT(Window::textOf("appNotice").contains("cannot restrict"));
        Window::click("retryUnprotected");
        Window::click("confirm");
        AWAIT(outputOf("xwininfo", {"-root", "-tree"}).contains("\"xeyes\""));
    }

private:
    QUrl m_opened;
};

SLIPWAY_SUITE(AppPrivacyTest)
#include "AppPrivacyTest.moc"
