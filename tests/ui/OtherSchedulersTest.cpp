#include "charts/MemoryCharts.h"
#include "tests/support/Histories.h"
#include "tests/support/LabCluster.h"
#include "tests/ui/Window.h"
#include "ui/terminal/TerminalView.h"

#include <QListWidget>

using namespace slipway;
using namespace slipway::test;
using namespace slipway::ui;
using namespace std::chrono_literals;

namespace {

void openWizard(Window &app, const ClusterSource &source)
{
    app.workspace.open(source);
    Window::click("submitPage");
    QTRY_VERIFY_WITH_TIMEOUT(Window::find("script"), labTimeoutMs);
}

ClusterSource gridEngine()
{
    return ClusterSource::ofConnection({"Grid Engine lab", labTarget("labge"), {1s, 1s}});
}

} // namespace

class OtherSchedulersTest : public QObject
{
    Q_OBJECT

private slots:
    void offersToConvertAnOldScript()
    {
        Window app;
        openWizard(app, defaultSource());
        Window::click("resourcesStep");
        Window::type("script", "#!/encs/bin/tcsh\n#$ -N flu\n#$ -q s.q\n#$ -cwd\n#$ -pe smp 8\n#$ -l h_vmem=4G\n"
                               "#$ -l h_fsize=9G\n\nmodule load ansys\nfluent -t$NSLOTS\n");
        QTRY_VERIFY(Window::find("convert"));
        Window::photograph("convert-offer");
        Window::click("convert");
        QTRY_VERIFY(Window::textOf("losses").contains("h_fsize=9G"));
        VERIFY_CONTAINS(Window::textOf("beforeConversion"), "- #$ -q s.q\n");
        Window::photograph("convert-dialog");
        Window::click("useConversion");
        VERIFY_CONTAINS(Window::textOf("script"), "#SBATCH --partition=ps\n");
        QCOMPARE(Window::textOf("cores"), "8");
        QVERIFY(!Window::find("convert"));
    }

    void writesPbsForTheSimulatedInula()
    {
        Window app;
        openWizard(app, ClusterSource::ofProfile(":/clusters/inula.toml"));
        Window::startFrom("Threads");
        Window::click("resourcesStep");
        Window::type("cores", "6");
        VERIFY_CONTAINS(Window::textOf("script"), "#PBS -l nodes=1:ppn=6\n");
        Window::photograph("wizard-torque");
        Window::click("submit");
        QTRY_COMPARE_WITH_TIMEOUT(Window::selected(JobColumn::Cpus), "6", labTimeoutMs);

        const auto submit = [&app](const QByteArray &directives) {
            std::optional<QString> refusal;
            app.workspace.session()->submit({directives}, &app.window,
                                            [&](const auto &jobId) { refusal = messageOf(jobId); });
            std::ignore = QTest::qWaitFor([&refusal] { return refusal.has_value(); });
            return refusal.value_or("no answer");
        };
        QCOMPARE(submit("#PBS -q multi -l nodes=2:ppn=9"), "");
        VERIFY_CONTAINS(submit("#PBS -q standard -l nodes=1:ppn=9"), "Ask for fewer cores");
        VERIFY_CONTAINS(submit("#PBS -q fast -l walltime=30:00:00"), "Ask for less time");
    }

    void chartsTheMemoryOfAGridEngineJob()
    {
        REQUIRE_LAB();
        Window app;
        openWizard(app, gridEngine());
        Window::click("programStep");
        VERIFY_CONTAINS(Window::textOf("script"), "#$ -l h_vmem=");
        Window::type("script",
                     "#!/bin/bash\n#$ -N holder -cwd -S /bin/bash -l h_vmem=1G,h_rt=0:10:0\n" + holding("400") + '\n');
        QTRY_VERIFY(Window::textOf("verdict").contains("There is room now"));
        Window::click("submit");
        QTRY_COMPARE_WITH_TIMEOUT(Window::selected(JobColumn::State), "Running", labTimeoutMs);
        Window::photograph("gridengine-jobs");
        const QString id = Window::selected(JobColumn::Id);
        const auto chartedMiB = [&] {
            const HistoryPtr history = app.workspace.history();
            const Run *run = history ? history->latestWithId(id) : nullptr;
            const bool isCharted = run && run->seconds && run->peakMiB && run->requestedMiB == 1024;
            return isCharted ? requestAndPeakChart(*history, {*run}).series.last().points.front().y : 0;
        };
        QTRY_VERIFY2_WITH_TIMEOUT(std::abs(chartedMiB() - 400) < 40, qPrintable(QString::number(chartedMiB())),
                                  labTimeoutMs);
        Window::click("showMemory");
        Window::photograph("gridengine-history");
        Window::click("clusterPage");
        Window::photograph("gridengine-cluster");
    }

    void opensAShellInAGridEngineJob()
    {
        REQUIRE_LAB();
        Window app;
        app.workspace.open(gridEngine());
        Window::click("appsPage");
        QTRY_VERIFY_WITH_TIMEOUT(Window::find("launch_shell"), labTimeoutMs);
        Window::click("launch_shell");
        const auto screen = [] {
            return Window::find("terminal") ? Window::find<TerminalView>("terminal")->text() : QString();
        };
        QTRY_VERIFY2_WITH_TIMEOUT(screen().contains("labge@"), qPrintable(screen().simplified()), labTimeoutMs);
        QTest::keyClicks(Window::find("terminal"), "echo in-$QUEUE-$NSLOTS\r");
        QTRY_VERIFY2(screen().contains("in-s.q-1"), qPrintable(screen().simplified()));
        QTRY_VERIFY_WITH_TIMEOUT(Window::textOf("appStatus").contains("On localhost"), labTimeoutMs);
        Window::click("stopApp");
        Window::click("confirm");
        QTRY_COMPARE_WITH_TIMEOUT(outputOf("su", {"-l", "labge", "-c", "qstat"}), "", labTimeoutMs);
    }
};

SLIPWAY_SUITE(OtherSchedulersTest)
#include "OtherSchedulersTest.moc"
