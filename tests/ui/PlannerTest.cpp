#include "forecast/WaitEvidence.h"
#include "session/OpenBackend.h"
#include "tests/support/LabCluster.h"
#include "tests/support/Planning.h"
#include "tests/ui/Window.h"

#include <QAction>
#include <QDateTimeEdit>
#include <QSignalSpy>
#include <QSpinBox>

using namespace slipway;
using namespace slipway::test;
using namespace slipway::ui;
using namespace std::chrono_literals;

namespace {

#define AWAIT_TEXT(name, part) \
    QTRY_VERIFY2_WITH_TIMEOUT(Window::textOf(name).contains(part), qPrintable(Window::textOf(name)), labTimeoutMs)

void addToCampaign(const QString &script, const QString &minutes)
{
    Window::click("waysTab");
    Window::type("planScript", script);
    Window::type("planRuntime", minutes);
    QTest::qWait(400);
    QTRY_VERIFY_WITH_TIMEOUT(Window::find("wayToCampaign")->isEnabled(), labTimeoutMs);
    Window::click("wayToCampaign");
}

QByteArray exported(Window &app, const char *action, const QString &name)
{
    const QString path = scratchPath(name);
    app.window.findChild<QAction *>(action)->trigger();
    Window::chooseFile(path);
    std::ignore = QTest::qWaitFor([&path] { return QFile::exists(path); });
    if (const QString folder = qEnvironmentVariable("SLIPWAY_SCREENSHOTS"); !folder.isEmpty())
        QFile::copy(path, folder + '/' + name);
    return contentOf(path);
}

/// One waiting job of the user's after 50,000 that have ended.
struct LongQueue final : ClusterBackend
{
    explicit LongQueue(const std::atomic<Seconds> &clock)
        : passed(clock)
    {}

    [[nodiscard]] Capabilities capabilities() const override { return {}; }
    Result<SnapshotPtr> poll(PollScope /*scope*/) override
    {
        Snapshot snapshot = smallCluster();
        snapshot.time += passed.load();
        while (snapshot.jobs.size() < 50'000)
            addJob(snapshot, {.user = "other", .state = JobState::Cancelled});
        addJob(snapshot, waiting("me"));
        return share(std::move(snapshot));
    }

    const std::atomic<Seconds> &passed;
};

/// The lab over SSH, behind a network that can be taken away.
struct Network final : Transport
{
    explicit Network(const std::atomic<bool> &up)
        : isUp(up)
    {}

    Result<CommandOutput> execute(const Call &call) override
    {
        return isUp ? lab.execute(call) : fail(ErrorKind::Unreachable, "The network is down.");
    }

    const std::atomic<bool> &isUp;
    ScriptedPrompter prompter;
    SshTransport lab{labTarget("labbash"), prompter, {}};
};

} // namespace

class PlannerTest : public QObject
{
    Q_OBJECT

private slots:
    void takesAJobFromTheWizardAndBack()
    {
        Window app;
        app.workspace.open(ClusterSource::ofProfile(":/clusters/discovery.toml"));
        Window::click("submitPage");
        Window::startFrom("Threads");
        AWAIT_TEXT("forecastEnd", "At most");
        Window::photograph("wizard-forecast");
        Window::click("planDraft");
        Window::type("planRuntime", "40");
        Window::type("planParallel", "95");
        QTRY_VERIFY_WITH_TIMEOUT(Window::cellsOf("ways").section('|', 0, 0).contains(" cores"), labTimeoutMs);
        Window::photograph("planner-ways");
        const QString cores = Window::cellsOf("ways").section(" cores", 0, 0).section(' ', -1);
        Window::click("wayToWizard");
        QTRY_COMPARE(Window::textOf("cores"), cores);
    }

    void theKeyboardReachesAJobOnTheTimeline()
    {
        Window app;
        app.workspace.open(defaultSource());
        Window::click("plannerPage");
        AWAIT_TEXT("timelineSummary", "One likely future.");
        QWidget *timeline = Window::find("timeline");
        timeline->setFocus();
        const auto press = [timeline](Qt::Key key) {
            QTest::keyClick(timeline, key);
            return timeline->accessibleDescription();
        };
        QSet<QString> visited;
        for (int row = 0; row < 40; ++row)
            visited.insert(press(Qt::Key_Down));
        QVERIFY(visited.size() > 10);
        const QString first = timeline->accessibleDescription();
        QString second = press(Qt::Key_Right);
        for (qsizetype rowsLeft = visited.size(); !second.front().isDigit() || second == first; --rowsLeft) {
            QVERIFY(rowsLeft > 0);
            second = press(Qt::Key_Up);
        }
        Window::photograph("planner-keyboard");
        const QSignalSpy opened(&app.workspace, &Workspace::jobRequested);
        press(Qt::Key_Return);
        QCOMPARE(opened.value(0).value(0).toString(), second.section(' ', 0, 0));
    }

    void plansACampaignAndComparesScenarios()
    {
        Window app;
        app.workspace.open(defaultSource());
        Window::click("plannerPage");
        AWAIT_TEXT("timelineSummary", "One likely future.");
        QVERIFY(!Window::textOf("timelineSummary").contains("planned"));
        Window::photograph("planner-timeline");
        addToCampaign("#!/bin/bash\n#SBATCH -J sweep -c 8 --mem=8G -t 120\n", "60");
        Window::type("stepTasks", "40");
        Window::type("stepAtOnce", "10");
        addToCampaign("#!/bin/bash\n#SBATCH -J train -p pg --gpus=1 --mem=16G -t 120\n", "90");
        Window::click("hasDeadline");
        Window::find<QDateTimeEdit>("deadline")->setDateTime(QDateTime::currentDateTime().addSecs(3600));
        AWAIT_TEXT("campaignVerdict", "under 5%");
        AWAIT_TEXT("campaignVerdict", "a deadline of");
        Window::photograph("planner-deadline");
        Window::find<QDateTimeEdit>("deadline")->setDateTime(QDateTime::currentDateTime().addDays(60));
        AWAIT_TEXT("campaignVerdict", "over 95%");
        const QString deadline = Window::find<QDateTimeEdit>("deadline")->text();
        VERIFY_CONTAINS(Window::cellsOf("steps"), "1|sweep|40|10|1 h||");
        Window::photograph("planner-campaign");
        Window::click("timelineTab");
        Window::click("timelineGpus");
        Window::photograph("planner-gpus");

        Window::click("scenariosTab");
        Window::click("addScenario");
        Window::type("scenarioName", "Four more");
        Window::type("newNodes", "4");
        QTRY_VERIFY_WITH_TIMEOUT(Window::cellsOf("comparison").section('\n', 0, 0).count('|') == 2, labTimeoutMs);
        QTest::qWait(400);
        AWAIT_TEXT("comparisonNote", "same jobs");
        Window::photograph("planner-scenarios");

        QVERIFY(exported(app, "exportPlanPdf", "plan.pdf").startsWith("%PDF"));
        const QString csv = QString::fromUtf8(exported(app, "exportPlanCsv", "plan.csv"));
        VERIFY_CONTAINS(csv, "Unchanged,Four more,");
        VERIFY_CONTAINS(csv, deadline + ",100\r\n");
        const QString saved = scratchFile("plan.json", exported(app, "savePlan", "plan.json"));
        Window::click("campaignTab");
        Window::click("removeStep");
        QVERIFY(!Window::cellsOf("steps").contains("train"));
        app.window.findChild<QAction *>("openPlan")->trigger();
        Window::chooseFile(saved);
        QVERIFY(!Window::cellsOf("steps").contains("train"));
        Window::photograph("planner-replace");
        Window::click("confirm");
        QTRY_VERIFY(Window::cellsOf("steps").contains("2|train|1||1 h 30 min|1"));
    }

    void asksBeforeAnOpenedPlanReplacesAWorkload()
    {
        Window app;
        app.workspace.open(defaultSource());
        Window::click("plannerPage");
        AWAIT_TEXT("timelineSummary", "One likely future.");
        const QString saved = scratchFile("plan.json", exported(app, "savePlan", "plan.json"));
        Window::click("scenariosTab");
        Window::type("workloadDays", "2");
        app.window.findChild<QAction *>("openPlan")->trigger();
        Window::chooseFile(saved);
        QCOMPARE(Window::find<QSpinBox>("workloadDays")->value(), 2);
        Window::click("confirm");
        QTRY_COMPARE(Window::find<QSpinBox>("workloadDays")->value(), 3);
    }

    void forecastsAVeryLongQueueOnlyWhenAsked()
    {
        std::atomic<Seconds> passed = 0s;
        Window app({.open = [&passed](const ClusterSource &, const BackendContext &)
                        -> Result<std::unique_ptr<ClusterBackend>> { return std::make_unique<LongQueue>(passed); }});
        app.workspace.open({.kind = ClusterSource::Kind::Local, .name = "long", .pace = {1h, 0s}});
        Window::click("jobsPage");
        AWAIT_TEXT("jobForecast", "only when you ask");
        Window::photograph("job-forecast-offered");
        Window::click("askForForecast");
        AWAIT_TEXT("forecastStart", "Now");

        const std::weak_ptr<const Snapshot> queue = app.workspace.snapshot();
        app.workspace.session()->refresh();
        QTRY_VERIFY(queue.expired());
        QVERIFY(app.workspace.forecastUpdater()->forecast());

        const std::weak_ptr<const Snapshot> basis = app.workspace.forecastUpdater()->forecast()->snapshot;
        Window::click("clusterPage");
        passed = 11min;
        app.workspace.session()->refresh();
        QTRY_VERIFY(basis.expired());
    }

    void plansOfflineAndSubmitsOnceReconnected()
    {
        REQUIRE_LAB();
        LabCluster lab("labtcsh");
        const QString blocker = lab.submit("#!/bin/sh\n#SBATCH -p pa --gpus=2 --mem=1G -t 10\nsleep 600\n");
        const auto cancelBlocker = qScopeGuard([&blocker] { outputOf("scancel", {blocker}); });
        QTRY_COMPARE_WITH_TIMEOUT(outputOf("squeue", {"-h", "-j", blocker, "-o", "%T"}), "RUNNING", labTimeoutMs);
        std::atomic<bool> isOnline = true;
        const SessionSetup setup{.open = [&isOnline](const ClusterSource &, const BackendContext &) {
            return LiveBackend::open(std::make_unique<Network>(isOnline));
        }};
        const ClusterSource source = ClusterSource::ofConnection({"lab", labTarget("labbash"), {1s, 1s}});
        Window app(setup);
        app.workspace.open(source);
        Window::click("plannerPage");
        Window::click("takeSnapshot");
        QTRY_VERIFY(loadLastSnapshot(app.workspace.dataFolder(), source));

        // As after a restart without a network, this session never had a snapshot of its own.
        isOnline = false;
        app.workspace.open(defaultSource());
        app.workspace.close(source);
        app.workspace.open(source);
        AWAIT_TEXT("planBasis", "Offline.");
        QVERIFY(!app.workspace.snapshot());
        addToCampaign("#!/bin/sh\n#SBATCH -J first -p pa --gpus=v100:2 --mem=1G -t 5 -C gpu32\ntrue\n", "1");
        addToCampaign("#!/bin/sh\n#SBATCH -J second --mem=1G -t 5\ntrue\n", "1");
        Window::type("stepTasks", "3");
        Window::type("stepAtOnce", "2");
        AWAIT_TEXT("campaignVerdict", "All of it ends in");
        QVERIFY(!Window::find("submitPlan")->isEnabled());
        Window::photograph("planner-offline");

        isOnline = true;
        app.workspace.session()->refresh();
        QTRY_VERIFY_WITH_TIMEOUT(Window::find("submitPlan")->isEnabled(), labTimeoutMs);
        Window::click("submitPlan");
        Window::click("confirm");
        AWAIT_TEXT("planNotice", "Submitted: ");
        const QStringList ids = Window::textOf("planNotice").section(": ", 1).section('.', 0, 0).split(", ");
        QCOMPARE(outputOf("squeue", {"-h", "-j", ids.last(), "-o", "%j %K %E"}),
                 "second 1-3%2 afterok:" + ids.first() + "(unfulfilled)");

        emit app.workspace.jobRequested(ids.first());
        AWAIT_TEXT("forecastEnd", "At most");
        Window::click("showForecastBasis");
        AWAIT_TEXT("forecastBasis", "Blocked by: " + blocker + " (labtcsh)");
        AWAIT_TEXT("forecastBasis", "80% ranges");
        Window::photograph("job-forecast");
        outputOf("scancel", {blocker});
        QVERIFY(LabCluster::awaitEnd(ids));
        Window::click("plannerPage");
        AWAIT_TEXT("planBasis", "of 1 started in their range");
        const std::vector<CheckedForecast> checked =
            loadCheckedForecasts(*Database::open(app.databasePath).value(), source.key()).value();
        QCOMPARE(checked.size(), 1U);
        QCOMPARE(checked[0].evidence.size(), WaitEvidence::size);
    }
};

SLIPWAY_SUITE(PlannerTest)
#include "PlannerTest.moc"
