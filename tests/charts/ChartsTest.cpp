#include "charts/MemoryCharts.h"
#include "charts/UsageCharts.h"
#include "history/HistorySummary.h"
#include "tests/support/Histories.h"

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
        const HistorySummary summary = summariseHistory(history, history.runs());
        QCOMPARE(summary.memory.share(), 0.25);
        QCOMPARE(summary.time.share(), 0.5);
        QCOMPARE(summary.unusedGiBHours, 3);
        QVERIFY(!summary.cpus.share());
        QCOMPARE(heightsOf(efficiencyChart(history.runs())),
                 "Memory: 0 0 1 0 0 0 0 0 0 0 0 Time: 0 0 0 0 0 3 0 0 0 0 0");
        const ChartData chart = requestAndPeakChart(history, history.runs());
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
        const ChartData chart = usageChart(history, history.runs(), UsageMeasure::CoreHours, UsageSplit::Partition);
        QCOMPARE(heightsOf(chart), "=cmd(): 24 168 168 24");
        VERIFY_CONTAINS(QString::fromUtf8(chart.csv({})), "\r\n'=cmd(),,21 Sep 2026,24\r\n");
        QVERIFY(usageChart(history, history.runs(), UsageMeasure::GpuHours, UsageSplit::Account).series.isEmpty());
    }

    void showsTheMedianWaitAndTheLongOnes()
    {
        QList<PastJob> jobs(10, pastJob(1, 1, 1));
        for (int index = 0; index < jobs.size(); ++index)
            jobs[index].started = *jobs[index].submitted + Seconds(10 * (index + 1));
        const History history = historyOf(jobs);
        QCOMPARE(heightsOf(waitChart(history.runs())), "Median wait: 50 90th percentile: 90");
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
