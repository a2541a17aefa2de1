#include "engine/Random.h"
#include "tests/engine/Clusters.h"
#include "tests/engine/NaiveScheduler.h"
#include "tests/support/Suite.h"

#include <rapidcheck.h>

using namespace slipway::engine;
using namespace slipway::test;

namespace {

std::uint64_t drawSeed()
{
    return *rc::gen::noShrink(rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>())).as("seed");
}

std::vector<Time> allStarts(const Simulator &simulator)
{
    std::vector<Time> starts(simulator.jobCount());
    for (JobId job = 0; job < starts.size(); ++job)
        starts[job] = startOf(simulator, job);
    return starts;
}

Cluster mixedCluster(Random &random, int nodes = 0)
{
    Cluster cluster = uniformCluster(nodes > 0 ? nodes : random.between(2, 6), 8);
    for (Node &node : cluster.nodes) {
        node.cpus = random.pick(std::array{4, 8, 16});
        node.threadsPerCore = random.between(1, 2);
        node.memoryMiB = random.pick(std::array{8000, 16000});
        node.weight = random.between(1, 2);
        if (random.chance(0.5))
            node.gpus = {{"a", random.between(1, 4)}, {"b", random.between(0, 2)}};
    }
    return cluster;
}

Request randomRequest(Random &random)
{
    Request request{.minNodes = random.pick(std::array{0, 0, 1, 2, 3}),
                    .tasks = random.pick(std::array{0, 0, 2, 5, 12}),
                    .tasksPerNode = random.pick(std::array{0, 0, 0, 2}),
                    .cpusPerTask = random.between(0, 3),
                    .memory = Memory{random.between(1, 3000), static_cast<Memory::Per>(random.between(0, 2))},
                    .exclusive = random.chance(0.1)};
    if (random.chance(0.3))
        request.gpus = {random.between(1, 3), random.pick(std::array{"", "a", "b"}),
                        static_cast<Gpus::Per>(random.between(0, 2))};
    return request;
}

std::optional<JobId> trySubmit(Simulator &simulator, const Request &request, Time limit, const Submission &terms = {},
                               std::string_view user = "ann")
{
    if (std::holds_alternative<Refusal>(simulator.shape(request)))
        return {};
    return submit(simulator, request, limit, terms, user);
}

void disturb(Simulator &simulator, Random &random)
{
    const auto job = static_cast<JobId>(random.between(0, static_cast<int>(simulator.jobCount()) - 1));
    const auto node = static_cast<NodeId>(random.between(0, static_cast<int>(simulator.cluster().nodes.size()) - 1));
    switch (random.between(0, 12)) {
    case 0: simulator.cancel(job); break;
    case 1: simulator.hold(job); break;
    case 2: simulator.splitTask(job, 2); break;
    case 3: simulator.setCondition(node, static_cast<NodeCondition>(random.between(0, 2))); break;
    default: break;
    }
}

/// Everything at once, after which whatever was held or taken out of service is put back.
Simulator busyRun(std::uint64_t seed, Policy policy)
{
    Random random(seed);
    Cluster cluster = mixedCluster(random, random.chance(0.1) ? 70 : 0);
    cluster.partitions.push_back({.name = "first", .nodes = {0, 1}, .priorityTier = random.between(1, 2)});
    cluster.maintenance = {{300, 400, {1}}};
    cluster.limits = {{.maxJobs = random.between(2, 40), .maxCpus = 400}};
    cluster.slurm = {.mainInterval = random.between(1, 60),
                     .mainDepth = random.between(1, 20),
                     .backfillInterval = random.between(1, 30),
                     .multifactor =
                         PriorityRules{.ageWeight = 100, .fairShareWeight = 1000, .sizeWeight = 500, .period = 100}};
    Simulator simulator(cluster, policy);

    constexpr std::array indices{1, 2, 3, 7};
    while (simulator.jobCount() < 60) {
        simulator.runUntil(simulator.now() + random.between(0, 15));
        Request request = randomRequest(random);
        request.partition = random.pick(std::array{"all", "all", "first"});
        const Dependency dependency{static_cast<Dependency::Kind>(random.between(0, 3)),
                                    static_cast<JobId>(simulator.jobCount() / 2)};
        Submission terms{.behaviour = {random.between(1, 220), random.between(0, 500), random.chance(0.2)},
                         .begin = simulator.now() + random.pick(std::array{0, 0, 0, 50})};
        if (simulator.jobCount() > 0 && random.chance(0.15))
            terms.dependencies = {&dependency, 1};
        if (random.chance(0.15)) {
            terms.arrayIndices = indices;
            terms.arrayThrottle = 2;
        }
        if (trySubmit(simulator, request, random.between(10, 200), terms, random.pick(std::array{"ann", "bo", "cy"})))
            disturb(simulator, random);
    }
    for (NodeId node = 0; node < cluster.nodes.size(); ++node)
        simulator.setCondition(node, NodeCondition::Up);
    for (JobId job = 0; job < simulator.jobCount(); ++job)
        simulator.release(job);
    simulator.runToEnd();
    return simulator;
}

/// Adds up, from the jobs' own records, what was held on each of the job's nodes as it started.
void checkRun(const Simulator &simulator, const JobStatus &job)
{
    RC_ASSERT(*job.started >= job.submitted);
    RC_ASSERT(*job.ended - *job.started <= job.timeLimit);
    for (const Share &own : job.shares) {
        const Node &node = simulator.cluster().nodes[own.node];
        std::array<int, 4> held{};
        for (JobId id = 0; id < simulator.jobCount(); ++id) {
            const JobStatus other = simulator.status(id);
            for (const auto &[where, amount] : other.shares) {
                if (where == own.node && other.started <= job.started && job.started < other.ended)
                    held = {held[0] + amount.cpus, held[1] + amount.memoryMiB, held[2] + amount.gpus[0],
                            held[3] + amount.gpus[1]};
            }
        }
        RC_ASSERT(held[0] <= node.cpus);
        RC_ASSERT(held[1] <= node.memoryMiB);
        RC_ASSERT(held[2] <= (node.gpus.empty() ? 0 : node.gpus[0].count));
        RC_ASSERT(held[3] <= (node.gpus.empty() ? 0 : node.gpus[1].count));
        RC_ASSERT(own.node != 1U || *job.started >= 400 || *job.started + job.timeLimit <= 300);
    }
}

} // namespace

class EnginePropertyTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("RC_PARAMS", "seed=1 max_success=150"); }

    void agreesWithTheNaiveScheduler()
    {
        QVERIFY(rc::check([] {
            const Policy policy = *rc::gen::element(Policy::Fcfs, Policy::Easy, Policy::Conservative).as("policy");
            Random random(drawSeed());
            const int processors = random.between(1, 12);
            std::vector<PoolJob> jobs;
            Simulator simulator(uniformCluster(1, processors), policy);
            for (Time time = 0; jobs.size() < 30; time += random.between(0, 4)) {
                const int limit = random.between(1, 20);
                const PoolJob &job = jobs.emplace_back(PoolJob{
                    time, random.chance(0.3) ? limit : random.between(1, limit), limit, random.between(1, processors)});
                simulator.runUntil(time);
                submit(simulator, {.tasks = job.cpus}, job.limit, {.behaviour = {job.runtime}});
            }
            simulator.runToEnd();
            RC_ASSERT(allStarts(simulator) == naiveStarts(jobs, processors, policy));
        }));
    }

    void neverOversubscribesAndEndsEveryRunnableJob()
    {
        QVERIFY(rc::check([] {
            const Policy policy =
                *rc::gen::element(Policy::Fcfs, Policy::Easy, Policy::Conservative, Policy::Slurm).as("policy");
            const Simulator simulator = busyRun(drawSeed(), policy);
            for (JobId id = 0; id < simulator.jobCount(); ++id) {
                const JobStatus job = simulator.status(id);
                const bool cannotRun =
                    std::set{Reason::DependencyNeverSatisfied, Reason::Dependency, Reason::PartitionConfig,
                             Reason::PartitionNodeLimit, Reason::UserCpuLimit}
                        .contains(simulator.reason(id));
                RC_ASSERT(hasEnded(job.state) || cannotRun || (job.isArray && job.waitingIndices.empty()));
                if (job.started)
                    checkRun(simulator, job);
            }
        }));
    }

    /// Maintenance, however far off, makes the engine search among nodes as it does on any cluster.
    void schedulesALoneNodeAsItDoesAnyOther()
    {
        QVERIFY(rc::check([] {
            const std::uint64_t seed = drawSeed();
            const auto runs = [seed](std::vector<Maintenance> maintenance) {
                Random random(seed);
                Cluster cluster = mixedCluster(random, 1);
                cluster.partitions.front().maxNodes = 1;
                cluster.maintenance = std::move(maintenance);
                Simulator simulator(cluster, Policy::Easy);
                for (int tries = 0; tries < 150; ++tries) {
                    simulator.runUntil(simulator.now() + random.between(0, 4));
                    const Request request = randomRequest(random);
                    const Time limit = Time{10} * random.between(1, 8);
                    trySubmit(simulator, request, limit, {.behaviour = {random.between(1, 80)}});
                }
                simulator.runToEnd();
                std::vector<Share> shares;
                for (JobId job = 0; job < simulator.jobCount(); ++job)
                    std::ranges::copy(simulator.status(job).shares, std::back_inserter(shares));
                return std::pair(allStarts(simulator), shares);
            };
            RC_ASSERT(runs({}) == runs({{1'000'000, 1'000'001, {0}}}));
        }));
    }

    void isDeterministic()
    {
        QVERIFY(rc::check([] {
            const std::uint64_t seed = drawSeed();
            RC_ASSERT(allStarts(busyRun(seed, Policy::Slurm)) == allStarts(busyRun(seed, Policy::Slurm)));
        }));
    }

    /// Without the later jobs there is nothing to backfill, which gives the start that the waiting job was promised.
    void backfillNeverDelaysTheReservedJob()
    {
        int backfilled = 0;
        QVERIFY(rc::check([&backfilled] {
            const Policy policy = *rc::gen::element(Policy::Easy, Policy::Conservative, Policy::Slurm).as("policy");
            Random random(drawSeed());
            Simulator simulator(mixedCluster(random), policy);
            // Slurm rounds its promise up to a batch of ends, so for it they are all the same.
            std::optional<JobId> head;
            while (!head || startOf(simulator, *head) != never) {
                head = trySubmit(simulator, randomRequest(random),
                                 policy == Policy::Slurm ? 500 - simulator.now() : random.between(100, 500));
                if (head && simulator.reason(*head) > Reason::Priority)
                    simulator.cancel(*std::exchange(head, {}));
                simulator.runUntil(simulator.now() + 1);
                RC_PRE(simulator.now() < 99);
            }
            Simulator undisturbed = simulator;
            undisturbed.runToEnd();

            for (int later = 0; later < 30; ++later) {
                simulator.runUntil(simulator.now() + random.between(0, 10));
                const std::optional<JobId> job = trySubmit(simulator, randomRequest(random), random.between(10, 600));
                simulator.runUntil(simulator.now() + 1);
                backfilled += job && startOf(simulator, *job) < startOf(undisturbed, *head) ? 1 : 0;
            }
            simulator.runToEnd();
            RC_ASSERT(startOf(simulator, *head) <= startOf(undisturbed, *head));
        }));
        QVERIFY(backfilled > 150);
    }
};

SLIPWAY_SUITE(EnginePropertyTest)
#include "EnginePropertyTest.moc"
