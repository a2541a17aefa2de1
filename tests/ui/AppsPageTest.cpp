#include "apps/Launcher.h"
#include "core/Files.h"
#include "tests/support/Sshd.h"
#include "tests/ui/Apps.h"
#include "ui/planner/ForecastFigures.h"

#include <QClipboard>
#include <QComboBox>
#include <QDesktopServices>
#include <QMenu>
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
    void cleanup() { cancelApps(); }

    void runsVimAndTopOnTheLoginNode()
    {
        REQUIRE_LAB();
        LabCluster lab("labtcsh");
        Window app;
        openApps(app);
        choose("login-shell");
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
        Window::click("closeAppView");
        AWAIT(Window::find("launchers") && !Window::find("apps"));
    }

    void showsXeyesFromAJobUntilStop()
    {
        REQUIRE_LAB();
        const auto hasEyes = [] { return outputOf("xwininfo", {"-root", "-tree"}).contains("\"xeyes\""); };
        Window app;
        openApps(app);
        choose("x11");
        Window::type("field_command", "xauth list; xeyes &");
        Window::choose("partition", partitionApart);
        QVERIFY(!Window::find("launchCommand"));
        Window::click("showLaunchCommand");
        VERIFY_CONTAINS(Window::textOf("launchCommand"), "srun --pty --x11");
        Window::photograph("apps-form");
        Window::click("launch");
        AWAIT(hasEyes() && Window::textOf("appStatus").contains("left · On speed-37"));
        AWAIT(Window::textOf("appNotice").contains("xeyes went to the background"));
        Window::photograph("apps-xeyes");
        const QString realCookie = outputOf("xauth", {"list", qEnvironmentVariable("DISPLAY")}).right(32);
        VERIFY_CONTAINS(terminal(), "MIT-MAGIC-COOKIE-1");
        QVERIFY(realCookie.isEmpty() || !terminal().contains(realCookie));
        stopApp();
        AWAIT(!hasEyes() && activeJobs().isEmpty() && Window::textOf("appStatus") == "Stopped");
    }

    void saysWhichLinkToTheDisplayIsMissing()
    {
        REQUIRE_LAB();
        const Sshd refusing("X11Forwarding no");
        Window app;
        openApps(app, refusing.target(labFile("client_key")));
        choose("x11");
        Window::click("launch");
        AWAIT(Window::textOf("appNotice").contains("refused to forward"));
        const auto restore = qScopeGuard([display = qgetenv("DISPLAY")] { qputenv("DISPLAY", display); });
        qputenv("DISPLAY", "");
        choose("x11");
        Window::click("launch");
        AWAIT(Window::textOf("appNotice").contains("has no X display"));
    }

    void stopAlsoFreesAJobThatWaits()
    {
        REQUIRE_LAB();
        Window app;
        openApps(app);
        choose("shell");
        Window::type("hours", "200");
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
            choose("jupyter");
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
        clickOnCard("JupyterLab", "appDetails");
        Window::click("openInBrowser");
        QNetworkAccessManager another;
        VERIFY_CONTAINS(fetch(another, m_opened), "Jupyter");
        Window::click("copyLink");
        QNetworkAccessManager third;
        VERIFY_CONTAINS(fetch(third, QGuiApplication::clipboard()->text()), "Jupyter");
        stopApp();
        AWAIT(activeJobs().isEmpty());
    }

    void runsABusyboxImageAsABatchJobAndAsAShell()
    {
        REQUIRE_LAB();
        REQUIRE_SOFTWARE();
        if (m_isSystem)
            return; // It is the same for either client.
        const auto apptainer = realProgram("apptainer");
        LabCluster lab("labtcsh");
        const auto built = lab.backend->loginNode().value()->run(
            "cd " + lab.folder.toUtf8() + R"( && mkdir -p root/bin && cp /bin/busybox root/bin &&
            for name in sh cat; do ln -s busybox root/bin/$name; done && echo bound >data && apptainer build 'busy box.sif' root && [ ! -w /dev/fuse ] && echo closed)",
            120s);
        QVERIFY2(lab.files.query("test -e " + RemoteFiles::word(lab.folder + "/busy box.sif")).has_value(),
                 built->err.constData());

        Window app;
        openApps(app);
        const auto launch = [&](const QString &title) {
            choose(title);
            AWAIT(Window::find<QComboBox>("images")->count() > 0);
            Window::find<QComboBox>("images")->setCurrentIndex(0);
            QCOMPARE(Window::textOf("field_image"), lab.folder + "/busy box.sif");
            Window::click("inspectImage");
            AWAIT(Window::textOf("imageFacts").contains("build-date"));
            Window::photograph("apps-inspect");
            Window::click("closeImageFacts");
            Window::type("field_binds", QString(lab.folder).replace("/home/labtcsh", "~") + ":/mnt");
            Window::type("field_variables", "WORD=$SLURM_CPUS_PER_TASK,$(id)");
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
        launch("container-batch");
        AWAIT(Window::textOf("log").contains("2,$(id) bound") && Window::textOf("appStatus") == "Completed");
        launch("container-shell");
        AWAIT(terminal().contains("Apptainer>"));
        typeLine("busybox | busybox head -1; exit");
        AWAIT(terminal().contains("BusyBox v") && activeJobs().isEmpty());
    }

    void theWizardRunsARecipeInAnImage()
    {
        REQUIRE_SOFTWARE();
        if (m_isSystem)
            return;
        const auto apptainer = realProgram("apptainer");
        Window app;
        openApps(app);
        Window::click("submitPage");
        Window::startFrom("serial");
        Window::click("programStep");
        Window::type("commands", "echo $WORD in $(cut -c 1-2 /etc/debian_version)");
        Window::click("inContainer");
        Window::type("field_image", labImage);
        Window::type("field_variables", "WORD");
        VERIFY_CONTAINS(Window::textOf("containerHint"), "NAME=value");
        Window::type("field_variables", "WORD=job-$SLURM_JOB_NAME");
        QVERIFY(!Window::find("shell")->isEnabled());
        Window::photograph("wizard-container");
        Window::click("submit");
        AWAIT(Window::textOf("log").contains("job-serial in 13"));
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
        choose("matlab");
        QCOMPARE(Window::textOf("launchModules"), "matlab/R2023b");
        showGallery();
        Window::click("checkSetup");
        AWAIT(Window::textOf("setup_X11").contains("the scheduler passes it on"));
        VERIFY_CONTAINS(Window::textOf("setup_Connection"), m_isSystem ? "the system's ssh" : "built-in");
        QVERIFY(Window::textOf("setup_Start-up files").endsWith(": .zshrc:2"));
        VERIFY_CONTAINS(Window::textOf("setup_Scratch folder"), "no scratch folder");
        Window::photograph("apps-setup");
    }

    void remembersItsFieldsAndPresetsForEachCluster()
    {
        const QString database = scratchPath("slipway.sqlite");
        const auto lastScript = [](Window &app) {
            const KeptJobs &kept = app.workspace.session()->kept();
            return QString::fromUtf8(kept.script(kept.latest(1).value(0)).value_or(QByteArray()));
        };
        {
            Window app({.databasePath = database});
            app.workspace.open(defaultSource());
            Window::click("appsPage");
            choose("jupyter");
            Window::type("appName", "Thèse 2");
            Window::type("field_environment", "~/envs/big");
            Window::type("gpus", "1");
            Window::click("savePreset");
            Window::type("chosenName", "GPU & more");
            QTest::keyClick(Window::find("chosenName"), Qt::Key_Return);
            AWAIT(Window::find("deletePreset") && Window::find("draftForecast"));
            Window::click("inContainer");
            QVERIFY(!Window::find("launch")->isEnabled());
            AWAIT(Window::find("draftForecast")->findChild<ForecastFigures *>()->isVisible());
            Window::photograph("apps-options");
            Window::click("inContainer");
            Window::type("gpus", "0");
            AWAIT(Window::find<QComboBox>("partition")->currentText() == "ps");
            Window::type("field_environment", "~/envs/small");
            Window::click("launch");
            AWAIT(Window::find("showAppJob"));
        }
        Window app({.databasePath = database});
        app.workspace.open(defaultSource());
        Window::click("appsPage");
        AWAIT(Window::find("apps") && Window::find<QAbstractButton>("launch_jupyter"));
        QCOMPARE(Window::find<QAbstractButton>("launch_jupyter")->text(), "Launch again");
        Window::photograph("apps-gallery");
        Window::click("launch_jupyter");
        AWAIT(Window::find("showAppJob"));
        VERIFY_CONTAINS(lastScript(app), "--job-name=slipway-jupyter.These_2\n");
        VERIFY_CONTAINS(lastScript(app), "environment=~/envs/small\n");

        showGallery();
        Window::click("presets_jupyter");
        AWAIT(Window::find("presetMenu"));
        auto *menu = Window::find<QMenu>("presetMenu");
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().first()).center());
        AWAIT(lastScript(app).contains("environment=~/envs/big\n") && lastScript(app).contains("gpu:1"));

        app.workspace.open(ClusterSource::ofProfile(sourcePath("tests/fixtures/quiet.toml")));
        AWAIT(Window::find("launch_jupyter") && !Window::find("presets_jupyter"));
        QCOMPARE(Window::find<QAbstractButton>("launch_jupyter")->text(), "Launch");
    }

    void queuesEveryLauncherOnASimulatedCluster()
    {
        const LauncherBook book = loadLaunchers();
        QVERIFY(book.faults.isEmpty() && book.entries.size() > 10);
        Window app;
        app.workspace.open(defaultSource());
        Window::click("appsPage");
        for (const Launcher &launcher : m_isSystem ? QList<Launcher>() : book.entries.mid(1)) {
            choose(launcher.name);
            if (launcher.usesContainer) {
                Window::type("field_image", "/images/$(x) y.sif");
                Window::type("gpus", "1");
                AWAIT(Window::find<QComboBox>("partition")->currentText() != "ps");
            }
            QCOMPARE(Window::textOf("launchNotice"), "");
            Window::click("launch");
            AWAIT(Window::find("showAppJob") && Window::textOf("appNotice").contains("nothing is executed"));
        }
        Window::photograph("apps-simulated");
        showGallery();
        Window::click("jobsPage");
        QSignalSpy(&app.workspace, &Workspace::snapshotChanged).wait();
        Window::click("appsPage");
        app.workspace.open(ClusterSource::ofProfile(sourcePath("tests/fixtures/quiet.toml")));
        AWAIT(Window::find("launchers") && !Window::find("apps"));
    }

private:
    QUrl m_opened;
    bool m_isSystem = false;
};

SLIPWAY_SUITE(AppsPageTest)
#include "AppsPageTest.moc"
