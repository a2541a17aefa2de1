#include "backend/SnapshotFile.h"
#include "planner/PlanTables.h"
#include "tests/support/Planning.h"
#include "tests/support/Suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace slipway;
using namespace slipway::test;
using namespace std::chrono_literals;

namespace {

constexpr auto script = "#!/bin/bash\n#SBATCH -J fit -c 4 --mem=32G -t 4:00:00\n./fit\n";

/// The default partition is taken for three more hours, and another is free.
Snapshot twoPartitions()
{
    Snapshot snapshot = smallCluster();
    snapshot.layout.nodes.append(Node{.name = "n2", .cpus = 16, .memoryMiB = 16 << 10});
    snapshot.layout.partitions.append(Partition{.name = "small", .nodes = {"n2"}});
    snapshot.layout.linkNodesToPartitions();
    addPastJobs(snapshot, "ann", 4h, 4h);
    addJob(snapshot, running("ann", 1h));
    return snapshot;
}

/// Ten minutes of it are serial, and 200 parallel.
HistoryPtr earlierFits()
{
    const auto history = std::make_shared<History>();
    for (int number = 0; const int cpus : {1, 2, 4, 4, 4, 8}) {
        PastJob job;
        job.id = QString::number(++number);
        job.name = "fit";
        job.user = "me";
        job.state = JobState::Completed;
        job.cpus = cpus;
        job.memoryMiB = 32 << 10;
        job.peakMemoryMiB = 4000;
        job.timeLimit = 4h;
        job.submitted = job.started = planningTime - 1000h + number * 5h;
        job.runtime = 10min + 200min / cpus;
        job.ended = *job.started + *job.runtime;
        history->add(job);
    }
    return history;
}

} // namespace

class PlanTest : public QObject
{
    Q_OBJECT

private slots:
    void findsTheFastestWayFromTheHistory()
    {
        const JobVariants found =
            findVariants({share(twoPartitions()), earlierFits()}, {}, {script}, Effort::Full).value();
        QVERIFY(std::abs(*found.scaling.parallelFraction - 200.0 / 210) < 1e-6);
        // Only with its memory trimmed does it fit the free node.
        const JobVariant &best = found.ways.first();
        QCOMPARE(std::tuple(best.request.partition, best.request.totalCpus(), best.isTrimmed),
                 std::tuple("small", 16, true));
        QCOMPARE(std::tuple(best.runtime, best.outlook.start->likely), std::tuple(22min + 30s, planningTime));
        QCOMPARE(best.coreHours(), 6.0);
        VERIFY_CONTAINS(best.script, "-c 16");
        const auto asItIs = std::ranges::find(found.ways, script, &JobVariant::script);
        QVERIFY(std::chrono::abs(asItIs->outlook.finish->likely - planningTime - 4h) < 10min);
        QCOMPARE(waitAndRunChart(found).x.labels, QStringList({"1", "2", "4", "8", "16"}));
    }

    void triesEachGpuModel()
    {
        const Profile speed = readProfile(":/clusters/speed.toml").value();
        const ForecastInput basis{
            share({.time = planningTime, .user = "me", .accounts = speed.accounts, .layout = speed.layout})};
        const JobVariants found =
            findVariants(basis, speed.site, {"#!/bin/bash\n#SBATCH -p pg --gpus=v100:1 --mem=8G -t 60\n", 30min},
                         Effort::First)
                .value();
        QSet<QString> models;
        for (const JobVariant &way : found.ways)
            models.insert(way.request.gpus->model);
        QVERIFY(models.contains("v100") && models.contains("p6"));
        QCOMPARE(found.ways.first().gpuHours(), 0.5);
        VERIFY_CONTAINS(messageOf(findVariants(basis, {}, {"#!/bin/sh\n#SBATCH --mem=90T\n"}, Effort::First)),
                        "cannot run the job in any");
    }

    void givesTheCommandLineTheSameAnswers()
    {
        Snapshot snapshot = twoPartitions();
        const QString id = addJob(snapshot, waiting("bob"));
        const QString path = scratchFile("snapshot.json", snapshotJson(snapshot));
        const auto first = [](const QStringList &arguments) {
            return QJsonDocument::fromJson(runProgram("slipway-cli", arguments + QStringList{"--json"}).out)[0];
        };
        const QJsonValue forecasted = first({"forecast", "--from", path});
        QCOMPARE(forecasted["start_high"].toInteger(),
                 toEpoch(forecast({share(snapshot)}, {}, Effort::Full).value()->waiting[id].start->high));
        const QJsonValue planned =
            first({"plan", "--from", path, scratchFile("job.sh", script), "--runtime", "60", "--parallel", "0.5"});
        const JobVariant best = findVariants({share(snapshot)}, {}, {script, 1h, 0.5}, Effort::Full)->ways.first();
        QCOMPARE(planned["finish"].toInteger(), toEpoch(best.outlook.finish->likely));
        QCOMPARE(planned["request"]["cpus_per_task"].toInt(), best.request.cpusPerTask);
        QCOMPARE(runProgram("slipway-cli", {"plan", "--from", path, path, "--parallel", "90"}).status, 2);
    }

    void givesACampaignsChance()
    {
        const Snapshot snapshot = smallCluster();
        const QString small = "#!/bin/sh\n#SBATCH --mem=1G -t 2:00:00\n";
        // Three rounds of an hour, and then one more.
        const QList<CampaignStep> steps{{small, 12, 4, 1h}, {small, 1, {}, 1h, 0}};
        const ForecastPtr made =
            forecast({share(snapshot)}, plannedJobsOf(steps, snapshot).value(), Effort::Full).value();
        QCOMPARE(made->chanceOfEndingBy(planningTime + 150min), 0.0);
        QVERIFY(std::abs(made->chanceOfEndingBy(planningTime + 4h) - 0.5) < 0.1);
        QCOMPARE(made->chanceOfEndingBy(planningTime + 7h), 1.0);
        VERIFY_CONTAINS(messageOf(plannedJobsOf({{small, 1, {}, 3h}}, snapshot)), "Step 1: It takes longer");
    }

    void comparesScenariosOnTheSameJobs()
    {
        const QString jobs =
            scratchFile("jobs.csv", "job_id,user,submit,runtime_s,sbatch_options\n"
                                    "1,ann,0,100,-c 8 --mem=1G -t 5\n2,bob,0,100,-c 8 --mem=1G -t 120\n");
        const Profile profile{.layout = smallCluster().layout};
        const QList<Scenario> scenarios{{.name = "=more", .newNodes = 1}, {.drainedNodes = "n1"}, {.maxHours = 1}};
        const QList<Replay> replays = compareScenarios(profile, scenarios, {jobs}).value();
        QCOMPARE(std::tuple(replays[0].longestWait, replays[0].fairness), std::tuple(100s, 0.9));
        QCOMPARE(std::tuple(replays[1].longestWait, replays[1].fairness), std::tuple(0s, 1.0));
        QCOMPARE(QList({replays[2].jobs, replays[3].jobs}), QList<qint64>({0, 1}));
        const QString csv = QString::fromUtf8(csvOf({scenarioTable(scenarios, replays, Audience::Spreadsheet)}));
        VERIFY_CONTAINS(csv, "'=more");
        VERIFY_CONTAINS(csv, "Max wait (s),100,0,,0\r\n");
        QCOMPARE(messageOf(compareScenarios(profile, {{.name = "A", .drainedNodes = "n9"}}, {jobs})),
                 "A: There is no node n9.");
        QVERIFY(compareScenarios(profile, {}, {.days = 5})->first().jobs > 10);
    }

    void opensWhatItSaved()
    {
        const Plan plan{{script, 1h, 0.9},
                        {{script, 12, 4, 1h}, {script, 1, {}, {}, 0}},
                        planningTime,
                        {{.name = "More",
                          .newNodes = 2,
                          .gpusPerNewNode = 4,
                          .policy = engine::Policy::Easy,
                          .hasFairShare = false}},
                        {{}, 7, 80}};
        const QString path = scratchPath("plan.json");
        VERIFY_OK(savePlan(plan, path));
        QVERIFY(readPlan(path).value() == plan);
        QVERIFY(readPlan(sourcePath("tests/fixtures/formats/plan-1.json")).value() == plan);
        const auto changed = [&path](const char *from, const char *to) {
            return readPlan(scratchFile("plan.json", contentOf(path).replace(from, to)));
        };
        QVERIFY(changed("\n", "\r\n").value() == plan);
        VERIFY_CONTAINS(messageOf(changed("\"slipway_plan\": 1", "\"slipway_plan\": 2")), "newer");
        VERIFY_CONTAINS(messageOf(changed("\"after\": 0", "\"after\": 1")), "steps[1].after");
        VERIFY_CONTAINS(messageOf(changed("}", "")), "damaged");
    }
};

SLIPWAY_SUITE(PlanTest)
#include "PlanTest.moc"
