#include "backend/SavedBackend.h"
#include "forecast/ForecastBacktest.h"
#include "forecast/ForecastText.h"
#include "forecast/RefinedWork.h"
#include "planner/Timeline.h"
#include "tests/support/Planning.h"
#include "tests/support/Suite.h"

#include <QDir>

using namespace slipway;
using namespace slipway::test;
using namespace std::chrono_literals;

namespace {

ForecastPtr forecastOf(const Snapshot &snapshot, const QList<PlannedJob> &planned = {})
{
    return forecast({share(snapshot)}, planned, Effort::Full).value();
}

Seconds likelyWait(const Snapshot &snapshot, const QString &id)
{
    return forecastOf(snapshot)->waiting[id].start->likely - snapshot.time;
}

/// A recorded run as it stood at a moment, without what was yet to come.
Snapshot asOf(Snapshot run, Instant now)
{
    run.time = now;
    run.jobs.removeIf([now](const Job &job) { return job.submitted > now; });
    for (Job &job : run.jobs) {
        if (job.ended >= now)
            std::tie(job.state, job.ended) = std::tuple(JobState::Running, std::nullopt);
        if (job.started > now)
            std::tie(job.state, job.started) = std::tuple(JobState::Pending, std::nullopt);
    }
    return run;
}

} // namespace

class ForecastTest : public QObject
{
    Q_OBJECT

private slots:
    void drawsRuntimesAsJobsUseTheirLimits()
    {
        Snapshot snapshot = smallCluster();
        addPastJobs(snapshot, "ann", 4h, 1h);
        addPastJobs(snapshot, "bob", 4h, 3h);
        addJob(snapshot, running("ann", 30min));
        const QString next = addJob(snapshot, waiting("me"));
        QCOMPARE(likelyWait(snapshot, next), 30min);
        // Having run for longer than hers ever have, it is like other people's.
        snapshot.jobs[snapshot.jobs.size() - 2].started = snapshot.time - 2h;
        QCOMPARE(likelyWait(snapshot, next), 1h);

        const ForecastPtr made = forecastOf(snapshot);
        QCOMPARE(made->blockersOf(NodeAllocation::Kind::Forecast, snapshot.jobs.size() - 1).first().user, "ann");
        QVERIFY(made->waiting == forecastOf(snapshot)->waiting);
    }

    void expectsABatchToTakeAsLongAsItsFirstJobs()
    {
        Snapshot snapshot = smallCluster();
        addPastJobs(snapshot, "ann", 4h, 3h);
        Job sibling = running("ann", 10min);
        sibling.submitted = planningTime - 2h;
        addJob(snapshot, sibling);
        const QString next = addJob(snapshot, waiting("me"));
        QCOMPARE(likelyWait(snapshot, next), 170min);
        sibling.state = JobState::Completed;
        sibling.started = planningTime - 40min;
        sibling.ended = planningTime - 10min;
        addJob(snapshot, sibling);
        QVERIFY(std::chrono::abs(likelyWait(snapshot, next) - 20min) < 3min);
    }

    void followsDependenciesThrottlesAndHolds()
    {
        Snapshot snapshot = smallCluster();
        addPastJobs(snapshot, "me", 4h, 1h);
        Job array = waiting("me", 1);
        array.id = "900_[1-6%2]";
        snapshot.jobs.append(array);
        Job last = waiting("me", 1);
        last.extras.set(&JobExtras::dependency, "afterok:900_*(unfulfilled)");
        const QString after = addJob(snapshot, last);
        Job held = waiting("me", 1);
        held.state = JobState::Held;
        last.extras.set(&JobExtras::dependency, "afterany:" + addJob(snapshot, held));
        const QString stuck = addJob(snapshot, last);
        QVERIFY(std::chrono::abs(likelyWait(snapshot, after) - 3h) < 1min);
        QVERIFY(!forecastOf(snapshot)->waiting.value(stuck).start);
    }

    void doesWithoutTheSizeOfANodeThatIsDown()
    {
        Snapshot snapshot = smallCluster();
        snapshot.layout.nodes.append({.name = "n2", .state = NodeState::Down});
        QVERIFY(likelyWait(snapshot, addJob(snapshot, waiting("me"))) < 1min);
    }

    void countsRunningTasksAgainstTheThrottle()
    {
        Snapshot snapshot = smallCluster();
        addPastJobs(snapshot, "me", 4h, 1h);
        // The user's earlier batches, of two jobs each, were exactly alike.
        for (int number = 0; Job & job : snapshot.jobs)
            job.submitted = planningTime - 200h - 1h * (number++ / 2);
        for (const auto &[id, elapsed] : {std::pair("900_1", 50min), {"900_2", 10min}}) {
            Job &task = snapshot.jobs.emplaceBack(running("me", elapsed));
            task.id = id;
            task.cpus = 1;
        }
        snapshot.jobs.emplaceBack(waiting("me", 1)).id = "900_[3-4%2]";
        const JobEstimate outlook = forecastOf(snapshot)->waiting.value("900_[3-4%2]");
        QVERIFY(std::chrono::abs(outlook.start->likely - snapshot.time - 10min) < 1min);
        QVERIFY(std::chrono::abs(outlook.finish->likely - snapshot.time - 110min) < 1min);
    }

    void allowsForArrivalsThatOvertake()
    {
        const auto waitAfter = [](Seconds gap) {
            Snapshot snapshot = smallCluster();
            snapshot.layout.config = {.isMultifactor = true, .fairShareWeight = 10'000};
            addPastJobs(snapshot, "me", 1000h, 900h);
            for (int number = 1; number <= 20; ++number) {
                Job other = waiting("user" + QString::number(number));
                other.submitted = snapshot.time - number * gap;
                addJob(snapshot, other);
            }
            return likelyWait(snapshot, addJob(snapshot, waiting("me")));
        };
        QVERIFY(waitAfter(10min) > waitAfter(1000h) + 10h);
    }

    void saysWhenJobsAreHidden()
    {
        Snapshot snapshot = smallCluster();
        QVERIFY(forecastOf(snapshot)->caveats.filter("hidden").isEmpty());
        snapshot.layout.nodes.first().cpusAllocated = 8;
        const QString id = addJob(snapshot, waiting("me"));
        QCOMPARE(forecastOf(snapshot)->caveats.filter("hidden").size(), 1);
        QVERIFY(likelyWait(snapshot, id) > 1h);
    }

    void laysJobsSideBySideAroundAReservation()
    {
        Snapshot snapshot = smallCluster();
        snapshot.layout.reservations = {{"service", snapshot.time + 1h, snapshot.time + 5h, {"n1"}}};
        const PlannedJob half{{.cpusPerTask = 4, .memory = MemoryRequest{1}, .timeLimit = 2h}, 1h};
        const ForecastPtr made = forecastOf(snapshot, {half, half});
        QCOMPARE(made->planned.last().start->likely, snapshot.time + 5h);
        QList<float> tops;
        const Timeline timeline = timelineOf(made, Timeline::Measure::Cpus);
        for (const Timeline::Bar &bar : timeline.rows.front().bars)
            tops += {bar.top, bar.height};
        QCOMPARE(tops, QList<float>({0, 1, 0, 0.5, 0.5, 0.5}));
    }

    void coversMostRealStarts()
    {
        int forecasts = 0;
        int covered = 0;
        for (const QFileInfo &folder :
             QDir(sourcePath("tests/fixtures/slurm-runs")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            const auto opened = [&folder](const char *name) {
                return *SavedBackend::open(folder.filePath() + name).value()->pollCluster().value();
            };
            Snapshot run = opened("/cluster");
            run.jobs = opened("/sacct.txt").jobs;
            for (const Seconds time : {4min, 8min, 12min}) {
                const ForecastPtr made =
                    forecast({share(asOf(run, *run.jobs.first().submitted + time))}, {}, Effort::First).value();
                for (const auto &[id, outlook] : made->waiting.asKeyValueRange()) {
                    const Instant start = *run.findJob(id)->started;
                    ++forecasts;
                    covered += outlook.start->low <= start && start <= outlook.start->high ? 1 : 0;
                }
            }
        }
        qInfo("%d of %d in range", covered, forecasts);
        QVERIFY(forecasts > 200 && covered > forecasts * 0.70 && covered < forecasts * 0.90);
    }

    void backtestsFromThePastAlone()
    {
        // Each job takes a tenth of its limit and all the machine, and arrives just before the last one ends.
        QByteArray log = "; MaxProcs: 4\n";
        for (int job = 0; job < 200; ++job)
            log += QString("%1 %2 -1 100 4 -1 -1 4 1000 -1 1 1 1 -1 -1 -1 -1 -1\n")
                       .arg(job + 1)
                       .arg(std::max(job * 100 - 30, 0))
                       .toLatin1();
        const ForecastBacktest result = backtestForecasts(readWorkload(scratchFile("log.swf", log)).value(), 9).value();
        QCOMPARE(result.queued.jobs, 199);
        QCOMPARE(result.queuedByLimits.medianErrorSeconds, 900);
        QCOMPARE(result.queued.medianErrorSeconds, 0);
        QVERIFY(result.queued.meanErrorSeconds > 0); // The first had nothing to go by.
    }

    void stopsAnOlderRequest()
    {
        RefinedWork work;
        std::atomic<bool> hasBegun = false;
        QStringList answers;
        const auto note = [&answers](const Result<QString> &answer, Effort) { answers.append(*answer); };
        work.request(
            [&hasBegun](Effort, const std::stop_token &stop) -> Result<QString> {
                for (hasBegun = true; !stop.stop_requested();)
                    QThread::msleep(1);
                return "old";
            },
            note);
        QTRY_VERIFY(hasBegun);
        work.request(
            [](Effort effort, const std::stop_token &) -> Result<QString> {
                return effort == Effort::First ? "first" : "full";
            },
            note);
        QTRY_COMPARE(answers, QStringList({"first", "full"}));
        std::stop_source stopped;
        stopped.request_stop();
        QCOMPARE(kindOf(forecast({share(smallCluster())}, {}, Effort::Full, stopped.get_token())),
                 ErrorKind::Cancelled);
    }
};

SLIPWAY_SUITE(ForecastTest)
#include "ForecastTest.moc"
