#include "charts/MemoryCharts.h"
#include "charts/UsageCharts.h"
#include "history/HistorySummary.h"
#include "history/Waste.h"
#include "tests/support/Histories.h"

#include <QBuffer>

using namespace slipway;
using namespace slipway::test;
using namespace std::chrono_literals;

namespace {

QString heightsOf(const ChartData &chart)
{
    QStringList words;
    for (const ChartSeries &series : chart.series) {
        words.append(series.name + ':');
        for (const ChartPoint &point : series.points)
            words.append(QString::number(point.y));
    }
    return words.join(' ');
}

} // namespace

class ChartsTest : public QObject
{
    Q_OBJECT

private slots:
    void keepsUnknownAndKilledJobsOutOfTheEfficiency()
    {
        PastJob unsampled = pastJob(3, 65536, 0);
        unsampled.peakMemoryMiB.reset();
        const History history =
            historyOf({pastJob(1, 4096, 1024), pastJob(2, 4096, 4000, JobState::OutOfMemory), unsampled});
        const HistorySummary summary = summariseHistory(history, selectRuns(history));
        QCOMPARE(summary.memory.share(), 0.25);
        QCOMPARE(summary.time.share(), 0.5);
        QCOMPARE(summary.unusedGiBHours, 3);
        QVERIFY(!summary.cpus.share());
        QCOMPARE(heightsOf(efficiencyChart(selectRuns(history))),
                 "Memory: 0 0 1 0 0 0 0 0 0 0 0 Time: 0 0 0 0 0 3 0 0 0 0 0");
        const ChartData chart = requestAndPeakChart(history, selectRuns(history));
        VERIFY_CONTAINS(heightsOf(chart), "Peak: 1024 Out of memory: 4000");
        VERIFY_CONTAINS(chart.note, "never sampled: 1");
    }

    void sharesALongJobAmongItsWeeks()
    {
        PastJob job = pastJob(0, 1, 1);
        job.submitted = job.started = fromEpoch(1'790'467'200); // A Sunday, at midnight.
        job.runtime = 16 * 24h;
        job.partition = "=cmd()";
        const History history = historyOf({job});
        const ChartData chart = usageChart(history, selectRuns(history), UsageMeasure::CoreHours, Grouping::Partition);
        QCOMPARE(heightsOf(chart), "=cmd(): 24 168 168 24");
        VERIFY_CONTAINS(QString::fromUtf8(chart.csv({})), "\r\n'=cmd(),,21 Sep 2026,24\r\n");
        QVERIFY(usageChart(history, selectRuns(history), UsageMeasure::GpuHours, Grouping::Account).series.isEmpty());
    }

    void listsTheLatestRunsWithAnArraysTasksByTheirNumbers()
    {
        QList<PastJob> jobs{pastJob(1, 1, 1)};
        // As the database orders them. The last is of an array that got the same id a year later.
        for (const auto &[id, day] : {std::pair("7_10", 2), {"7_11", 2}, {"7_8", 2}, {"7_9", 2}, {"7_1", 367}})
            jobs.emplaceBack(pastJob(day, 1, 1)).id = id;
        const History history = historyOf(jobs);
        const auto latest = [&history](const std::vector<const Run *> &runs, std::size_t count) {
            QStringList ids;
            for (const Run *run : latestOf(history, runs, count))
                ids.append(history.idOf(*run).toString());
            return ids.join(' ');
        };
        const Run &task = history.runs()[1];
        QCOMPARE(latest(history.relativesOf(task, 3), 3), "7_1 7_11 7_10");
        QCOMPARE(latest(history.relativesOf(task), 9), "7_1 7_11 7_10 7_9 7_8 1");
        QCOMPARE(latest(history.tasksWith(task), 9), "7_11 7_10 7_9 7_8");
    }

    void showsTheMedianWaitAndTheLongOnes()
    {
        QList<PastJob> jobs(10, pastJob(1, 1, 1));
        for (int index = 0; index < jobs.size(); ++index)
            jobs[index].started = *jobs[index].submitted + Seconds(10 * (index + 1));
        const History history = historyOf(jobs);
        QCOMPARE(heightsOf(waitChart(selectRuns(history))), "Median wait: 50 90th percentile: 90");
    }

    void filtersAndSumsByGroupAndKeepsUnknownApartFromNone()
    {
        QList<PastJob> jobs{pastJob(1, 4096, 1024), pastJob(2, 9216, 1024), pastJob(3, 2048, 1024),
                            pastJob(4, 65536, 0)};
        for (int index = 0; PastJob & job : jobs) {
            job.user = QStringList{"ada", "=bo", "ada", "cy"}[index];
            job.name = index++ == 2 ? "Plot" : "fit";
        }
        jobs[3].peakMemoryMiB.reset();
        jobs[3].submitted = jobs[3].started = *jobs[3].submitted + 72h;
        const History history = historyOf(jobs);
        const auto totals = [&history](const RunFilter &filter, Grouping grouping) {
            QStringList words;
            for (const GroupTotal &total : totalsBy(history, selectRuns(history, filter), grouping))
                words.append(QString("%1 %2 %3").arg(total.key).arg(total.jobs).arg(total.unusedGiBHours.value_or(-1)));
            return words.join(", ");
        };
        QCOMPARE(totals({}, Grouping::User), "=bo 1 8, ada 2 4, cy 1 -1");
        QCOMPARE(totals({{{Grouping::User, "ada"}}}, Grouping::Name), "fit 1 3, Plot 1 1");
        QCOMPARE(totals({.text = "PLO"}, Grouping::User), "ada 1 1");
        const QDate last = toLocalDateTime(*jobs[3].submitted).date();
        QCOMPARE(totals({.firstDay = last, .lastDay = last}, Grouping::User), "cy 1 -1");
        QCOMPARE(totals({.lastDay = last.addDays(-1)}, Grouping::Name), "fit 2 11, Plot 1 1");
        QCOMPARE(totals({.requestAndPeak = {{{3000, 5000}, {0, 2000}}}}, Grouping::User), "ada 1 3");
        const RunSet worst = mostWasteful(selectRuns(history), 10);
        QVERIFY(worst.size() == 3 && history.idOf(worst.front()) == u"2");

        QBuffer csv;
        csv.open(QBuffer::WriteOnly);
        writeRunsCsv(history, selectRuns(history), csv);
        VERIFY_CONTAINS(QString::fromUtf8(csv.data()), QRegularExpression("\r\n2,fit,'=bo,.*,9216,1024,exact,8\r\n"));
        QVERIFY(csv.data().endsWith(",65536,,,\r\n"));
    }

    void measuresUseAgainstCapacityOnlyWhereThatIsKnown()
    {
        PastJob job = pastJob(0, 1, 1);
        job.submitted = job.started = fromEpoch(1'790'467'200) + 12h;
        job.runtime = 24h;
        job.cpus = 2;
        const History history = historyOf({job});
        const auto chart = [&history](const std::optional<Totals> &cluster) {
            return usageChart(history, selectRuns(history), UsageMeasure::CoreShare, Grouping::Name, cluster);
        };
        QCOMPARE(heightsOf(chart(Totals{.cpus = {8}})), "fit: 25 25");
        QVERIFY(chart({}).isEmpty() && chart({}).note.contains("not known"));
    }

    void showsWaitsByHourAndWeekday()
    {
        const Instant tuesdayAtNine = fromEpoch(QDateTime({2026, 9, 29}, {9, 0}).toSecsSinceEpoch());
        QList<PastJob> jobs;
        const auto add = [&](Seconds after, Seconds wait, const QString &id = "1") {
            PastJob &job = jobs.emplaceBack(pastJob(0, 1, 1));
            job.id = id;
            job.submitted = tuesdayAtNine + after;
            job.started = *job.submitted + wait;
        };
        const auto cells = [&jobs] {
            std::ranges::stable_sort(jobs, {}, &Job::submitted);
            const History history = historyOf(jobs);
            return QString::fromUtf8(waitByHourChart(selectRuns(history)).csv({})).section("clock\",", 1);
        };
        for (const auto &[after, wait] : {std::pair(0s, 10s), {1800s, 500s}, {3599s, 300s}, {3600s, 9000s}})
            add(after, wait);
        // These wait for each other.
        for (int task = 1; task <= 9; ++task)
            add(24h, task * 1h, "7_" + QString::number(task));
        QCOMPARE(cells(), "Median wait (s)\r\nWed,,6,3600\r\nTue,,6,300\r\n");

        for (int job = 0; job < 3 * 48; ++job)
            add(48h + job * 20min, job == 1 ? 2h : 0s);
        QVERIFY(cells().startsWith("Median") && cells().endsWith("Thu,,23,0\r\nTue,,9,300\r\n"));
        jobs.remove(0, 4);
        QVERIFY(cells().startsWith("90th") && cells().contains("Thu,,9,7200\r\n"));
    }

    void givesNoTwoTicksOneCaption()
    {
        const auto captions = [](const ChartAxis &axis) {
            QStringList all;
            for (const auto &[position, caption] : axis.ticks(10))
                all.append(caption);
            return all.join('|').remove(',');
        };
        using enum ChartAxis::Unit;
        QCOMPARE(captions({{}, MiB, true, {}, 9.5, 10.5}), "768 MiB|896 MiB|1 GiB|1.1 GiB|1.3 GiB|1.4 GiB");
        QCOMPARE(captions({{}, MiB, true, {}, 10.3, 10.35}), "1264 MiB|1272 MiB|1280 MiB|1288 MiB|1296 MiB|1304 MiB");
        QCOMPARE(captions({{}, Duration, false, {}, 7200, 7290}), "2 h|2 h 1 min");
    }

    void marksARunningJobsPeakAsALowerBoundAndCountsWhatItLeavesOut()
    {
        QList<PastJob> jobs{pastJob(1, 1000, 100, JobState::Running), pastJob(2, 1000, 200), pastJob(3, 1, 1),
                            pastJob(4, 1, 1)};
        jobs[2].memoryMiB.reset();
        jobs[3].peakMemoryMiB.reset();
        const History history = historyOf(jobs);
        const ChartData chart = requestAndPeakChart(history, selectRuns(history));
        VERIFY_CONTAINS(heightsOf(chart), "Peak: 200 Lower bound: 100");
        VERIFY_CONTAINS(chart.note, "request is unknown: 1. Left out, since their memory was never sampled: 1.");
        QCOMPARE(totalsBy(history, selectRuns(history), Grouping::User).first().memory.share(), 0.2);
    }

    void aCrowdBecomesCellsThatCountEveryJobUntilItIsZoomed()
    {
        QList<PastJob> jobs{pastJob(0, 512, 512, JobState::OutOfMemory)};
        for (int number = 1; number <= 3000; ++number)
            jobs.append(pastJob(number, number <= 10 ? 1024 : 65536, 100 + number));
        const History history = historyOf(jobs);
        ChartData chart = requestAndPeakChart(history, selectRuns(history));
        QCOMPARE(chart.csv([](qint32) { return QString(); }).count('\n'), 1 + jobs.size());
        ChartData zoomed = chart;
        chart.thin();
        QCOMPARE(std::accumulate(chart.grid->values.begin(), chart.grid->values.end(), 0.0,
                                 [](double sum, std::optional<double> count) { return sum + count.value_or(0); }),
                 3000);
        QCOMPARE(chart.series.last().name, "Out of memory");
        zoomed.zoomTo({QPointF(9.5, 0), QPointF(10.5, 20)});
        zoomed.thin();
        QVERIFY(!zoomed.grid && heightsOf(zoomed).contains("Peak: "));
    }

    void marksOneJobsPeakKillAdviceAndWhatItLeftUnused()
    {
        RunInContext run{pastJob(2, 1000, 600), {pastJob(1, 1000, 500)}, 700};
        for (const auto &[minutes, mib] : {std::pair(0, 100), {30, 600}, {60, 400}})
            run.job.samples.append({*run.job.started + std::chrono::minutes(minutes), {mib}});
        QCOMPARE(heightsOf(memoryOverTimeChart(run)),
                 "Unused: 100 600 400 1000 1000 Earlier runs: 500 500 Requested: 1000 1000 "
                 "Advice: 700 700 Used (RSS): 100 600 400 Peak: 600");
        run.job.peakMemoryMiB = 900;
        QVERIFY(heightsOf(memoryOverTimeChart(run)).endsWith("Peak: 900 900"));
        run.job.wasKilledForMemory = true;
        run.job.samples.clear();
        const QString killed = heightsOf(memoryOverTimeChart(run));
        QVERIFY2(killed.contains("Out of memory: 900") && !killed.contains("Unused"), qPrintable(killed));
    }

    void thinningKeepsThePeakAndCountsEveryJob()
    {
        QList<PastJob> jobs;
        for (int number = 0; number < 5000; ++number)
            jobs.append(pastJob(number, 9000, number == 1234 ? 8888 : 100 + number % 50));
        const History history = historyOf(jobs);
        ChartData chart = familyChart(history, history.runs().front());
        ChartData zoomed = chart;
        chart.thin();
        const std::vector<ChartPoint> &dots = chart.series.last().points;
        QVERIFY(dots.size() < 200);
        QCOMPARE(std::ranges::max(dots, {}, &ChartPoint::y).run, 1234);
        QCOMPARE(std::accumulate(dots.begin(), dots.end(), 0,
                                 [](int sum, const ChartPoint &dot) { return sum + dot.count; }),
                 5000);
        zoomed.zoomTo({QPointF(10.5, 0), QPointF(20.5, 200)});
        zoomed.thin();
        QCOMPARE(zoomed.series.last().points.size(), 10U);
    }
};

SLIPWAY_SUITE(ChartsTest)
#include "ChartsTest.moc"
