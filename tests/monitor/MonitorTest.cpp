#include "core/HostList.h"
#include "monitor/Explanation.h"
#include "monitor/GpuMap.h"
#include "monitor/JobRows.h"
#include "monitor/NodeGroups.h"
#include "monitor/NodeTypes.h"
#include "monitor/Summary.h"
#include "monitor/Watcher.h"
#include "schedulers/NvidiaSmi.h"
#include "schedulers/Registry.h"
#include "schedulers/slurm/NodeResources.h"
#include "schedulers/slurm/Values.h"
#include "tests/support/Lab.h"
#include "tests/support/Suite.h"

#include <QSignalSpy>

using namespace slipway;
using namespace slipway::test;
using namespace std::chrono_literals;

class MonitorTest : public QObject
{
    Q_OBJECT

private slots:
    void tellsWhoseEachGpuIs()
    {
        using enum GpuUse;
        Node two{
            .name = "g1", .state = NodeState::Mixed, .cpus = 8, .gpus = slurm::parseGpus(u"gpu:a:2,gpu:b_1g.5gb:3")};
        slurm::setGpusUsed(two, u"gpu:a:1(IDX:1),gpu:b_1g.5gb:2(IDX:2,4)");
        const Snapshot snapshot{
            .user = "me",
            .layout = {{two,
                        {.name = "g2", .state = NodeState::Draining, .gpus = {{"a", 2}}, .gpusAllocated = 1},
                        {.name = "g3", .state = NodeState::Mixed, .gpus = {{"a", 1}}}}},
            .jobs =
                {{.id = "2", .user = "me", .state = JobState::Running, .nodeCount = 1, .gpus = 1, .hostList = "g2"}},
            .ownGpus = {{"1", "g1", {"b_1g.5gb", 1}, {4}}}};
        QList<GpuUse> uses;
        const GpuMap map = mapGpus(share(snapshot));
        for (const GpuSection &section : map.sections) {
            for (const GpuRow &row : section.rows)
                std::ranges::transform(row.cells, std::back_inserter(uses), &GpuCell::use);
        }
        QVERIFY(uses == QList({Mine, Unavailable, Unknown, Others, Free, Mine, Free, Others}));
    }

    void slicesShareCardsAndEachHasItsHolder()
    {
        const Node node{.name = "g1",
                        .state = NodeState::Mixed,
                        .cpus = 8,
                        .gpus = {{"a100_3g.20gb", 2}, {"a100_1g.5gb", 6}, {"t4", 1}},
                        .gpusAllocated = 3,
                        .gpusAllocatedByGroup = {1, 2, 0}};
        const auto holding = [](const char *user, int gpus, const char *model) {
            return Job{.id = user,
                       .user = user,
                       .state = JobState::Running,
                       .nodeCount = 1,
                       .gpus = gpus,
                       .hostList = "g1",
                       .extras = JobExtras{.gpuModel = model}};
        };
        const GpuMap map = mapGpus(
            share({.layout = {{node}},
                   .jobs = {holding("ann", 1, "a100_1g.5gb"), holding("bo", 1, "a100_3g.20gb"), holding("cy", 1, "")}}),
            {}, {.hardware = {{.nodes = {"g1"}, .gpuMemoryMiB = 16 << 10}}});
        QCOMPARE(map.sections.first().title, "a100_3g.20gb (20 GiB), a100_1g.5gb (5 GiB), t4 (16 GiB)");
        QStringList cells;
        for (const GpuCell &cell : map.sections.first().rows.first().cells)
            cells.append(QString::number(cell.card) + (cell.holder                ? cell.holder->user
                                                       : cell.use == GpuUse::Free ? "-"
                                                                                  : "?"));
        QCOMPARE(cells.join(' '), "0bo 0ann 0? 0- 1- 1- 1- 1- 2-");
        for (const char *model : {"v100", "rtx6000", "2080ti", "l40s", "h100_pcie"})
            QCOMPARE(describeGpu(model, nullptr), model);
    }

    void onlyWhatTheUserCouldHaveIsFree()
    {
        const auto node = [](const char *name, int cpus, qint64 mib) {
            return Node{.name = name,
                        .state = NodeState::Mixed,
                        .cpus = 8,
                        .memoryMiB = 100,
                        .cpusAllocated = cpus,
                        .memoryAllocatedMiB = mib,
                        .load = 3.5};
        };
        Snapshot snapshot{.user = "me",
                          .accounts = {"stats", "bio"},
                          .layout = {{node("open", 2, 10), node("second", 4, 10), node("owned", 1, 10),
                                      node("noMemory", 4, 100), node("inNoPartition", 0, 0)},
                                     {{.name = "all", .nodes = {"open", "noMemory"}},
                                      {.name = "bio", .nodes = {"second"}, .allowedAccounts = {"bio"}},
                                      {.name = "chem", .nodes = {"owned"}, .allowedAccounts = {"chem"}}}}};
        snapshot.layout.linkNodesToPartitions();
        const NodeTally tally = mapNodes(share(snapshot), {}, NodeGrouping::Partition).tally(NodeResource::Cpus);
        QCOMPARE((QList{tally.free, tally.unallocated, tally.allocated}), (QList<qint64>{6 + 4, 7 + 4 + 8, 11}));
        QCOMPARE(summarise(snapshot).partitions["all"].totals.cpus.free, 6);
        QCOMPARE(tally.busy, 2 + 3.5 + 1 + 3.5);
    }

    void showsNoNumberThatWasNotMeasured()
    {
        const QList<GpuReading> readings =
            readNvidiaSmi("n1, NVIDIA A100, 80GB, 97, 512, 81920\nn1, NVIDIA A100, [N/A], [Insufficient Permissions], "
                          "81920\nFailed to initialize NVML\n");
        QCOMPARE(readings.size(), 2);
        QCOMPARE(readings[0].name + QString::number(*readings[0].busyPercent), "NVIDIA A100, 80GB97");
        QVERIFY(!readings[1].busyPercent && !readings[1].memoryUsedMiB);
    }

    void readsWhatARealNvidiaSmiPrinted()
    {
        // The command itself runs, with the recording in nvidia-smi's place.
        const auto measure = [](const QString &recording, int status) {
            const QString script =
                QString("CUDA_VISIBLE_DEVICES=0; function nvidia-smi { cat \"$0\"; return %1; }\n").arg(status);
            return readNvidiaSmi(outputOf("bash", {"-c", script + QString::fromUtf8(nvidiaSmiCommand("n1")),
                                                   sourcePath("tests/fixtures/nvidia-smi/" + recording)}));
        };
        const GpuReading busy = measure("h200-busy.txt", 0).value(0);
        QCOMPARE(std::tie(busy.node, busy.name, busy.busyPercent, busy.memoryUsedMiB, busy.memoryMiB),
                 std::tuple("n1", "NVIDIA H200", 100, 4815, 143771));
        QCOMPARE(measure("h200-idle.txt", 0).value(0).busyPercent, 0);
        QVERIFY(measure("h200-absent.txt", 6).isEmpty());
    }

    void groupsAndFiltersNodes()
    {
        const ClusterLayout layout{{{.name = "a1", .features = {"x", "y"}, .cpusAllocated = 0},
                                    {.name = "b1", .state = NodeState::Down, .reason = "Fan", .features = {"z"}}}};
        const QList<NodeGroup> groups = groupNodes({&layout.nodes[0], &layout.nodes[1]}, layout, NodeGrouping::Feature);
        QCOMPARE(groups[0].title + '/' + groups[0].summary + '/' + groups[1].summary,
                 "x, y/1 of 1 cores free/0 of 1 cores free");
        QVERIFY(NodeQuery({NodeFilter::OutOfService, "fan"}).admits(layout.nodes[1], {}));
        QVERIFY(!NodeQuery({NodeFilter::WithFreeCpus}).admits(layout.nodes[1], {}));
        for (const char *host : {"n8", "n08", "n9", "n10", "n12", "n13", "n100", "m9", "n", "n1x"})
            QCOMPARE(hostListContains(u"n[08,9-12]", host), expandHostList(u"n[08,9-12]")->contains(host));
    }

    void explainsFailures_data()
    {
        QTest::addColumn<QString>("log");
        QTest::addColumn<int>("exitCode");
        QTest::addColumn<QString>("cause");
        QTest::newRow("memory") << "slurmstepd: error: Detected 1 oom_kill event in StepId=1.batch." << 1
                                << "It was killed for using more than its 2 GiB of memory.";
        QTest::newRow("GPU memory") << "torch.OutOfMemoryError: CUDA out of memory." << 1
                                    << "The GPU ran out of its own memory.";
        QTest::newRow("quota") << "x: command not found\ncp: error writing 'a': Disk quota exceeded" << 1
                               << "Your disk quota is used up.";
        QTest::newRow("Lmod") << "The following module(s) are unknown: \"R/9\"\nline 3: R: command not found" << 127
                              << "The module R/9 does not exist.";
        QTest::newRow("Modules") << "ERROR: Unable to locate a modulefile for 'a%1'" << 1
                                 << "The module a%1 does not exist.";
        QTest::newRow("tcsh") << "matlab: Command not found.\n" << 1 << "The command matlab was not found.";
        QTest::newRow("interpreter") << "error: execve(): bad interpreter(/bin/bsh): No such file or directory" << 2
                                     << "The program that a script's #! line names does not exist on the node.";
        QTest::newRow("signal") << "" << 139 << "It was killed by signal 11 (SIGSEGV).";
        QTest::newRow("exit code") << "fine" << 3 << "Its script ended with exit code 3.";
    }

    void explainsFailures()
    {
        QFETCH(QString, log);
        QFETCH(int, exitCode);
        QTEST(explainFailure({.state = JobState::Failed, .memoryMiB = 2048, .exitCode = exitCode}, {}, log)->cause,
              "cause");
    }

    void knowsWhenMemoryWasRefused()
    {
        const auto lacksMemory = [](const char *log) {
            return explainFailure({.state = JobState::Failed, .exitCode = 1}, {}, log)->lacksMemory;
        };
        for (const char *log :
             {"Error: cannot allocate vector of size 610.4 Mb", "numpy.core._exceptions._ArrayMemoryError: Unable",
              "what():  std::bad_alloc", "Cgroup mem limit exceeded: Memory cgroup",
              "=>> PBS: job killed: mem 5kb exceeded limit 4kb"})
            QVERIFY2(lacksMemory(log), log);
        QVERIFY(!lacksMemory("torch.OutOfMemoryError: CUDA out of memory. Tried"));
    }

    void explainsStatesAndSteps()
    {
        QCOMPARE(explainFailure({.state = JobState::Timeout, .timeLimit = 2h}, {}, "x: not found")->cause,
                 "It was stopped at its time limit of 2 h.");
        QCOMPARE(explainFailure({.state = JobState::NodeFailure, .hostList = "n1"}, {}, {})->cause,
                 "One of its nodes failed (n1).");
        QCOMPARE(explainFailure({.state = JobState::Completed}, {{"0", "solve", JobState::Failed}}, {})->cause,
                 "Step 0 (solve) failed.");
        QVERIFY(!explainFailure({.state = JobState::Cancelled}, {}, "x: not found"));
    }

    void explainsAWaitAndListsTheJobsAhead()
    {
        const auto waiting = [](const char *id, const char *partition, const char *reason, qint64 priority) {
            QList<Job> jobs{
                {.id = id, .partition = partition, .state = JobState::Pending, .reason = reason, .priority = priority}};
            schedulerOf("slurm").interpret(jobs);
            return jobs.first();
        };
        const Snapshot snapshot{.jobs = {waiting("10", "a", "Priority", 5), waiting("9", "a", "Priority", 5),
                                         waiting("11", "b,a", "Resources", 9), waiting("12", "b", "Priority", 9),
                                         waiting("13", "a", "Dependency", 9), waiting("14", "a", "Priority", 4)}};
        QCOMPARE(jobsAhead(snapshot.jobs[0], snapshot), (QList{&snapshot.jobs[2], &snapshot.jobs[1]}));
        QCOMPARE(explainWait(snapshot.jobs[0], snapshot, {"Too big."}).cause,
                 "Other jobs are ahead of it in the queue.");
        QCOMPARE(explainWait(waiting("1", "a", "PartitionConfig", 0), snapshot, {"Too big."}).cause,
                 "It will never start. Too big.");
        QVERIFY(explainWait(waiting("1", "a", "QOSMaxWallDurationPerJobLimit", 0), snapshot, {}).isHopeless);
        QVERIFY(!explainWait(waiting("1", "a", "QOSMaxJobsPerUserLimit", 0), snapshot, {}).isHopeless);
    }

    void anArraysElapsedTimeIsItsLongestTasks()
    {
        const Instant start = fromEpoch(1'790'000'000);
        QList<Job> tasks{{.id = "1_1", .state = JobState::Completed, .started = start, .ended = start + 40min},
                         {.id = "1_2", .state = JobState::Completed, .started = start + 40min, .ended = start + 90min}};
        QCOMPARE(arrayOfTasks({&tasks[0], &tasks[1]}).elapsed(start + 2h), 50min);
        tasks[1] = {.id = "1_2", .state = JobState::Running, .started = start + 40min};
        const Job array = arrayOfTasks({&tasks[0], &tasks[1]});
        QVERIFY(array.started == start && array.elapsed(start + 1h) == 20min);
    }

    void countsNothingAsFreeOnANodeInNoPartition()
    {
        Node inside{.name = "in", .cpus = 4};
        inside.state = NodeState::Idle;
        inside.cpusAllocated = 0;
        Node outside = inside;
        inside.partitions = {"batch"};
        Snapshot snapshot{.layout = {.nodes = {inside, outside}}};
        QCOMPARE(summarise(snapshot).totals.cpus.free, 8);
        snapshot.layout.partitions = {{.name = "batch"}};
        QCOMPARE(summarise(snapshot).totals.cpus.free, 4);
    }

    void makesOneRowOfAnArrayAndKeepsExportedTextAsText()
    {
        const auto snapshot = std::make_shared<const Snapshot>(
            Snapshot{.jobs = {{.id = "9", .name = "=cmd|'/c x'!A1, \"é\""},
                              {.id = "10_1", .name = "-1", .state = JobState::Failed},
                              {.id = "10_[2-6:2%1]", .name = "-1", .state = JobState::Pending}}});
        const JobRows rows(snapshot, {});
        QCOMPARE(rows.rows().size(), 2);
        QCOMPARE(rows.rows()[0]->id + ' ' + rows.rows()[0]->reason, "10 Tasks: 3 pending, 1 failed");
        const QStringList lines = QString::fromUtf8(rows.csv()).split("\r\n");
        QVERIFY(rows.csv().startsWith("\xef\xbb\xbfid,name,") && lines[1].startsWith("10_1,'-1,"));
        QVERIFY2(lines[3].startsWith("9,\"'=cmd|'/c x'!A1, \"\"é\"\"\","), qUtf8Printable(lines[3]));
        QCOMPARE(JobRows(snapshot, {.filter = "PEND"}).rows().size(), 1);
        QCOMPARE(JobRows(snapshot, {.sortColumn = JobColumn::Name}).rows()[0]->id, "9");
    }

    void ordersRowsAlikeWhetherOrNotItReusesEarlierOnes()
    {
        const auto snapshot = std::make_shared<const Snapshot>(
            Snapshot{.user = "me",
                     .jobs = {{.id = "9", .name = "b", .user = "me", .state = JobState::Running},
                              {.id = "11", .name = "B", .user = "me", .state = JobState::Completed},
                              {.id = "other/3", .name = "a", .user = "me", .state = JobState::Running},
                              {.id = "10_1", .name = "b", .user = "you", .state = JobState::Running}}});
        const JobRows earlier(snapshot, {.filter = "a", .sortColumn = JobColumn::Name});
        for (const auto &[query, expected] :
             {std::pair(JobQuery(), "9 other/3 11"),
              {{.onlyOwn = false}, "10 9 other/3 11"},
              {{.sortOrder = Qt::AscendingOrder}, "other/3 9 11"},
              {{.sortColumn = JobColumn::Name, .sortOrder = Qt::AscendingOrder}, "other/3 11 9"},
              {{.onlyOwn = false, .filter = "b", .sortColumn = JobColumn::Name}, "11 10 9"}}) {
            for (const JobRows *reused : {&earlier, static_cast<const JobRows *>(nullptr)}) {
                const JobRows rows(snapshot, query, reused);
                QStringList ids;
                for (const Job *job : rows.rows()) {
                    ids.append(job->id);
                    QCOMPARE(rows.find(job->id), job);
                }
                QCOMPARE(ids.join(' '), expected);
            }
        }
        QVERIFY(!earlier.find("10") && !earlier.find("other/4"));
        QVERIFY(JobRows(std::make_shared<const Snapshot>(), {}, &earlier).rows().isEmpty());
    }

    void tellsOfEachEventOnce()
    {
        const Instant start = fromEpoch(1000);
        const QList<Job> jobs{
            {.id = "1", .name = "a", .state = JobState::Running, .timeLimit = 100min, .started = start},
            {.id = "2", .name = "b", .state = JobState::Timeout, .ended = start}};
        const auto told = [&jobs](const Look &last, Instant now) {
            return describeEvents(eventsSince(last, jobs, now), now).join(' ');
        };
        QCOMPARE(told({start, {{"1", JobState::Pending}, {"2", JobState::Running}}}, start + 1min),
                 "Job 2 (b) has ended: Timed out. Job 1 (a) has started.");
        QCOMPARE(told({start + 89min, {{"1", JobState::Running}}}, start + 91min),
                 "Job 1 (a) reaches its time limit in 9 min.");
        QCOMPARE(told({start + 91min, {{"1", JobState::Running}}}, start + 95min), QString());
    }

    void tellsOfWhatNoPollSawHappen()
    {
        const Instant now = fromEpoch(100'000);
        const QList<Job> jobs{
            {.id = "1", .name = "late", .state = JobState::Failed, .ended = now - 40s},
            {.id = "2", .name = "eqw", .state = JobState::Held, .waitReason = WaitReason::LaunchError},
            {.id = "3", .name = "again", .state = JobState::Running, .restarts = 1}};
        const Look last{now - 30s, {{"3", JobState::Running}}};
        QCOMPARE(describeEvents(eventsSince(last, jobs, now), now).join(' '),
                 "Job 1 (late) has ended: Failed. Job 2 (eqw) could not start, and is on hold. Job 3 (again) was put "
                 "back in the queue.");
        QVERIFY(eventsSince(lookAt(jobs, now), jobs, now + 30s).isEmpty());
    }

    void remembersLoadAndJobsAcrossARestart()
    {
        constexpr int day = 144; // A simulation samples itself every ten minutes, from a day before it was opened.
        std::atomic<qint64> now = 1'800'000'000;
        const SessionSetup setup{.databasePath = scratchPath("slipway.sqlite"),
                                 .clock = [&now] { return fromEpoch(now); }};
        const ClusterSource source = ClusterSource::ofProfile(sourcePath("tests/fixtures/quiet.toml"));
        {
            ClusterSession session(source, setup);
            const auto *watcher = new Watcher(session, setup.databasePath);
            QSignalSpy happened(watcher, &Watcher::happened);
            QTRY_COMPARE(watcher->load().size(), day + 1);
            session.submit({"#!/bin/sh\n#SBATCH -J late -c 32\nsleep 600\nexit 2\n"}, this,
                           [&now](const Result<QString> &) { now += 90; });
            QTRY_COMPARE(happened.size(), 1);
        }
        now += 3600;
        ClusterSession session(source, setup);
        const auto *watcher = new Watcher(session, setup.databasePath);
        QSignalSpy away(watcher, &Watcher::happenedWhileAway);
        QTRY_COMPARE(away.size(), 1);
        QCOMPARE(describeEvents(away[0][0].value<QList<JobEvent>>(), {}),
                 QStringList{"Job 1000 (late) has ended: Failed."});
        QCOMPARE(watcher->load().size(), day + 3 + 6);
        QCOMPARE(watcher->load()[day + 1].time, fromEpoch(1'800'000'090));
        QCOMPARE(watcher->load()[day + 1].cpuShare, 1.0 / 3);
    }
};

SLIPWAY_SUITE(MonitorTest)
#include "MonitorTest.moc"
