#include "apps/Launcher.h"
#include "core/Files.h"
#include "tests/support/Sshd.h"
#include "tests/ui/Apps.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QSignalSpy>

using namespace slipway;
using namespace slipway::test;
using namespace slipway::ui;
using namespace std::chrono_literals;

class AppsPageTest : public QObject
{
    Q_OBJECT

public slots:
    void openUrl(const QUrl &url) { m_opened = url; }

private slots:
    void initTestCase_data() { addBothClients(); }
    void initTestCase() { QDesktopServices::setUrlHandler("http", this, "openUrl"); }
    void cleanupTestCase() { QDesktopServices::unsetUrlHandler("http"); }
    void init() { m_isSystem = chooseClient(); }

    void runsVimAndTopOnTheLoginNode()
    {
        REQUIRE_LAB();
        LabCluster lab("labtcsh");
        Window app;
        openApps(app);
        choose("Shell on the login node");
        Window::click("launch");
        AWAIT(terminal().contains("Welcome to the lab") && terminal().trimmed().endsWith('>'));
        typeLine("vim.tiny -u NONE -N " + lab.folder + "/note");
        AWAIT(terminal().contains("[New]"));
        QTest::keyClicks(Window::find("terminal"), "iac");
        QTest::keyClick(Window::find("terminal"), Qt::Key_Left);
        QTest::keyClicks(Window::find("terminal"), "b");
        QTest::keyClick(Window::find("terminal"), Qt::Key_Escape);
        typeLine(":wq");
        AWAIT(lab.read("note") == "abc\n" && !terminal().contains("~\n~"));

        typeLine("top");
        AWAIT(terminal().contains("load average"));
        Window::photograph("apps-top");
        const qsizetype rows = terminal().count('\n');
        QTest::keyClick(Window::find("terminal"), Qt::Key_C, Qt::ControlModifier);
        AWAIT(terminal().trimmed().endsWith('>'));
        typeLine("stty size");
        AWAIT(terminal().contains(QRegularExpression(R"(\n[34]\d 1\d\d\n)")) && rows > 24);
        typeLine("exit");
        AWAIT(Window::textOf("appStatus") == "Ended" && !Window::find("appNotice"));
        Window::click("stopApp");
        AWAIT(Window::find("launch"));
    }

    void showsXeyesFromAJobUntilStop()
    {
        REQUIRE_LAB();
        const auto hasEyes = [] { return outputOf("xwininfo", {"-root", "-tree"}).contains("\"xeyes\""); };
        Window app;
        openApps(app);
        choose("Graphical program");
        Window::type("field_command", "xauth list; xeyes");
        VERIFY_CONTAINS(Window::textOf("launchCommand"), "srun --pty --x11");
        Window::photograph("apps-form");
        Window::click("launch");
        AWAIT(hasEyes() && Window::textOf("appStatus").contains("left · On speed-"));
        Window::photograph("apps-xeyes");
        const QString realCookie = outputOf("xauth", {"list", qEnvironmentVariable("DISPLAY")}).right(32);
        VERIFY_CONTAINS(terminal(), "MIT-MAGIC-COOKIE-1");
        QVERIFY(realCookie.isEmpty() || !terminal().contains(realCookie));
        Window::click("stopApp");
        AWAIT(!hasEyes() && activeJobs().isEmpty() && Window::textOf("appStatus") == "Stopped");
    }

    void saysWhichLinkToTheDisplayIsMissing()
    {
        REQUIRE_LAB();
        const Sshd refusing("X11Forwarding no");
        Window app;
        openApps(app, refusing.target(labFile("client_key")));
        choose("Graphical program");
        Window::click("launch");
        AWAIT(Window::textOf("appNotice").contains("refused to forward"));
        const auto restore = qScopeGuard([display = qgetenv("DISPLAY")] { qputenv("DISPLAY", display); });
        qputenv("DISPLAY", "");
        choose("Graphical program");
        Window::click("launch");
        AWAIT(Window::textOf("appNotice").contains("has no X display"));
    }

    void stopAlsoFreesAJobThatWaits()
    {
        REQUIRE_LAB();
        Window app;
        openApps(app);
        choose("Shell on a compute node");
        Window::type("launchHours", "200");
        Window::click("launch");
        AWAIT(Window::textOf("appStatus").contains("In the queue for"));
        Window::click("stopApp");
        AWAIT(activeJobs().isEmpty());
    }

    void tunnelsToJupyterAndFindsItAgain()
    {
        REQUIRE_LAB();
        QNetworkAccessManager browser;
        m_opened.clear();
        {
            Window app;
            openApps(app);
            choose("JupyterLab");
            Window::click("launch");
            AWAIT(m_opened.isValid());
            QCOMPARE(m_opened.host(), "127.0.0.1");
            QCOMPARE(fetch(browser, m_opened.resolved({"/api/status"})), "403 ");
            VERIFY_CONTAINS(fetch(browser, m_opened), "Jupyter");
            VERIFY_CONTAINS(fetch(browser, m_opened.resolved({"/api/status"})), "\"kernels\"");
            AWAIT(Window::textOf("log").contains("Serving notebooks"));
            Window::photograph("apps-jupyter");
            const QByteArray token = tokenOfRunningApp();
            QVERIFY(token.size() == 48 && !contentOf(app.databasePath).contains(token) &&
                    !Window::textOf("log").contains(token));
        }
        m_opened.clear();
        Window app;
        openApps(app);
        Window::click("openInBrowser");
        QNetworkAccessManager another;
        VERIFY_CONTAINS(fetch(another, m_opened), "Jupyter");
        Window::click("copyLink");
        QNetworkAccessManager third;
        VERIFY_CONTAINS(fetch(third, QGuiApplication::clipboard()->text()), "Jupyter");
        Window::click("stopApp");
        Window::click("confirm");
        AWAIT(activeJobs().isEmpty());
    }

    void runsABusyboxImageAsABatchJobAndAsAShell()
    {
        REQUIRE_LAB();
        const QString software = qEnvironmentVariable("SLIPWAY_APPTAINER");
        if (software.isEmpty() || m_isSystem)
            QSKIP("needs SLIPWAY_APPTAINER, and is the same for either client");
        const QString link = labFile("bin/apptainer");
        VERIFY_OK(writeFile(link, "#!/bin/sh\nPATH=" + software.toUtf8() + "/bin:$PATH exec apptainer \"$@\"\n"));
        QFile::setPermissions(link, QFile::permissions(software + "/bin/apptainer"));
        const auto tidy = qScopeGuard([&link] { QFile::remove(link); });
        LabCluster lab("labtcsh");
        const auto built = lab.backend->loginNode().value()->run(
            "cd " + lab.folder.toUtf8() + R"( && mkdir -p root/bin && cp /bin/busybox root/bin &&
            for name in sh cat; do ln -s busybox root/bin/$name; done && echo bound >data && apptainer build 'busy box.sif' root && [ ! -w /dev/fuse ] && echo closed)",
            120s);
        QVERIFY2(lab.files.describe(lab.folder + "/busy box.sif").value(), built->err.constData());

        Window app;
        openApps(app);
        const auto launch = [&](const QString &title) {
            choose(title);
            QCOMPARE(Window::textOf("field_image"), lab.folder + "/busy box.sif");
            QTest::keyClick(Window::find("launchModules"), Qt::Key_A, Qt::ControlModifier);
            QTest::keyClick(Window::find("launchModules"), Qt::Key_Delete);
            Window::type("field_binds", lab.folder + ":/mnt");
            Window::type("field_variables", "WORD=passed");
            Window::type("field_cache", lab.folder + "/cache");
            if (Window::find("field_command"))
                Window::type("field_command", "echo $WORD $(cat /mnt/data)");
            Window::photograph("apps-container");
            Window::click("launch");
            if (built->out.contains("closed")) {
                AWAIT(Window::textOf("appNotice").contains("no access to FUSE"));
                Window::photograph("apps-fuse");
                Window::click("retryUnpacked");
            }
        };
        launch("Container: batch job");
        AWAIT(Window::textOf("log").contains("passed bound") && Window::textOf("appStatus") == "Completed");
        launch("Container: shell");
        AWAIT(terminal().contains("Apptainer>"));
        typeLine("busybox | busybox head -1; exit");
        AWAIT(terminal().contains("BusyBox v") && activeJobs().isEmpty());
    }

    void checksTheSetUp()
    {
        REQUIRE_LAB();
        LabCluster lab("labtcsh");
        VERIFY_OK(
            lab.files.run("cat >~/.zshrc",
                          {Streams::of("# SGE_ROOT=old\n. /local/pkg/uge-8.6.3/root/default/common/settings.sh\n")}));
        const auto tidy = qScopeGuard([&lab] { std::ignore = lab.files.remove({"~/.zshrc"}); });
        Window app;
        openApps(app);
        choose("MATLAB");
        QCOMPARE(Window::textOf("launchModules"), "matlab/R2023b");
        Window::click("checkSetup");
        AWAIT(Window::textOf("setup_X11").contains("the scheduler passes it on"));
        VERIFY_CONTAINS(Window::textOf("setup_Connection"), m_isSystem ? "the system's ssh" : "built-in");
        QVERIFY(Window::textOf("setup_Start-up files").endsWith(": .zshrc:2"));
        VERIFY_CONTAINS(Window::textOf("setup_Scratch folder"), "no scratch folder");
        Window::photograph("apps-setup");
    }

    void queuesEveryLauncherOnASimulatedCluster()
    {
        const LauncherBook book = loadLaunchers();
        QVERIFY(book.faults.isEmpty() && book.launchers.size() > 10);
        Window app;
        app.workspace.open(defaultSource());
        Window::click("appsPage");
        for (const Launcher &launcher : m_isSystem ? QList<Launcher>() : book.launchers.mid(1)) {
            choose(launcher.recipe.title);
            if (launcher.usesContainer) {
                Window::type("field_image", "/images/$(x) y.sif");
                Window::type("launchGpus", "1");
                VERIFY_CONTAINS(Window::textOf("launchCommand"), "options=(--nv)");
                VERIFY_CONTAINS(Window::textOf("launchCommand"), "image='/images/$(x) y.sif'");
            }
            QCOMPARE(Window::textOf("launchNotice"), "");
            Window::click("launch");
            AWAIT(Window::find("showAppJob") && Window::textOf("appNotice").contains("nothing is executed"));
        }
        Window::photograph("apps-simulated");
        Window::click("jobsPage");
        QSignalSpy(&app.workspace, &Workspace::snapshotChanged).wait();
        Window::click("appsPage");
        app.workspace.open(ClusterSource::ofProfile(sourcePath("tests/fixtures/quiet.toml")));
        AWAIT(Window::find("launch") && !Window::find("apps"));
    }

private:
    QUrl m_opened;
    bool m_isSystem = false;
};

SLIPWAY_SUITE(AppsPageTest)
#include "AppsPageTest.moc"
