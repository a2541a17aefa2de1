#include "tests/support/Faults.h"
#include "tests/support/Suite.h"
#include "tests/ui/Window.h"
#include "ui/widgets/NodeHeatmap.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QLabel>

using namespace slipway;
using namespace slipway::test;
using namespace slipway::ui;
using namespace std::chrono_literals;

namespace {

ClusterSource quiet()
{
    return ClusterSource::ofProfile(sourcePath("tests/fixtures/quiet.toml"));
}

void submitJob(const QString &name)
{
    Window::click("submitPage");
    Window::click("programStep");
    Window::type("jobName", name);
    Window::type("commands", "sleep 300");
    Window::click("submit");
}

void verifyNoRichText(const QWidget &window)
{
    for (const QLabel *label : window.findChildren<QLabel *>())
        QVERIFY2(label->textFormat() == Qt::PlainText || label->text().isEmpty(), qPrintable(label->text()));
}

} // namespace

class PagesTest : public QObject
{
    Q_OBJECT

private slots:
    void holdsReleasesAndCancelsOnASimulatedCluster()
    {
        Window app;
        app.workspace.open(quiet());
        Window::click("pause");
        QTRY_COMPARE(app.workspace.snapshot()->simulationSpeed, 0);
        submitJob("<h1>mine</h1>");
        QTRY_COMPARE(Window::selected(JobModel::State), "Pending");
        QCOMPARE(Window::textOf("jobTitle"), "1000  <h1>mine</h1>");
        verifyNoRichText(app.window);

        for (const auto &[button, state] :
             {std::pair("hold", "Held"), {"release", "Pending"}, {"nextEvent", "Running"}}) {
            Window::click(button);
            QTRY_COMPARE(Window::selected(JobModel::State), state);
        }
        QTRY_VERIFY(Window::textOf("log").contains("its commands are not run"));
        Window::click("cancelJob");
        Window::click("confirm");
        QTRY_COMPARE(Window::selected(JobModel::State), "Cancelled");
    }

    void failsANodeFromTheMap()
    {
        Window app;
        app.workspace.open(quiet());
        submitJob("victim");
        QTRY_COMPARE(Window::selected(JobModel::State), "Running");
        Window::click("clusterPage");
        auto *heatmap = Window::find<NodeHeatmap>("heatmap");
        QTest::mouseClick(heatmap, Qt::LeftButton, {}, heatmap->cellOf("speed-11").center());
        QCOMPARE(heatmap->selectedNode(), "speed-11");
        QTest::keyClick(heatmap, Qt::Key_Left);
        Window::click("failNode");
        Window::click("confirm");
        QTRY_VERIFY(Window::find("resumeNode"));
        Window::photograph("failed-node");
        Window::click("jobsPage");
        QCOMPARE(Window::selected(JobModel::State), "Node failure");
    }

    void warnsOfAJobThatWouldWaitForEver()
    {
        Window app;
        app.workspace.open(quiet());
        Window::click("submitPage");
        Window::click("resourcesStep");
        Window::type("hours", "200");
        VERIFY_CONTAINS(Window::textOf("script"), "#SBATCH --time=8-08:00:00\n");
        Window::click("fix");
        QCOMPARE(Window::textOf("hours"), "168 h");
    }

    void marksStaleDataAndSettlesALostSubmission()
    {
        Faults faults;
        Window app({.open = faults.opener()});
        app.workspace.open(quiet());
        QTRY_VERIFY(app.workspace.snapshot());
        faults.poll = ErrorKind::Unreachable;
        faults.losesSubmitAnswers = true;
        submitJob("once");
        QTRY_VERIFY(Window::textOf("outcomeNotice").contains("not known whether"));
        QTRY_VERIFY(Window::textOf("age").startsWith("Stale"));
        VERIFY_CONTAINS(Window::textOf("connectionNotice"), "<b>No answer</b>");
        QVERIFY(!Window::find("submit")->isEnabled());
        verifyNoRichText(app.window);
        Window::photograph("stale");

        faults.poll = std::nullopt;
        Window::click("refresh");
        QTRY_COMPARE(Window::selected(JobModel::Name), "once");
        VERIFY_CONTAINS(Window::textOf("eventNotice"), "did arrive: it is job 1000");
        QVERIFY(!Window::find("connectionNotice"));
        QCOMPARE(faults.submits, 1);
    }

    void simulatesACopyOfSavedOutput()
    {
        Window app;
        app.workspace.open({.kind = ClusterSource::Kind::SavedOutput,
                            .name = "lab",
                            .path = sourcePath("tests/fixtures/slurm-runs/basic-1/cluster")});
        Window::click("submitPage");
        QTRY_VERIFY(Window::find("cannotSubmit"));
        QCOMPARE(Window::textOf("badge"), "SAVED");
        app.window.findChild<QAction *>("simulateCopy")->trigger();
        QTRY_VERIFY_WITH_TIMEOUT(Window::find("starts"), 60'000);
        QCOMPARE(Window::textOf("badge"), "SIMULATED");
        QCOMPARE(app.workspace.snapshot()->layout.nodes.size(), 6);
    }

    void modelFollowsAJobThroughRefreshesAndSorting()
    {
        const auto snapshotOf = [](const QStringList &ids) {
            Snapshot snapshot;
            for (const QString &id : ids)
                snapshot.jobs.append({.id = id, .name = "<i>" + id});
            return std::make_shared<const Snapshot>(snapshot);
        };
        JobModel model;
        const QAbstractItemModelTester tester(&model);
        model.setSnapshot(snapshotOf({"9", "10"}));
        const QPersistentModelIndex nine = model.index(1, static_cast<int>(JobColumn::Id));
        const QPersistentModelIndex ten = model.index(0, static_cast<int>(JobColumn::Id));
        model.setSnapshot(snapshotOf({"12_10", "9", "12_2", "8"}));
        QCOMPARE(nine.data().toString(), "9");
        QVERIFY(!ten.isValid());
        model.sort(static_cast<int>(JobColumn::Id), Qt::AscendingOrder);
        QCOMPARE(model.rowCount(), 3); // The array is one row.
        QCOMPARE(model.jobAt(2)->id, "12");
        model.setFilter(true, "9");
        QCOMPARE(nine.row(), 0);
        QCOMPARE(model.rowCount(), 1);
        VERIFY_CONTAINS(model.index(0, static_cast<int>(JobColumn::Name)).data(Qt::ToolTipRole).toString(),
                        "&lt;i&gt;9");
    }

    void savesAScreenshotInEitherTheme()
    {
        for (const char *theme : {"light", "dark"}) {
            const QString path = scratchPath("page.png");
            QCOMPARE(runProgram("slipway",
                                {"--cluster", quiet().path, "--page", "jobs", "--theme", theme, "--screenshot", path})
                         .status,
                     0);
            QCOMPARE(QImage(path).pixelColor(700, 600).lightness() < 128, theme == QByteArray("dark"));
        }
        QCOMPARE(runProgram("slipway", {"--page", "nowhere"}).status, 2);
    }
};

SLIPWAY_SUITE(PagesTest)
#include "PagesTest.moc"
