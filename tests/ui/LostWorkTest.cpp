#include "core/Files.h"
#include "tests/support/Faults.h"
#include "tests/support/LabCluster.h"
#include "tests/support/SmallDisk.h"
#include "tests/ui/Window.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QSemaphore>

using namespace slipway;
using namespace slipway::test;
using namespace slipway::ui;
using namespace std::chrono_literals;

namespace {

#define AWAIT_TEXT(text, part) QTRY_VERIFY2_WITH_TIMEOUT((text).contains(part), qPrintable(text), 20'000)

ClusterSource quiet()
{
    return ClusterSource::ofProfile(sourcePath("tests/fixtures/quiet.toml"));
}

ClusterSource lab()
{
    return ClusterSource::ofConnection({"lab", labTarget("labbash"), {1s, 1s}});
}

QMessageBox *openQuestion()
{
    const QWidget *button = Window::find("confirm");
    return button ? qobject_cast<QMessageBox *>(button->window()) : nullptr;
}

QString question()
{
    return openQuestion() ? openQuestion()->text() : QString();
}

void decline()
{
    QVERIFY(openQuestion());
    openQuestion()->defaultButton()->click();
}

/// Holds up a session's thread, as a slow command would.
class Delay
{
public:
    explicit Delay(ClusterSession &session)
    {
        const auto wait = [gate = m_gate](ClusterBackend &) {
            gate->acquire();
            return Result<>();
        };
        session.ask(Lane::Files, wait, &session, [](const Result<> &) {});
    }
    ~Delay() { m_gate->release(); }
    Q_DISABLE_COPY_MOVE(Delay)

private:
    std::shared_ptr<QSemaphore> m_gate = std::make_shared<QSemaphore>();
};

/// A window on a folder of data that others may share.
struct SharedWindow
{
    explicit SharedWindow(const QString &databasePath)
        : workspace({.databasePath = databasePath})
    {
        window.show();
        workspace.open(quiet());
    }

    Workspace workspace;
    MainWindow window{workspace};
};

void writeJob(const QString &commands)
{
    Window::click("submitPage");
    Window::click("programStep");
    Window::type("commands", commands);
}

void uploadFromTheFilesPage(Window &app, const QString &path)
{
    app.window.findChild<QAction *>("uploadFiles")->trigger();
    Window::chooseFile(path);
}

} // namespace

class LostWorkTest : public QObject
{
    Q_OBJECT

private slots:
    void quittingAsksAboutACancelThatHasNotBeenSent()
    {
        Window app;
        app.workspace.open(quiet());
        writeJob("sleep 300");
        Window::click("submit");
        QTRY_COMPARE(Window::selected(JobModel::State), "Running");
        {
            const Delay delay(*app.workspace.session());
            Window::click("cancelJob");
            Window::click("confirm");
            QVERIFY(!app.window.close());
            VERIFY_CONTAINS(question(), "A cancel has not reached");
            Window::photograph("quit");
            decline();
        }
        QTRY_COMPARE(Window::selected(JobModel::State), "Cancelled");
        QVERIFY(app.window.close());
    }

    void quittingAsksAboutAnUploadAndATerminal()
    {
        REQUIRE_LAB();
        const LabCluster cluster("labbash");
        Window app;
        app.workspace.open(lab());
        Window::click("appsPage");
        QTRY_VERIFY_WITH_TIMEOUT(Window::find("launch_x11"), labTimeoutMs);
        Window::click("launch_x11");
        QTRY_VERIFY_WITH_TIMEOUT(Window::textOf("appStatus").contains("left"), labTimeoutMs);
        emit app.workspace.folderRequested(cluster.folder);
        QTRY_COMPARE_WITH_TIMEOUT(Window::textOf("path"), cluster.folder, labTimeoutMs);
        const Delay delay(*app.workspace.session());
        uploadFromTheFilesPage(app, scratchFile("data", "x"));
        QVERIFY(!app.window.close());
        VERIFY_CONTAINS(question(), "lab: An upload is in progress");
        VERIFY_CONTAINS(question(), "Graphical program is running");
        Window::click("confirm");
        QTRY_VERIFY(!app.window.isVisible());
    }

    void asksAboutAFileThatAppearedAfterTheFolderWasListed()
    {
        REQUIRE_LAB();
        const LabCluster cluster("labbash");
        Window app;
        app.workspace.open(lab());
        QTRY_VERIFY_WITH_TIMEOUT(app.workspace.snapshot(), labTimeoutMs);
        emit app.workspace.folderRequested(cluster.folder);
        QTRY_COMPARE_WITH_TIMEOUT(Window::textOf("path"), cluster.folder, labTimeoutMs);
        cluster.write("results.csv", "theirs");
        const QString file = scratchFile("results.csv", "mine");
        uploadFromTheFilesPage(app, file);
        AWAIT_TEXT(question(), "results.csv");
        Window::photograph("replace");
        Window::click("skipExisting");
        AWAIT_TEXT(Window::textOf("filesNotice"), "Skipped 1 file");
        QCOMPARE(cluster.read("results.csv"), "theirs");

        uploadFromTheFilesPage(app, file);
        Window::click("confirm");
        AWAIT_TEXT(Window::textOf("filesNotice"), "complete");
        QCOMPARE(cluster.read("results.csv"), "mine");
    }

    void theWizardAsksBeforeItsUploadReplacesAFile()
    {
        REQUIRE_LAB();
        const LabCluster cluster("labbash");
        cluster.write("input", "theirs");
        Window app;
        app.workspace.open(lab());
        writeJob("true");
        Window::click("dataStep");
        Window::type("workDirectory", cluster.folder);
        Window::click("addUploads");
        Window::chooseFile(scratchFile("input", "mine"));
        Window::click("submit");
        AWAIT_TEXT(question(), "input");
        decline();
        AWAIT_TEXT(Window::textOf("outcomeNotice"), "The job was not submitted");
        QCOMPARE(cluster.read("input"), "theirs");
    }

    void twoWindowsKeepBothDrafts()
    {
        const QString database = scratchPath("slipway.sqlite");
        {
            SharedWindow first(database);
            writeJob("from the first");
            first.window.hide();
            const SharedWindow second(database);
            writeJob("from the second");
        }
        const SharedWindow later(database);
        Window::click("submitPage");
        for (const char *text : {"from the first", "from the second", "from the first"}) {
            AWAIT_TEXT(Window::textOf("script"), text);
            const auto *others = Window::find<QPushButton>("otherDrafts");
            QVERIFY(others && others->menu()->actions().size() == 1);
            Window::photograph("other-drafts");
            others->menu()->actions().first()->trigger();
        }
    }

    void saysThatTheDraftAndThePlanCannotBeStored()
    {
        REQUIRE_LAB();
        const SmallDisk disk;
        SharedWindow app(disk.path("slipway.sqlite"));
        Window::click("plannerPage");
        Window::click("waysTab");
        QTRY_VERIFY(QFile::exists(disk.path("plan.json")));
        const QByteArray plan = contentOf(disk.path("plan.json"));
        Window::click("submitPage");
        Window::click("programStep");
        disk.fill();
        Window::type("commands", "precious");
        AWAIT_TEXT(Window::textOf("outcomeNotice"), "No space left");
        Window::click("plannerPage");
        Window::type("planScript", "#!/bin/bash\n#SBATCH -t 5\n");
        AWAIT_TEXT(Window::textOf("planNotice"), "No space left");
        QCOMPARE(contentOf(disk.path("plan.json")), plan);

        QVERIFY(!app.window.close());
        VERIFY_CONTAINS(question(), "The plan is not saved");
        VERIFY_CONTAINS(question(), "The job that you are writing is not saved");
        decline();
        disk.makeRoom();
        QVERIFY(app.window.close());
        QVERIFY(contentOf(disk.path("plan.json")).contains("-t 5"));
    }

    void saysWhereAnUnreadablePlanWent()
    {
        const QString plan = scratchFile("plan.json", R"({"slipway_plan": 2})");
        const SharedWindow app(QFileInfo(plan).dir().filePath("slipway.sqlite"));
        Window::click("plannerPage");
        VERIFY_CONTAINS(Window::textOf("planNotice"), "newer Slipway");
        VERIFY_CONTAINS(Window::textOf("planNotice"), "kept as " + plan + '.');
    }

    void aCampaignWaitsForAStepWhoseOutcomeIsUnknown()
    {
        Faults faults;
        const QJsonArray steps{QJsonObject{{"script", "#!/bin/sh\n#SBATCH -t 5\nsleep 99\n"}},
                               QJsonObject{{"script", "#!/bin/sh\n#SBATCH -t 5\ntrue\n"}, {"after", 0}}};
        const QString plan = scratchFile("plan.json", QJsonDocument({{"slipway_plan", 1}, {"steps", steps}}).toJson());
        Window app({.open = faults.opener()});
        app.workspace.open(quiet());
        Window::click("plannerPage");
        app.window.findChild<QAction *>("openPlan")->trigger();
        Window::chooseFile(plan);
        Window::click("campaignTab");
        Window::click("submitPlan");
        faults.losesSubmitAnswers = true;
        faults.losesSearches = true;
        Window::click("confirm");
        AWAIT_TEXT(Window::textOf("planNotice"), "not known whether");
        QVERIFY(!Window::textOf("planNotice").contains("Nothing was submitted"));
        QVERIFY(!Window::find("submitPlan")->isEnabled());
        faults.losesSubmitAnswers = false;
        faults.losesSearches = false;
        AWAIT_TEXT(Window::textOf("planNotice"), "Submitted: 1000, 1001.");
        QCOMPARE(faults.submits, 2);
    }
};

SLIPWAY_SUITE(LostWorkTest)
#include "LostWorkTest.moc"
