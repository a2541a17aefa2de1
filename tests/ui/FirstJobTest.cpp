#include "tests/support/Lab.h"
#include "tests/support/Suite.h"
#include "tests/ui/Window.h"
#include "ui/widgets/NodeHeatmap.h"

#include <QDir>

using namespace slipway;
using namespace slipway::test;
using namespace slipway::ui;
using namespace std::chrono_literals;

class FirstJobTest : public QObject
{
    Q_OBJECT

private slots:
    void clicksAJobThroughTheRealSlurmAsTheTcshUser()
    {
        REQUIRE_LAB();
        Window app;
        app.window.openLastCluster();
        Window::click("addCluster");
        Window::type("host", "127.0.0.1");
        Window::type("port", "2222");
        Window::type("user", "labtcsh");
        Window::type("keyFile", labFile("client_key"));
        Window::type("name", "lab");
        Window::type("interval", "5");
        Window::click("connectButton");
        QTRY_COMPARE_WITH_TIMEOUT(Window::textOf("fingerprint"),
                                  outputOf("ssh-keygen", {"-lf", labFile("host_key.pub")}).section(' ', 1, 1),
                                  labTimeoutMs);
        Window::photograph("host-key");
        Window::click("yes");
        QTRY_COMPARE_WITH_TIMEOUT(Window::textOf("badge"), "LIVE", labTimeoutMs);

        Window::click("submitPage");
        Window::startFrom("Serial");
        Window::type("jobName", awkwardName);
        Window::click("optionsStep");
        Window::choose("account", "vidpro");
        Window::click("resourcesStep");
        Window::choose("partition", "pg");
        Window::type("hours", "0");
        Window::type("cores", "4");
        Window::type("memory", "900");
        Window::type("minutes", "5");
        Window::type("gpus", "1");
        Window::choose("gpuModel", "v100");
        Window::click("back");
        // The job runs until the test has seen it running.
        const QString signal = "/tmp/slipway-test-" + QString::number(QCoreApplication::applicationPid());
        Window::type("commands", "echo \"Started as $SLURM_JOB_NAME\"\nuntil [ -e " + signal +
                                     " ]; do sleep 1; done\necho '<b>Done</b>'");
        Window::click("submit");
        Window::click("confirm");

        QTRY_VERIFY_WITH_TIMEOUT(Window::textOf("outcomeNotice").contains("sbatch: error: Memory specification"),
                                 labTimeoutMs);
        VERIFY_CONTAINS(Window::textOf("outcomeNotice"), "Ask for less memory");
        Window::photograph("refusal");
        Window::type("memory", "1.5");

        Window::click("submit");

        QTRY_COMPARE_WITH_TIMEOUT(Window::selected(JobModel::Name), awkwardName, labTimeoutMs);
        QTRY_COMPARE_WITH_TIMEOUT(Window::selected(JobModel::State), "Running", labTimeoutMs);
        const QString id = Window::selected(JobModel::Id);
        const QString firstLine = QString("Started as ") + awkwardName + '\n';
        QTRY_COMPARE_WITH_TIMEOUT(Window::textOf("log"), firstLine, labTimeoutMs);
        Window::photograph("running");

        Window::click("showNodes");
        const auto *heatmap = Window::find<NodeHeatmap>("heatmap");
        QVERIFY(heatmap && heatmap->marksOf("speed-25").isOwn && heatmap->marksOf("speed-25").isLit);
        const auto edgeOf = [heatmap](const QString &node) {
            const QRect cell = heatmap->cellOf(node);
            return Window::find("heatmap")->grab().toImage().pixelColor(cell.left() + 1, cell.center().y());
        };
        QCOMPARE(edgeOf("speed-25"), colours().own);
        QVERIFY(edgeOf("speed-07") != colours().own);
        Window::photograph("lit");

        Window::click("jobsPage");
        QFile signalFile(signal);
        const auto removeSignal = qScopeGuard([&signalFile] { signalFile.remove(); });
        QVERIFY(signalFile.open(QIODevice::WriteOnly));
        QTRY_COMPARE_WITH_TIMEOUT(Window::selected(JobModel::State), "Completed", labTimeoutMs);
        QTRY_COMPARE_WITH_TIMEOUT(Window::textOf("log"), firstLine + "<b>Done</b>\n", labTimeoutMs);
        QTRY_COMPARE_WITH_TIMEOUT(
            outputOf("sacct",
                     {"-nXP", "-j", id, "-o", "user,account,partition,state,alloctres,timelimit,nodelist,jobname"}),
            QString("labtcsh|vidpro|pg|COMPLETED|billing=4,cpu=4,gres/gpu=1,mem=1.50G,node=1|00:05:00|speed-25|") +
                awkwardName,
            labTimeoutMs);
    }

    void savesAPasswordLoginWithoutThePassword()
    {
        REQUIRE_LAB();
        QFile::remove(QDir::home().filePath(".ssh/known_hosts"));
        Window app;
        app.window.openLastCluster();
        Window::click("addCluster");
        Window::type("host", "ssh labbash@127.0.0.1:2222");
        Window::click("usePassword");
        Window::type("password", "wrong");
        Window::click("connectButton");
        Window::click("yes");
        QTRY_VERIFY2_WITH_TIMEOUT(Window::textOf("addClusterNotice").contains("was refused"),
                                  qUtf8Printable(Window::textOf("addClusterNotice")), labTimeoutMs);
        Window::photograph("wrong-password");
        const auto saved = [&app] { return loadConnections(*Database::open(app.databasePath).value()).value(); };
        QVERIFY(saved().isEmpty());

        Window::type("password", labPassword());
        Window::click("connectButton");
        QTRY_COMPARE_WITH_TIMEOUT(saved().value(0).target.address(), "labbash@127.0.0.1:2222", labTimeoutMs);
        QCOMPARE(Window::textOf("badge"), "LIVE");
        QVERIFY(!contentOf(app.databasePath).contains(labPassword().toUtf8()));
    }
};

SLIPWAY_SUITE(FirstJobTest)
#include "FirstJobTest.moc"
