#include "engine/Constraint.h"
#include "tests/engine/Clusters.h"
#include "tests/support/Suite.h"

using namespace slipway::engine;
using namespace slipway::test;

namespace {

/// Each node with its CPUs and, after a plus, its GPUs.
QString placed(const Cluster &cluster, const Request &request)
{
    Simulator simulator(cluster, Policy::Fcfs);
    QStringList shares;
    for (const auto &[node, held] : simulator.status(submit(simulator, request, 10)).shares)
        shares.append(QString("n%1:%2").arg(node).arg(held.cpus) +
                      (held.gpuCount() > 0 ? QString("+%1").arg(held.gpuCount()) : ""));
    return shares.join(' ');
}

} // namespace

class PlacementTest : public QObject
{
    Q_OBJECT

private slots:
    /// What Slurm 22.05 does with these on three nodes of 32 cores.
    void spreadsTasksAsSlurmDoes()
    {
        const Cluster cluster = uniformCluster(3, 32);
        QCOMPARE(placed(cluster, {.tasks = 40}), "n0:32 n1:8");
        QCOMPARE(placed(cluster, {.minNodes = 2, .tasks = 9}), "n0:8 n1:1");
        QCOMPARE(placed(cluster, {.minNodes = 3, .tasksPerNode = 4, .cpusPerTask = 2}), "n0:8 n1:8 n2:8");
        QCOMPARE(placed(cluster, {.exclusive = true}), "n0:32");
        QCOMPARE(placed(cluster, {.tasks = 4, .memory = Memory{30'000, Memory::Per::Cpu}}), "n0:2 n1:2");
    }

    void honoursListsWeightsAndWholeCores()
    {
        Cluster cluster = uniformCluster(3, 32);
        QCOMPARE(placed(cluster, {.minNodes = 2, .requiredNodes = {"n2"}, .excludedNodes = {"n0"}}), "n2:1 n1:1");
        cluster.nodes[2].weight = 0;
        cluster.nodes[2].threadsPerCore = 2;
        QCOMPARE(placed(cluster, {.cpusPerTask = 3}), "n2:4");
    }

    void fillsTheTightestNode()
    {
        Simulator simulator(uniformCluster(3, 32), Policy::Fcfs);
        submit(simulator, {.cpusPerTask = 8, .requiredNodes = {"n0"}}, 100);
        submit(simulator, {.cpusPerTask = 20, .requiredNodes = {"n2"}}, 100);
        QCOMPARE(simulator.status(submit(simulator, {.cpusPerTask = 10}, 100)).shares[0].node, 2U);
    }

    void givesGpusByModel()
    {
        Cluster cluster = uniformCluster(3, 32);
        cluster.nodes[1].gpus = {{"a100", 3}};
        cluster.nodes[2].gpus = {{"a100", 1}, {"1g.5gb", 7}};
        QCOMPARE(placed(cluster, {.gpus = {5, "1g.5gb", Gpus::Per::Node}}), "n2:1+5");
        QCOMPARE(placed(cluster, {.gpus = {4, "a100"}}), "n1:1+3 n2:1+1");
        QCOMPARE(placed(cluster, {.tasks = 3, .gpus = {1, "a100", Gpus::Per::Task}}), "n1:3+3");

        Simulator simulator(cluster, Policy::Fcfs);
        const JobId job = submit(simulator, {.memory = Memory{1000, Memory::Per::Gpu}, .gpus = {2}}, 10);
        QCOMPARE(simulator.status(job).shares[0].resources.memoryMiB, 2000);
    }

    void readsConstraints()
    {
        const std::vector<std::string> features{"intel", "skylake"};
        QVERIFY(Constraint::parse("intel&(haswell|skylake)")->matches(features));
        QVERIFY(Constraint::parse("amd&rome|skylake")->matches(features));
        QVERIFY(!Constraint::parse("intel|amd&rome")->matches(features));
        for (const char *malformed : {"a&", "(a", "a)", "a||b", "[a*2]"})
            QVERIFY2(!Constraint::parse(malformed), malformed);
        QVERIFY(Constraint::parse(std::string(32, '(') + 'a' + std::string(32, ')')));
        QVERIFY(!Constraint::parse(std::string(33, '(') + 'a' + std::string(33, ')')));
    }

    void refusesWhatSlurmRefuses()
    {
        Simulator simulator(uniformCluster(2, 32), Policy::Slurm);
        const auto refusal = [&simulator](const Request &request) {
            return std::get<Refusal>(simulator.shape(request));
        };
        QCOMPARE(refusal({.partition = "none"}), Refusal::UnknownPartition);
        QCOMPARE(refusal({.memory = Memory{1LL << 50}}), Refusal::TooMuchMemory);
        QCOMPARE(refusal({.cpusPerTask = 40}), Refusal::TooManyCpusPerNode);
        QCOMPARE(refusal({.gpus = {1}}), Refusal::NoSuchNodes);
        QCOMPARE(refusal({.constraint = "fast"}), Refusal::BadConstraint);
        QCOMPARE(refusal({.requiredNodes = {"n9"}}), Refusal::UnknownNode);
    }

    void refusesAClusterThatContradictsItself()
    {
        Cluster cluster = uniformCluster(1, 4);
        cluster.partitions[0].nodes.push_back(7);
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, Simulator(cluster, Policy::Fcfs));
    }
};

SLIPWAY_SUITE(PlacementTest)
#include "PlacementTest.moc"
