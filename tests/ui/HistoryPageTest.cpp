#include "history/Recording.h"
#include "tests/support/Faults.h"
#include "tests/support/Histories.h"
#include "tests/support/LabCluster.h"
#include "tests/ui/Window.h"
#include "ui/charts/ChartCanvas.h"
#include "ui/charts/ChartPanel.h"
#include "ui/charts/PdfDocument.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/StatTile.h"

#include <QAction>
#include <QComboBox>
#include <QHelpEvent>
#include <QJsonDocument>
#include <QJsonObject>
#include <QListWidget>
#include <QTableView>
#include <QToolTip>

using namespace slipway;
using namespace slipway::test;
using namespace slipway::ui;
using namespace std::chrono_literals;

namespace {

ChartCanvas &canvas()
{
    return Window::find<ChartPanel>("historyChart")->canvas();
}

QString title()
{
    return Window::find("historyChart") ? canvas().chart().title : QString();
}

/// The highest point of the series on view, or 0.
double highest(const QString &name)
{
    const QList<ChartSeries> all = Window::find("historyChart") ? canvas().chart().series : QList<ChartSeries>();
    const auto series = std::ranges::find(all, name, &ChartSeries::name);
    return series == all.end() ? 0 : std::ranges::max(series->points, {}, &ChartPoint::y).y;
}

void view(const char *name, const QString &expected)
{
    Window::click(name);
    QTRY_VERIFY(title().contains(expected));
    QTest::qWait(50);
}

} // namespace

class HistoryPageTest : public QObject
{
    Q_OBJECT

private slots:
    void aJobKilledForMemoryCompletesAfterFixAndResubmit()
    {
        REQUIRE_LAB();
        LabCluster lab("labtcsh");
        Window app;
        app.workspace.open(ClusterSource::ofConnection({"lab", labTarget("labtcsh"), {1s, 0s}}));
        QTRY_VERIFY_WITH_TIMEOUT(app.workspace.snapshot(), labTimeoutMs);
        const QString killed =
            lab.submit("#!/bin/sh\n#SBATCH -J hungry -t 5\n#SBATCH --mem=200M\n" + holding("300", 6));
        emit app.workspace.jobRequested(killed);
        QTRY_COMPARE_WITH_TIMEOUT(Window::selected(JobModel::Column::Id), killed, labTimeoutMs);
        QTRY_VERIFY_WITH_TIMEOUT(Window::find("fixAndResubmit"), labTimeoutMs);
        Window::photograph("history-jobs-page");
        Window::click("showMemory");
        QTRY_VERIFY(Window::textOf("peakOrigin").contains("lower bound, since the job was killed"));
        Window::photograph("history-killed");
        Window::click("fixAndResubmit");
        QTRY_VERIFY_WITH_TIMEOUT(Window::textOf("changes").contains("- #SBATCH --mem=200M\n+ #SBATCH --mem="),
                                 labTimeoutMs);
        Window::photograph("history-diff");
        QCOMPARE(outputOf("squeue", {"-h", "-n", "hungry"}), "");

        Window::click("submit");
        QTRY_VERIFY_WITH_TIMEOUT(Window::find("jobTable") && Window::selected(JobModel::Column::Id) != killed,
                                 labTimeoutMs);
        QTRY_COMPARE_WITH_TIMEOUT(Window::selected(JobModel::Column::State), "Completed", labTimeoutMs);
        Window::click("showMemory");
        QTRY_VERIFY_WITH_TIMEOUT(Window::textOf("peakOrigin") == "The peak is from TRESUsageInTot.", labTimeoutMs);
        QTRY_VERIFY(std::abs(highest("Used (RSS)") - 300) <= 30 && highest("Virtual") > highest("Used (RSS)"));
        Window::photograph("history-job");
        view("familyView", "Runs of hungry");
        QVERIFY(std::abs(highest("Peak") - 300) <= 30 && highest("Out of memory") > 200);
        Window::photograph("history-family");
    }

    void worksOfflineWithToolTipsZoomClicksAndExport()
    {
        Faults faults;
        faults.poll = ErrorKind::Unreachable;
        Window app({.open = faults.opener()});
        QList<PastJob> jobs{pastJob(1, 4096, 200), pastJob(2, 8192, 1000), pastJob(3, 16384, 3000)};
        jobs[1].name = "<b>fit</b>";
        VERIFY_OK(recordAccounting(*Database::open(app.databasePath).value(), defaultSource(), {}, jobs));
        app.workspace.open(defaultSource());
        Window::click("historyPage");
        QTRY_COMPARE(highest("Peak"), 3000);
        QTRY_VERIFY(Window::textOf("syncNotice").contains("what was stored"));
        QTest::qWait(50);

        const auto place = [] { return canvas().placeOf({8192, 1000}); };
        QHelpEvent hover(QEvent::ToolTip, place(), canvas().plot()->mapToGlobal(place()));
        QApplication::sendEvent(canvas().plot(), &hover);
        VERIFY_CONTAINS(QToolTip::text(), "&lt;b&gt;fit");
        VERIFY_CONTAINS(QToolTip::text(), "Peak: 1000 MiB");
        QToolTip::hideText();
        QTest::mousePress(canvas().plot(), Qt::LeftButton, {}, place() - QPoint(30, 20));
        QTest::mouseRelease(canvas().plot(), Qt::LeftButton, {}, place() + QPoint(30, 20));
        QTRY_VERIFY(Window::find("resetZoom") && canvas().chart().x.valueAt(canvas().chart().x.low) > 4096);
        QTRY_VERIFY(Window::cellsOf("runs").startsWith("2|") && Window::cellsOf("runs").count('|') == 2);
        Window::photograph("history-zoomed");

        for (const auto &[suffix, content] :
             {std::pair("png", "PNG"), {"svg", "Requested against peak"}, {"csv", "Peak,3,16384,3000"}}) {
            const QString path = scratchPath(QString("chart.") + suffix);
            Window::find("historyChart")->findChild<QAction *>(QString("export_") + suffix)->trigger();
            Window::chooseFile(path);
            QTRY_VERIFY(contentOf(path).contains(content));
            if (const QString folder = qEnvironmentVariable("SLIPWAY_SCREENSHOTS"); !folder.isEmpty())
                QFile::copy(path, folder + "/exported." + suffix);
        }
        QTest::mouseClick(canvas().plot(), Qt::LeftButton, {}, place());
        QTRY_COMPARE(Window::textOf("pastJobTitle"), "2  <b>fit</b>");
        QVERIFY(!Window::find("fixAndResubmit"));
    }

    void aSelectionStaysWithItsHistory()
    {
        Window app;
        const ClusterSource other = ClusterSource::ofProfile(sourcePath("tests/fixtures/quiet.toml"));
        for (const ClusterSource &source : {defaultSource(), other})
            VERIFY_OK(recordAccounting(*Database::open(app.databasePath).value(), source, {},
                                       {pastJob(1, 4096, 200), pastJob(2, 8192, 1000), pastJob(3, 16384, 3000)}));
        app.workspace.open(defaultSource());
        Window::click("historyPage");
        QTRY_COMPARE(highest("Peak"), 3000);
        emit canvas().zoomRequested({12.5, 9, 1, 2});
        QTRY_VERIFY(Window::find("resetZoom") && Window::find("runs"));
        app.workspace.open(other);
        QTRY_VERIFY(!Window::find("resetZoom") && Window::cellsOf("families").startsWith("fit|"));

        Window::type("historySearch", "99");
        QTest::keyClick(Window::find("historySearch"), Qt::Key_Return);
        VERIFY_CONTAINS(Window::textOf("historyNotice"), "no job with the id 99");
    }

    void aTileKeepsItsExplanationAtAnyWidth()
    {
        StatTile tile("Memory used");
        tile.setFigure("20%", "of the request");
        tile.setExplanation("Based on 3 jobs");
        tile.show();
        for (const int width : {600, 60}) {
            tile.setFixedWidth(width);
            QTRY_COMPARE(tile.toolTip().contains("of the request"), width == 60);
            VERIFY_CONTAINS(tile.toolTip(), "Based on 3 jobs");
        }
    }

    void aReportIsDrawnForWhitePaperInTheDarkThemeToo()
    {
        const auto restore =
            qScopeGuard([wasDark = isDarkTheme()] { applyTheme(wasDark ? Appearance::Dark : Appearance::Light); });
        applyTheme(Appearance::Dark);
        std::optional<PdfDocument> report(std::in_place, "Jobs");
        QCOMPARE(QImage::fromData(ChartCanvas().png()).pixelColor(0, 0), QColor(Qt::white));
        report.reset();
        QVERIFY(isDarkTheme());
    }

    void fixesAJobOfASimulatedCluster()
    {
        Window app;
        app.workspace.open(ClusterSource::ofProfile(sourcePath("tests/fixtures/quiet.toml")));
        QTRY_VERIFY(app.workspace.snapshot());
        app.workspace.session()->submit({"#!/bin/sh\n#SBATCH -J slow --mem=1G -t 10\nsleep 900\n"}, this,
                                        [](const Result<QString> &) {});
        app.workspace.session()->steer(steering::Advance{1h});
        Window::click("historyPage");
        Window::click("jobView");
        QTRY_VERIFY(Window::textOf("remedy").contains("time limit") && highest("Used (RSS)") > 0);
        QTest::qWait(50);
        Window::photograph("history-one-job");
        emit app.workspace.jobRequested(Window::textOf("pastJobTitle").section(' ', 0, 0));
        Window::click("memoryTab");
        QTRY_VERIFY(Window::find("jobMemoryChart") &&
                    !Window::find<ChartPanel>("jobMemoryChart")->canvas().chart().isEmpty());
        Window::photograph("jobs-memory");
        Window::click("historyPage");
        Window::click("fixAndResubmit");
        QTRY_VERIFY(Window::textOf("changes").contains("+ #SBATCH -J slow --mem=1G -t 00:20:00"));
    }

    void theWizardRecognisesAJobThatHasRun()
    {
        Window app;
        QList<PastJob> jobs{pastJob(1, 16384, 900), pastJob(2, 16384, 1000)};
        for (PastJob &job : jobs)
            job.user = localUserName();
        VERIFY_OK(recordAccounting(*Database::open(app.databasePath).value(), defaultSource(), {}, jobs));
        app.workspace.open(defaultSource());
        Window::click("submitPage");
        Window::startFrom("serial");
        QTRY_VERIFY(Window::find<QListWidget>("modules")->count() > 0);
        QTest::qWait(200);
        Window::type("script", "#!/bin/bash\n#SBATCH -J fit -t 120\n#SBATCH --mem=16G\nhostname\n");

        QTRY_VERIFY(Window::find("fix"));
        Window::photograph("history-wizard");
        Window::click("fix");
        VERIFY_CONTAINS(Window::textOf("script"), "--mem=1152M");
    }

    void saysWhoWastesMostMemoryAndExportsItInFiveClicks()
    {
        REQUIRE_SAMPLES();
        const QString log = samplePath("traces/LANL-CM5-1994-4.1-cln.swf.gz");
        // From the log's own columns: run time, processors, used and requested KiB for each, and the user.
        const QStringList expected =
            outputOf("sh", {"-c",
                            "zcat \"$0\" | awk '!/^;/ && $7 > 0 && $10 > $7 && $4 > 0 { "
                            "sum[$12] += ($10 - $7) * $5 / 1048576 * $4 / 3600 } END { for (user in sum) printf "
                            "\"%s %d\\n\", user, sum[user] }' | sort -k 2nr | head -n 1",
                            log})
                .split(' ');
        const QJsonObject first =
            QJsonDocument::fromJson(
                runProgram("slipway-cli", {"history", "--from", log, "--by", "user", "--json"}).out)[0]
                .toObject();
        const QString user = first["key"].toString();
        QCOMPARE(user, "user-" + expected.first());
        QVERIFY2(std::abs(first["unused_memory_gib_hours"].toDouble() / expected.last().toDouble() - 1) < 0.001,
                 qPrintable(expected.last() + ' ' + QString::number(first["unused_memory_gib_hours"].toDouble())));

        Window app;
        emit app.workspace.savedOutputRequested(false);
        Window::chooseFile(log);
        QTRY_VERIFY_WITH_TIMEOUT(Window::find("wasteView"), labTimeoutMs);
        Window::click("wasteView");
        QTRY_VERIFY(Window::cellsOf("wasteGroups").startsWith(user + '|'));
        QTest::mouseClick(Window::find<QTableView>("wasteGroups")->viewport(), Qt::LeftButton, {}, {10, 10});
        QTRY_COMPARE(Window::cellsOf("wastefulJobs").count('|' + user + '|'), 100);
        Window::photograph("history-waste");
        const auto exported = [](const char *button, const QString &name) {
            const QString path = scratchPath(name);
            Window::click(button);
            Window::chooseFile(path);
            return QTest::qWaitFor([&path] { return QFile::exists(path); }, labTimeoutMs) ? path : QString();
        };
        const QString report = exported("historyReport", "jobs.pdf");
        QVERIFY(contentOf(report).startsWith("%PDF") && contentOf(report).count("/Subtype /Image") >= 4);
        if (const QString folder = qEnvironmentVariable("SLIPWAY_SCREENSHOTS"); !folder.isEmpty())
            QFile::copy(report, folder + "/jobs.pdf");
        QCOMPARE(contentOf(exported("historyCsv", "jobs.csv")).count('\n'), 1 + first["jobs"].toInt());

        Window::choose("historyPeriod", -1);
        view("waitView", "submission");
        Window::find<QComboBox>("waitMeasure")->setCurrentIndex(1);
        QTRY_VERIFY(title().contains("When") && canvas().chart().grid);
        Window::photograph("history-hours");
    }

    void importsAFileAndDrawsEveryChart_data()
    {
        QTest::addColumn<QString>("file");
        QTest::newRow("qiita") << "qiita-sacct.txt.gz";
        QTest::newRow("lanl") << "LANL-CM5-1994-4.1-cln.swf.gz";
    }

    void importsAFileAndDrawsEveryChart()
    {
        REQUIRE_SAMPLES();
        QFETCH(const QString, file);
        Window app;
        app.workspace.open(defaultSource());
        Window::click("historyPage");
        app.window.findChild<QAction *>("importHistory")->trigger();
        Window::chooseFile(samplePath("traces/" + file));
        QTRY_VERIFY_WITH_TIMEOUT(Window::find("historyChart") && canvas().chart().grid, labTimeoutMs);
        for (const auto &[name, expected] : {std::pair("memoryView", "against peak"),
                                             {"efficiencyView", "How much"},
                                             {"usageView", "Core-hours"},
                                             {"waitView", "submission"},
                                             {"familyView", "Runs of"},
                                             {"arrayView", "array"},
                                             {"jobView", "over time"}}) {
            view(name, expected);
            QVERIFY(!canvas().chart().series.isEmpty() || (title().contains("array") && file.startsWith("LANL")));
            Window::photograph(QString("%1-%2").arg(QTest::currentDataTag(), name));
        }
    }
};

SLIPWAY_SUITE(HistoryPageTest)
#include "HistoryPageTest.moc"
