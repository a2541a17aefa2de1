#include "schedulers/slurm/Scontrol.h"
#include "schedulers/slurm/SlurmConf.h"
#include "schedulers/slurm/SlurmScheduler.h"
#include "schedulers/slurm/Values.h"
#include "tests/support/Suite.h"
#include "transport/LocalTransport.h"

#include <QDir>

using namespace slipway;
using namespace slipway::test;
using namespace std::chrono_literals;

class SlurmOutputTest : public QObject
{
    Q_OBJECT

private slots:
    void readsNodesAndKeepsTheRestOfABadListing()
    {
        Snapshot snapshot;
        slurm::readScontrol(u"NodeName=g1 CPUAlloc=4 CPUTot=64\n   Gres=gpu:a100:3(S:2,4),gpu:1g.5gb:7,nvme:40000\n"
                            u"   GresUsed=gpu:a100:2(IDX:0,2),gpu:(null):0(IDX:N/A)\n   OS=Linux 5.14 #1 SMP\n"
                            u"RealMemory=1000 AllocMem=N/A State=MIXED+DRAIN Partitions=a,b\n   Reason=Fan=2 is slow "
                            u"[root@2027-01-01T00:00:00]\n\n"
                            u"NodeName=broken State=IDLE\n",
                            snapshot);
        const Node expected{.name = "g1",
                            .state = NodeState::Draining,
                            .reason = "Fan=2 is slow",
                            .cpus = 64,
                            .memoryMiB = 1000,
                            .gpus = {{"a100", 3}, {"1g.5gb", 7}},
                            .partitions = {"a", "b"},
                            .cpusAllocated = 4,
                            .gpusAllocated = 2,
                            .gpusAllocatedByGroup = {2, 0},
                            .gpuIndicesAllocated = {0, 2}};
        QCOMPARE(snapshot.layout.nodes, QList{expected});
        VERIFY_CONTAINS(snapshot.warnings.join(' '), "NodeName=broken");
    }

    void takesNoEstimateForAStart()
    {
        Snapshot snapshot;
        slurm::readScontrol(
            u"JobId=9 ArrayJobId=9 ArrayTaskId=2-5 JobName=my JobState=X name UserId=ann(7) JobState=PENDING "
            u"Reason=JobHeldUser StartTime=2027-01-01T00:00:00 NodeList=(null) TRES=cpu=2,gres/gpu:a=1,gres/gpu=1",
            snapshot);
        QCOMPARE(snapshot.jobs, (QList<Job>{{.id = "9_[2-5]",
                                             .name = "my JobState=X name",
                                             .user = "ann",
                                             .state = JobState::Held,
                                             .reason = "JobHeldUser",
                                             .cpus = 2,
                                             .gpus = 1,
                                             .extras = JobExtras{.gpuModel = "a"}}}));
    }

    /// The real squeue cannot be made to do these at will.
    void neverTakesAFailedSqueueForAnEmptyQueue()
    {
        const Query<Snapshot> poll = slurm::SlurmScheduler().poll({});
        LocalTransport shell(LocalTransport::Environment::Inherited, {});
        const auto pollWith = [&](const QByteArray &squeue) {
            const QByteArray header = R"(header() { printf '%s\n' "$4" | sed 's/://g; s/,//g'; })";
            return shell.run(header + "\nscontrol() { :; }\nsqueue() { " + squeue + "; }\n" + poll.script, 10s)
                .and_then(poll.read);
        };
        VERIFY_OK(pollWith(R"(header "$@")"));
        for (const char *squeue : {":", R"(header "$@"; echo 'Socket timed out on send/recv operation' >&2)",
                                   R"(header "$@"; printf 12)", "return 1"})
            QCOMPARE(kindOf(pollWith(squeue)), ErrorKind::Unreachable);
    }

    void tellsARefusalFromALostAnswer()
    {
        const auto read = slurm::SlurmScheduler().submit({"#!/bin/sh\n"}, "tag").read;
        QCOMPARE(read({0, "site notice\n42\n", {}}).value(), "42");
        QCOMPARE(read({0, "own cluster: here\n42;here\n", {}}).value(), "42");
        QCOMPARE(read({0, "own cluster: here\n42;there\n", {}}).value(), "there/42");
        QCOMPARE(kindOf(read({1, {}, "sbatch: error: Invalid partition name specified"})), ErrorKind::Refused);
        QCOMPARE(kindOf(read({1, {}, "sbatch: error: Socket timed out on send/recv operation"})),
                 ErrorKind::OutcomeUnknown);
        QCOMPARE(kindOf(read({137, {}, {}})), ErrorKind::OutcomeUnknown);
        QCOMPARE(kindOf(read({0, {}, {}})), ErrorKind::OutcomeUnknown);
    }

    void acceptsAHoldOnAnArrayThatHasPartlyRun()
    {
        const auto read = slurm::SlurmScheduler().control(JobAction::Hold, {"42"}).read;
        VERIFY_OK(read({1, {}, "42_1: Job has already finished\n42_2-3: No error\n"}));
        QCOMPARE(kindOf(read({1, {}, "42_1: Job has already finished\n"})), ErrorKind::Refused);
    }

    void readsSlurmConfWithGresConf()
    {
        const QString conf =
            scratchFile("slurm.conf", "ClusterName=x\r\nPartitionName=DEFAULT\tMaxTime=2:00:00\r\npartitionname=all "
                                      "Nodes=ALL \\\r\n  Default=yes # all of them\r\n"
                                      "NodeName=DEFAULT Sockets=2 CoresPerSocket=4 ThreadsPerCore=2\r\nInclude "
                                      "/etc/slurm/nodes.conf\r\nDefMemPerCPU=500\r\n");
        const QDir folder = QFileInfo(conf).dir();
        VERIFY_CONTAINS(messageOf(slurm::readSlurmConf(conf)), "slurm.conf:6: The included file");
        QFile::copy(
            scratchFile("a",
                        "NodeName=g[1-2] RealMemory=8000 Gres=gpu:2\nDownNodes=g2 State=DRAIN Reason=\"bad fan\"\n"),
            folder.filePath("nodes.conf"));
        QFile::copy(scratchFile("b", "NodeName=g[1-2] Name=gpu Type=t4 File=/dev/nvidia[0-1]\n"),
                    folder.filePath("gres.conf"));

        const ClusterLayout layout = slurm::readSlurmConf(conf).value();
        QCOMPARE(layout.nodes.last(), (Node{.name = "g2",
                                            .state = NodeState::Drained,
                                            .reason = "bad fan",
                                            .sockets = 2,
                                            .threadsPerCore = 2,
                                            .cpus = 16,
                                            .memoryMiB = 8000,
                                            .gpus = {{"t4", 2}},
                                            .partitions = {"all"}}));
        QCOMPARE(layout.partitions,
                 (QList<Partition>{{.name = "all", .nodes = {"g1", "g2"}, .isDefault = true, .maxTime = 2h}}));
        QCOMPARE(layout.config.stated["DefMemPerCPU"], "500");
        VERIFY_CONTAINS(messageOf(slurm::readSlurmConf(scratchFile("slurm.conf", "\nNodeName=a CPUs=lots\n"))),
                        "slurm.conf:2: \"lots\"");
    }

    void readsRealSlurmConfs()
    {
        REQUIRE_SAMPLES();
        for (const auto &[name, cpus] : {std::pair("homelab", 44),
                                         {"lambda", 64},
                                         {"openhpc", 6},
                                         {"shine", 48},
                                         {"shine-5-nodes", 260},
                                         {"ubuntu-2019", 8}}) {
            const Result<ClusterLayout> layout =
                slurm::readSlurmConf(samplePath("scheduler-output/slurm/slurm.conf.") + name);
            VERIFY_OK(layout);
            QCOMPARE(std::accumulate(layout->nodes.begin(), layout->nodes.end(), 0,
                                     [](int sum, const Node &node) { return sum + node.cpus; }),
                     cpus);
        }
    }
};

SLIPWAY_SUITE(SlurmOutputTest)
#include "SlurmOutputTest.moc"
