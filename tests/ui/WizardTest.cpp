#include "core/Files.h"
#include "tests/support/LabCluster.h"
#include "tests/support/Suite.h"
#include "tests/ui/Window.h"

#include <QAction>
#include <QComboBox>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTableView>

using namespace slipway;
using namespace slipway::test;
using namespace slipway::ui;
using namespace std::chrono_literals;

namespace {

void openOn(Window &app, const QString &profile)
{
    app.workspace.open(ClusterSource::ofProfile(":/clusters/" + profile + ".toml"));
    Window::click("submitPage");
    QTRY_VERIFY_WITH_TIMEOUT(Window::find("script"), labTimeoutMs);
}

QString script()
{
    return Window::textOf("script");
}

} // namespace

class WizardTest : public QObject
{
    Q_OBJECT

private slots:
    void formAndScriptStayInStep()
    {
        Window app;
        openOn(app, "speed");
        Window::photograph("wizard-start");
        Window::startFrom("foreach");
        VERIFY_CONTAINS(script(), "#!/encs/bin/tcsh\n");
        Window::type("field_script", "it's.R");
        Window::choose("shell", "bash");
        VERIFY_CONTAINS(script(), "\nscript='it'\\''s.R'\n");
        Window::type("moduleSearch", "gur");
        QTest::keyClick(Window::find("moduleSearch"), Qt::Key_Return);
        VERIFY_CONTAINS(script(), "\nmodule load gurobi/8.1.0\n");
        Window::photograph("wizard-program");

        Window::click("resourcesStep");
        Window::type("cores", "64");
        VERIFY_CONTAINS(script(), "--cpus-per-task=64\n");
        QCOMPARE(Window::textOf("verdict"), "No node can run this job.");
        Window::photograph("wizard-finding");
        Window::type("script", script().replace("--cpus-per-task=64", "-c 4 --gpus=v100:2 # mine"));
        QTRY_COMPARE(Window::textOf("cores"), "4");
        QCOMPARE(Window::find<QComboBox>("gpuModel")->currentData(), "v100");
        Window::click("fix");
        QCOMPARE(Window::find<QComboBox>("partition")->currentData(), "pg");
        Window::choose("feature", "gpu16");
        Window::click("andFeature");
        Window::choose("feature", "gpu32");
        Window::click("orFeature");
        VERIFY_CONTAINS(script(), "#SBATCH -c 4 --gpus=v100:2 # mine\n");
        VERIFY_CONTAINS(script(), "--constraint=\"gpu16|gpu32\"\n");
        QVERIFY(!Window::find("findings"));
        Window::photograph("wizard-resources");

        Window::click("arrayStep");
        Window::choose("arrayKind", 3);
        Window::click("loadSweep");
        Window::chooseFile(scratchFile("sweep.csv", "Rate;Depth\r\n0,1;2\r\n0,5;4\r\n"));
        Window::type("throttle", "1");
        VERIFY_CONTAINS(script(), "--array=1-2%1\n");
        VERIFY_CONTAINS(script(), "2) rate=0,5 depth=4 ;;");
        Window::photograph("wizard-array");
        Window::click("dataStep");
        Window::click("staging");
        VERIFY_CONTAINS(script(), "--signal=B:USR1@120\n");
        Window::photograph("wizard-data");
        Window::click("optionsStep");
        Window::click("mail_fail");
        VERIFY_CONTAINS(script(), "--mail-type=FAIL\n");
        Window::photograph("wizard-options");
    }

    void runsOnlyTheFailedRowsAgainAfterAnEdit()
    {
        Window app;
        openOn(app, "speed");
        emit app.workspace.scriptRequested("#!/bin/bash\n#SBATCH --array=2,4%3\n\n# Sweep: each task takes one row.\n"
                                           "case $SLURM_ARRAY_TASK_ID in\n    1) bs=1 ;;\n    2) bs=2 ;;\n"
                                           "    3) bs=3 ;;\n    4) bs=512 ;;\nesac\n\ntrain $bs\n");
        Window::click("arrayStep");
        Window::type("throttle", "4");
        VERIFY_CONTAINS(script(), "--array=2,4%4\n");
        Window::type("sweepValues", "bs\n1\n2\n3\n256");
        VERIFY_CONTAINS(script(), "4) bs=256 ;;");
        VERIFY_CONTAINS(script(), "--array=2,4%4\n");
        Window::type("sweepValues", "bs\n2\n3\n256");
        VERIFY_CONTAINS(script(), "--array=1,3%4\n");
        QCOMPARE(Window::textOf("sweepRows"), "1,3");
        Window::photograph("wizard-rows");
        Window::type("sweepRows", "9");
        VERIFY_CONTAINS(Window::textOf("arrayOutcome"), "from 1 to 3");
        Window::type("sweepRows", " ");
        VERIFY_CONTAINS(script(), "--array=1-3%4\n");
    }

    void anOpenedScriptIsByteIdenticalUntilItIsChanged()
    {
        const QByteArray bytes =
            "\xef\xbb\xbf#!/bin/bash\r\n# caf\xe9\xc2\xa0\r\n#SBATCH -t 90 --mem=100M --odd\r\n\trun";
        Window app;
        openOn(app, "speed");
        Window::click("openScript");
        Window::chooseFile(scratchFile("old.sh", bytes));
        QTRY_COMPARE(Window::textOf("minutes"), "30 min");
        for (const char *step : {"programStep", "arrayStep", "dataStep", "optionsStep", "resourcesStep"})
            Window::click(step);
        const SnapshotPtr before = app.workspace.snapshot();
        QTRY_VERIFY(app.workspace.snapshot() != before);
        const QString copy = scratchPath("copy.sh");
        app.window.findChild<QAction *>("saveAsFile")->trigger();
        Window::chooseFile(copy);
        QCOMPARE(contentOf(copy), bytes);
        Window::photograph("wizard-opened");
    }

    void startsFromATemplateAndWaitsForAnEarlierJob()
    {
        Window app;
        openOn(app, "discovery");
        Window::startFrom("Threads");
        Window::type("jobName", "first");
        app.window.findChild<QAction *>("saveAsTemplate")->trigger();
        Window::click("acceptName");
        Window::click("submit");
        QTRY_COMPARE(Window::selected(JobModel::Name), "first");
        const QString id = Window::selected(JobModel::Id);

        Window::click("submitPage");
        Window::startFrom("Java");
        Window::type("jobName", "unsaved");
        Window::startFrom("first", "templates");
        Window::click("confirm");
        QTRY_VERIFY(script().contains("--job-name=first\n") && script().contains("OMP_NUM_THREADS"));
        Window::startFrom("first", "earlierJobs");
        QTRY_VERIFY(script().contains("--cpus-per-task=8\n") && script().contains("OMP_NUM_THREADS"));

        Window::click("optionsStep");
        Window::click("addDependency");
        QTRY_VERIFY(Window::find("dependencyTable"));
        Window::find<QTableView>("dependencyTable")->selectRow(0);
        Window::photograph("wizard-dependency");
        Window::click("acceptDependencies");
        VERIFY_CONTAINS(script(), "--dependency=afterok:" + id + '\n');
    }

    void uploadsInputsAndRunsOnTheRealCluster()
    {
        REQUIRE_LAB();
        const LabCluster lab("labtcsh");
        Window app;
        app.workspace.open(ClusterSource::ofConnection({"lab", labTarget("labtcsh"), {1s, 1s}, "speed"}));
        Window::click("submitPage");
        Window::startFrom("Serial");
        QTRY_COMPARE_WITH_TIMEOUT(Window::find<QListWidget>("modules")->count(), 8, labTimeoutMs);
        Window::type("script", "#!/bin/bash\nmodule load java\njava `cat in.txt`\n");
        QTRY_VERIFY(Window::find("fix"));
        Window::click("fix"); // Speed's rule on memory holds for this connection.
        Window::click("dataStep");
        Window::type("workDirectory", lab.folder + "/new folder");
        Window::click("addUploads");
        Window::chooseFile(scratchFile("in.txt", "uploaded"));
        Window::click("submit");
        QTRY_COMPARE_WITH_TIMEOUT(Window::textOf("log"), "java [uploaded]\n", labTimeoutMs);

        const QString id = Window::selected(JobModel::Id);
        Window::click("submitPage");
        Window::startFrom("Serial");
        Window::startFrom(id, "earlierJobs");
        QTRY_VERIFY_WITH_TIMEOUT(script().endsWith("module load java\njava `cat in.txt`\n"), labTimeoutMs);
    }
};

SLIPWAY_SUITE(WizardTest)
#include "WizardTest.moc"
