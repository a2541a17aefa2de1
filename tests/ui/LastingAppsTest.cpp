#include "apps/HostEntry.h"
#include "tests/support/Chromium.h"
#include "tests/support/CuttableLink.h"
#include "tests/support/ScopedVariable.h"
#include "tests/support/Sshd.h"
#include "tests/ui/Apps.h"

#include <QDesktopServices>
#include <QScreen>

using namespace slipway;
using namespace slipway::test;
using namespace slipway::ui;

namespace {

void chooseApart(const QString &launcher)
{
    choose(launcher);
    Window::choose("partition", partitionApart);
}

/// Of the real VNC viewer that Slipway has started, or 0.
WId viewerWindow()
{
    static const QRegularExpression line("(0x\\w+) .slipway-x11-desktop\\S* - TigerVNC");
    return line.match(outputOf("xwininfo", {"-root", "-tree"})).captured(1).toULongLong(nullptr, 0);
}

QColor colourInViewer()
{
    const WId window = viewerWindow();
    return window != 0 ? QGuiApplication::primaryScreen()->grabWindow(window, 600, 400, 1, 1).toImage().pixelColor(0, 0)
                       : QColor();
}

void closeViewer()
{
    const auto closeOne = [] {
        // Also its question whether to connect again.
        static const QRegularExpression line("(0x\\w+) [^:]*TigerVNC");
        const QString window = line.match(outputOf("xwininfo", {"-root", "-tree"})).captured(1);
        if (!window.isEmpty())
            outputOf("xkill", {"-id", window});
        return window.isEmpty();
    };
    QVERIFY(QTest::qWaitFor(closeOne));
}

} // namespace

/// Apps that outlast the link and the window. All run on the node that has a network of its own.
class LastingAppsTest : public QObject
{
    Q_OBJECT

public slots:
    void openUrl(const QUrl &url) { m_opened = url; }

private slots:
    void initTestCase() { QDesktopServices::setUrlHandler("http", this, "openUrl"); }
    void cleanupTestCase() { QDesktopServices::unsetUrlHandler("http"); }
    void cleanup() { cancelApps(); }

    void aShellANotebookAndADesktopComeBackAfterAMinuteWithoutTheLink()
    {
        REQUIRE_SOFTWARE();
        const auto apptainer = realProgram("apptainer");
        const LabCluster lab("labtcsh");
        lab.write("a.ipynb", emptyNotebook);
        CuttableLink link;
        Window app;
        openApps(app, link.target("labtcsh"));

        // The colour is made up in the job, so only that very desktop has it.
        chooseApart("x11");
        Window::click("onDesktop");
        Window::type("field_command",
                     "xeyes & sleep 1; xsetroot -solid \"#4080$(printf %02x $((RANDOM % 256)))\"; wait");
        Window::click("launch");
        AWAIT(colourInViewer().name().startsWith("#4080"));
        const QColor colour = colourInViewer();
        QCOMPARE(whatAStrangerGets("/", true), "403");
        Window::photograph("apps-desktop");

        chooseApart("jupyter");
        Window::type("field_folder", lab.folder);
        Window::type("field_environment", "/opt/jupyter");
        Window::click("inContainer");
        Window::type("field_image", labImage);
        Window::click("launch");
        AWAIT(m_opened.isValid());
        Chromium browser(m_opened);
        QVERIFY2(browser.shows("a.ipynb"), qPrintable(browser.text()));
        browser.evaluate("location = '/lab/tree/a.ipynb'");
        QVERIFY2(browser.shows("Idle"), qPrintable(browser.text()));
        browser.runCell("kept = 6 * 7; print('first', kept)");
        QVERIFY2(browser.shows("first 42"), qPrintable(browser.text()));

        chooseApart("shell");
        Window::click("launch");
        AWAIT(terminal().trimmed().endsWith('>'));
        typeLine("set kept = 42; sleep 20; echo printed-$kept-meanwhile");
        AWAIT(terminal().contains("meanwhile") && Window::textOf("appStatus").contains("left"));
        const QString jobs = outputOf("squeue", {"-h", "-u", "labtcsh", "-o", "%i %T"});
        QCOMPARE(jobs.count("RUNNING"), 3);

        link.cut();
        QTest::qWait(60'000);
        QVERIFY(!terminal().contains("printed-42") && app.workspace.session()->isStale());
        Window::photograph("apps-cut");
        link.mend();

        QTRY_VERIFY2_WITH_TIMEOUT(terminal().contains("printed-42-meanwhile"), qPrintable(onView()), 2 * labTimeoutMs);
        typeLine("echo still-$kept");
        AWAIT(terminal().contains("still-42"));
        QCOMPARE(terminal().count("printed-42"), 1);
        Window::photograph("apps-shell");

        browser.evaluate("[...document.querySelectorAll('.jp-Dialog button')].at(-1)?.click()");
        browser.runCell("print('second', kept + 1)");
        QVERIFY2(browser.shows("second 43", 2 * labTimeoutMs), qPrintable(browser.text()));

        closeViewer();
        clickOnCard("Graphical program", "openApp");
        AWAIT(colourInViewer() == colour);
        closeViewer();
        Window::photograph("apps-running");
        QCOMPARE(outputOf("squeue", {"-h", "-u", "labtcsh", "-o", "%i %T"}), jobs);
    }

    void aShellIsThereAfterARestartUntilStop_data() { addBothClients(); }

    void aShellIsThereAfterARestartUntilStop()
    {
        REQUIRE_LAB();
        QFETCH(const QByteArray, client);
        const ScopedVariable chosen("SLIPWAY_SSH", QString::fromLatin1(client));
        const QString database = scratchPath("slipway.sqlite");
        {
            Window app({.databasePath = database});
            openApps(app);
            chooseApart("shell");
            Window::type("appName", "mine");
            Window::click("withDisplay");
            Window::click("launch");
            AWAIT(terminal().trimmed().endsWith('>'));
            typeLine("set kept = 42; xdpyinfo | grep -c 'number of screens' | sed s/^/screens:/");
            AWAIT(terminal().contains("screens:1"));
            QVERIFY(!app.window.close());
            VERIFY_CONTAINS(question(), "keeps its allocation");
            Window::click("confirm");
        }
        Window app({.databasePath = database});
        openApps(app);
        clickOnCard("mine · Shell on a compute node", "openApp");
        AWAIT(terminal().contains("screens:1"));
        typeLine("echo still-$kept");
        AWAIT(terminal().contains("still-42"));
        QCOMPARE(activeJobs(), "slipway-shell.mine");
        stopApp();
        AWAIT(activeJobs().isEmpty() && outputOf("pgrep", {"-u", "labtcsh", "-f", "slipway/shell-"}).isEmpty());
    }

    void opensAShellInAnyRunningJobAndLeavesTheJobAlone()
    {
        REQUIRE_LAB();
        LabCluster lab("labtcsh");
        const QString id = lab.submit("#!/bin/sh\n#SBATCH -p pt -t 10 --array=3-4 --gres=gpu:1\nsleep 600\n") + "_3";
        Window app;
        openApps(app);
        for (const bool withDisplay : {false, true}) {
            AWAIT(app.workspace.snapshot() && app.workspace.snapshot()->findJob(id) &&
                  app.workspace.snapshot()->findJob(id)->state == JobState::Running);
            emit app.workspace.jobRequested(id);
            Window::photograph("apps-job-links");
            Window::click(withDisplay ? "openX11Shell" : "openShell");
            AWAIT(terminal().trimmed().endsWith('>'));
            typeLine("echo $SLURM_JOB_ID@`hostname`:$cwd/$CUDA_VISIBLE_DEVICES; xdpyinfo |& grep -c 'number of "
                     "screens' | sed s/^/screens:/");
            AWAIT(terminal().contains(withDisplay ? "screens:1" : "screens:0"));
            VERIFY_CONTAINS(terminal().remove('\n'),
                            outputOf("squeue", {"-h", "-j", id, "-o", "%A"}) + "@speed-37:" + lab.folder + "/0");
            stopApp();
            AWAIT(outputOf("squeue", {"-h", "-s", "-j", id, "-o", "%j"}).count("slipway") == 0);
            QCOMPARE(outputOf("squeue", {"-h", "-j", id, "-o", "%T"}), "RUNNING");
        }
    }

    void oneClickOpensVsCodeAndTheSshConfigIsChangedOnlyWhenAgreed()
    {
        REQUIRE_LAB();
        // It does what the real one does first: ssh to the host, with the user's configuration.
        const QString heard = scratchPath("heard");
        const QString code = scratchFile(
            "code",
            "#!/bin/sh\nhost=${2#*+}\necho \"$2 $(ssh -F ~/.ssh/config \"${host%%/*}\" 'echo $SLURM_JOB_ID')\" >" +
                heard.toUtf8());
        QFile::setPermissions(code, QFile::ReadOwner | QFile::ExeOwner);
        const ScopedVariable path("PATH", QFileInfo(code).path() + ':' + qEnvironmentVariable("PATH"));
        const auto expected = [] {
            return "vscode-remote://ssh-remote+slipway-vscode-lab/home/labtcsh " +
                   outputOf("squeue", {"-h", "-u", "labtcsh", "-o", "%i"}).toUtf8() + '\n';
        };
        Window app;
        openApps(app);
        chooseApart("vscode");
        Window::click("launch");
        AWAIT(question().contains("Add one line"));
        Window::photograph("apps-include");
        QVERIFY(!QFile::exists(HostEntry::userConfigPath()));
        Window::click("confirm");
        AWAIT(QFile::exists(heard) && contentOf(heard) == expected());
        stopApp();
        AWAIT(activeJobs().isEmpty());

        showGallery();
        Window::click("launch_vscode");
        AWAIT(contentOf(heard) == expected());
    }

private:
    QUrl m_opened;
};

SLIPWAY_SUITE(LastingAppsTest)
#include "LastingAppsTest.moc"
