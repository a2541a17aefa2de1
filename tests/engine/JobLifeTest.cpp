#include "tests/engine/Clusters.h"
#include "tests/support/Suite.h"

using namespace slipway::engine;
using namespace slipway::test;

class JobLifeTest : public QObject
{
    Q_OBJECT

private slots:
    void endsInEachWay()
    {
        Simulator simulator(uniformCluster(2, 8), Policy::Slurm);
        const Request small{.memory = Memory{650}, .requiredNodes = {"n0"}};
        submit(simulator, small, 1000, {.behaviour = {100}});
        submit(simulator, small, 1000, {.behaviour = {100, 0, 3}});
        submit(simulator, small, 50, {.behaviour = {100}});
        const JobId greedy = submit(simulator, small, 1000, {.behaviour = {100, 1000, 0, MemoryPattern::Growing}});
        const JobId cancelled = submit(simulator, small, 1000);
        submit(simulator, {.requiredNodes = {"n1"}}, 1000);
        simulator.runUntil(20);
        QVERIFY(simulator.cancel(cancelled));
        QVERIFY(!simulator.cancel(cancelled));
        simulator.setCondition(1, NodeCondition::Down);
        simulator.runToEnd();

        using enum JobState;
        const std::vector<std::pair<JobState, Time>> expected{{Completed, 100},  {Failed, 100},   {TimedOut, 50},
                                                              {OutOfMemory, 50}, {Cancelled, 20}, {NodeFailure, 20}};
        for (JobId job = 0; job < expected.size(); ++job) {
            QCOMPARE(simulator.status(job).state, expected[job].first);
            QCOMPARE(*simulator.status(job).ended, expected[job].second);
        }
        QCOMPARE(simulator.memoryCurve(greedy).back().mib, 650);
        QCOMPARE(simulator.allocated(0), Resources());
    }

    void aSingletonWaitsForAllEarlierNamesakes()
    {
        Simulator simulator(uniformCluster(1, 8), Policy::Slurm);
        submit(simulator, {}, 100, {.name = "a"});
        const JobId cancelled = submit(simulator, {}, 10, {.name = "a", .singleton = true});
        submit(simulator, {}, 50, {.name = "a"});
        const JobId last = submit(simulator, {}, 10, {.name = "a", .singleton = true});
        const JobId others = submit(simulator, {}, 10, {.name = "a", .singleton = true}, "bo");
        simulator.cancel(cancelled);
        simulator.runToEnd();
        QCOMPARE(startOf(simulator, last), 100);
        QCOMPARE(startOf(simulator, others), 0);
    }

    void aSingletonWaitsForTheLastTaskOfANamesake()
    {
        Simulator simulator(uniformCluster(1, 8), Policy::Slurm);
        const std::array indices{1, 2, 3};
        submit(simulator, {}, 100, {.name = "a", .arrayIndices = indices, .arrayThrottle = 1});
        const JobId singleton = submit(simulator, {}, 10, {.name = "a", .singleton = true});
        submit(simulator, {}, 1000);
        simulator.runToEnd();
        QVERIFY(startOf(simulator, singleton) >= 300 && startOf(simulator, singleton) < 400);
    }

    void saysWhyAJobWaits()
    {
        Cluster cluster = uniformCluster(3, 8);
        cluster.partitions[0].maxTime = 1000;
        cluster.nodes[1].condition = NodeCondition::Drained;
        cluster.maintenance = {{50, 500, {2}}};
        cluster.limits = {{UsageLimit::Holder::User, "bo", 0}, {UsageLimit::Holder::Account, "poor", noLimit, 2}};
        Simulator simulator(cluster, Policy::Slurm);
        const Dependency afterFirst{Dependency::Kind::AfterOk, submit(simulator, {.cpusPerTask = 8}, 100)};
        const std::vector<std::pair<JobId, std::string_view>> expected{
            {submit(simulator, {.requiredNodes = {"n1"}}, 100), "ReqNodeNotAvail"},
            {submit(simulator, {.requiredNodes = {"n2"}}, 100), "ReqNodeNotAvail, Reserved for maintenance"},
            {submit(simulator, {}, 100), "Resources"},
            {submit(simulator, {}, 100), "Priority"},
            {submit(simulator, {}, 100, {.hold = true}), "JobHeldUser"},
            {submit(simulator, {}, 100, {.begin = 99}), "BeginTime"},
            {submit(simulator, {}, 100, {.dependencies = {&afterFirst, 1}}), "Dependency"},
            {submit(simulator, {}, 2000), "PartitionTimeLimit"},
            {submit(simulator, {.minNodes = 9}, 100), "PartitionNodeLimit"},
            {submit(simulator, {.tasks = 200}, 100), "PartitionConfig"},
            {submit(simulator, {}, 100, {}, "bo"), "QOSMaxJobsPerUserLimit"},
            {submit(simulator, {.tasks = 3}, 100, {}, "cy", "poor"), "AssocGrpCpuLimit"}};
        simulator.runUntil(5);
        for (const auto &[job, reason] : expected)
            QCOMPARE(QByteArrayView(slurmName(simulator.reason(job))).toByteArray(),
                     QByteArrayView(reason).toByteArray());
        simulator.runToEnd();
        QCOMPARE(startOf(simulator, expected[1].first), 500);
    }

    void followsDependencies()
    {
        Simulator simulator(uniformCluster(1, 16), Policy::Easy);
        const JobId failing = submit(simulator, {}, 100, {.behaviour = {40, 0, 1}, .begin = 10, .name = "step"});
        using enum Dependency::Kind;
        for (const Dependency::Kind kind : {After, AfterOk, AfterNotOk, AfterAny}) {
            const Dependency dependency{kind, failing};
            submit(simulator, {}, 5, {.dependencies = {&dependency, 1}});
        }
        submit(simulator, {}, 5, {.name = "step", .singleton = true});
        submit(simulator, {}, 5, {.name = "step", .singleton = true}, "bo");
        simulator.runToEnd();
        for (JobId job = 1; const Time start : {Time{10}, never, Time{50}, Time{50}, Time{50}, Time{0}})
            QCOMPARE(startOf(simulator, job++), start);
        QCOMPARE(simulator.reason(2), Reason::DependencyNeverSatisfied);
    }

    void reservesForAReleasedJobThatIsOlderThanTheHead()
    {
        Simulator simulator(uniformCluster(1, 10), Policy::Easy);
        submit(simulator, {.tasks = 4}, 100);
        submit(simulator, {.tasks = 4}, 500);
        const JobId older = submit(simulator, {.tasks = 6}, 10, {.hold = true});
        submit(simulator, {.tasks = 10}, 10);
        submit(simulator, {.tasks = 1}, 1000);
        simulator.release(older);
        submit(simulator, {.tasks = 2}, 400);
        simulator.runToEnd();
        QCOMPARE(startOf(simulator, older), 100);
    }

    void throttlesAnArrayAndWaitsForAllOfIt()
    {
        Simulator simulator(uniformCluster(1, 16), Policy::Slurm);
        const std::array indices{1, 8, 15, 22, 29};
        const Dependency afterAll{Dependency::Kind::AfterOk,
                                  submit(simulator, {}, 10, {.arrayIndices = indices, .arrayThrottle = 2})};
        const JobId summary = submit(simulator, {}, 10, {.dependencies = {&afterAll, 1}});
        simulator.runUntil(5);
        QCOMPARE(simulator.status(afterAll.job).waitingIndices.size(), 3U);
        QCOMPARE(simulator.reason(afterAll.job), Reason::ArrayThrottle);
        simulator.runToEnd();
        const JobId last = simulator.status(afterAll.job).tasks.back();
        QCOMPARE(simulator.status(last).taskIndex, 29);
        QCOMPARE(startOf(simulator, last), 20);
        QCOMPARE(startOf(simulator, summary), 30);
    }

    void ranksByPastUsageSizeAndTier()
    {
        const auto secondGoesFirst = [](const PriorityRules &rules, const Request &second, std::string_view user) {
            Cluster cluster = uniformCluster(1, 8);
            cluster.partitions.push_back({.name = "urgent", .nodes = {0}, .priorityTier = 2});
            cluster.slurm.multifactor = rules;
            Simulator simulator(cluster, Policy::Slurm);
            submit(simulator, {.tasks = 8}, 1000);
            simulator.runUntil(1);
            const JobId earlier = submit(simulator, {.tasks = 5}, 100);
            const JobId later = submit(simulator, second, 100, {}, user);
            simulator.runToEnd();
            return startOf(simulator, later) < startOf(simulator, earlier);
        };
        QVERIFY(!secondGoesFirst({}, {.tasks = 8}, "bo"));
        QVERIFY(secondGoesFirst({.fairShareWeight = 100}, {.tasks = 8}, "bo"));
        QVERIFY(secondGoesFirst({.sizeWeight = 100}, {.tasks = 8}, "ann"));
        QVERIFY(!secondGoesFirst({.sizeWeight = 100, .favoursSmall = true}, {.tasks = 8}, "ann"));
        QVERIFY(secondGoesFirst({}, {.partition = "urgent", .tasks = 8}, "ann"));
    }

    void halvesUsageEachHalfLife()
    {
        Cluster cluster = uniformCluster(1, 8);
        cluster.slurm.multifactor = {.halfLife = 3000};
        Simulator simulator(cluster, Policy::Slurm);
        simulator.setUsage(simulator.owner("ann"), 1000);
        simulator.runUntil(6000);
        QCOMPARE(qRound(simulator.usage(0)), 250);
    }

    void aCopyRunsOnItsOwn()
    {
        Simulator original(uniformCluster(1, 1), Policy::Slurm);
        const JobId first = submit(original, {}, 100);
        const JobId second = submit(original, {}, 100);
        original.runUntil(10);
        Simulator whatIf = original;
        whatIf.cancel(first);
        whatIf.runToEnd();
        original.runToEnd();
        QCOMPARE(startOf(whatIf, second), 10);
        QCOMPARE(startOf(original, second), 100);
    }

    void restoresOnlyWhatFits()
    {
        Simulator simulator(uniformCluster(1, 8), Policy::Slurm, 1000);
        const std::array shares{Share{0, {6, 100}}};
        const JobId job = submit(simulator, {}, 300);
        QVERIFY(simulator.restore(job, {.started = 900, .shares = shares}));
        QVERIFY(!simulator.restore(submit(simulator, {}, 300), {.started = 900, .shares = shares}));
        simulator.runToEnd();
        QCOMPARE(simulator.status(job).ended, 1200);
    }
};

SLIPWAY_SUITE(JobLifeTest)
#include "JobLifeTest.moc"
