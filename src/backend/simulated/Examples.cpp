#include "backend/simulated/Examples.h"

#include "core/Tr.h"
#include "core/Units.h"

namespace slipway {
namespace {

using namespace std::chrono_literals;

constexpr QLatin1String tag("example");
constexpr std::chrono::days pastLength{14};

struct Program
{
    const char *name = nullptr;
    const char *commands = nullptr;
    int cpus = 1;
    int gib = 1;
    Seconds limit;
    int busyPercent = 0;
    int tasks = 0;
    bool usesAGpu = false;
};

/// It asks for ten times the memory that it needs, and uses one core of eight.
constexpr Program wasteful{"align-reads", "bwa mem reference.fa reads.fq > aligned.sam", 8, 32, 8h, 13};
/// Its data grows, until it is killed for memory.
constexpr Program growing{"fit-model", "Rscript fit.R", 2, 8, 2h, 94};
constexpr Program sweep{"sweep", "python3 simulate.py", 1, 2, 1h, 98, 12};
constexpr Program training{"train", "python3 train.py --epochs 40", 4, 16, 4h, 81, 0, true};
constexpr Program small{"plots", "python3 plots.py", 1, 2, 30min, 85};
constexpr Program lasting{"long-run", "./solver input.dat", 4, 8, 24h, 97};
constexpr Program following{"report", "python3 report.py", 1, 2, 30min, 70};
constexpr std::array programs{&wasteful, &growing, &sweep, &training, &small, &lasting, &following};

struct Example
{
    Seconds ago;
    const Program *program = nullptr;
    Seconds runtime;
    int memoryPercent = 0; ///< Of its request.
};

constexpr std::array<Example, 27> finished{
    {{326h, &wasteful, 42min, 9},  {319h, &growing, 31min, 38},  {301h, &small, 4min, 21},
     {290h, &wasteful, 47min, 11}, {268h, &growing, 36min, 45},  {262h, &training, 130min, 58},
     {243h, &wasteful, 39min, 8},  {220h, &small, 6min, 30},     {215h, &growing, 41min, 53},
     {193h, &sweep, 18min, 55},    {171h, &wasteful, 51min, 12}, {166h, &training, 155min, 64},
     {148h, &growing, 47min, 64},  {141h, &small, 5min, 26},     {122h, &wasteful, 44min, 10},
     {99h, &growing, 52min, 76},   {94h, &training, 170min, 71}, {75h, &wasteful, 40min, 9},
     {70h, &small, 7min, 34},      {52h, &growing, 58min, 88},   {47h, &wasteful, 49min, 11},
     {41h, &small, 5min, 24},      {23h, &training, 160min, 67}, {21h, &wasteful, 45min, 10},
     {17h, &sweep, 21min, 62},     {11h, &growing, 66min, 118},  {8h, &small, 6min, 28}}};
constexpr Example running{5h, &lasting, 20h, 64};
constexpr Example waiting{5h, &following, 9min, 40};

/// With the first of its nodes that suits.
std::pair<const Partition *, const Node *> placeFor(const Program &program, const ClusterLayout &layout)
{
    QList<Partition>::const_iterator next = layout.partitions.begin();
    const Partition *partition = layout.findPartition({});
    for (;; partition = &*next++) {
        for (const Node &node : layout.nodes) {
            if (partition && node.takesJobs() && node.partitions.contains(partition->name) &&
                (!program.usesAGpu || !node.gpus.isEmpty()))
                return {partition, &node};
        }
        if (next == layout.partitions.end())
            return {};
    }
}

/// Cut down to what the cluster has.
Result<QString> submit(Simulation &simulation, const Example &example, const QString &after = {})
{
    const Program &program = *example.program;
    const auto [partition, node] = placeFor(program, simulation.profile().layout);
    if (!node)
        return fail(ErrorKind::Refused, Tr::tr("No node of this cluster takes jobs."));
    const Seconds limit = std::min(program.limit, partition->maxTime.value_or(program.limit));
    const qint64 mib = std::min(program.gib * mibPerGiB, node->memoryMiB.value_or(program.gib * mibPerGiB * 2) / 2);
    JobRequest request{.name = examplePrefix + program.name, .partition = partition->name};
    request.cpusPerTask = std::min({program.cpus, node->cpus, partition->maxCpusPerNode.value_or(node->cpus)});
    request.memory = {mib, Per::Node};
    request.timeLimit = limit;
    if (program.usesAGpu)
        request.gpus = {1, {}, Per::Node};
    if (program.tasks > 0)
        request.array = {{{1, program.tasks}}, 4};
    if (!after.isEmpty())
        request.dependencies.emplaceBack().jobId = after;
    const Conduct conduct{{.runtime = example.runtime.count() * limit.count() / program.limit.count(),
                           .peakMemoryMiB = static_cast<int>(mib * example.memoryPercent / 100)},
                          program.busyPercent};
    return simulation.submit(commentFor(conduct), request, tag);
}

/// An hour at a time, so that it can be stopped, and so that no part is jumped over.
void advance(Simulation &simulation, Instant until, const std::stop_token &stop)
{
    while (simulation.now() < until && !stop.stop_requested())
        simulation.advanceTo(std::min<Instant>(until, simulation.now() + 1h));
}

void playFinished(Simulation &simulation, Instant present, Instant until, const std::stop_token &stop)
{
    for (const Example &example : finished) {
        if (const Instant due = present - example.ago; due >= simulation.now() && due < until) {
            advance(simulation, due, stop);
            std::ignore = submit(simulation, example);
        }
    }
}

QList<const SimulatedJob *> examplesIn(const Simulation &simulation)
{
    QList<const SimulatedJob *> jobs;
    for (const auto &[number, entry] : simulation.entries()) {
        if (isExample(entry.job))
            jobs.append(&entry.job);
    }
    return jobs;
}

} // namespace

bool isExample(const SimulatedJob &job)
{
    return job.tag == tag;
}

QString exampleCommands(const SimulatedJob &job)
{
    const auto *const found = std::ranges::find_if(
        programs, [&job](const Program *program) { return job.request.name == examplePrefix + program->name; });
    return found == programs.end() ? QString() : (*found)->commands;
}

void playExamples(Simulation &simulation, Instant present)
{
    playFinished(simulation, present, present, {});
    simulation.advanceTo(present - running.ago);
    std::ignore = submitCurrentExamples(simulation);
}

Result<> submitCurrentExamples(Simulation &simulation)
{
    const QList<const SimulatedJob *> examples = examplesIn(simulation);
    if (!examples.isEmpty() && examples.last()->request.name == examplePrefix + following.name)
        return fail(ErrorKind::Refused, Tr::tr("This cluster has its example jobs already."));
    return submit(simulation, running)
        .and_then([&](const QString &id) { return submit(simulation, waiting, id); })
        .map([](const QString &) {});
}

std::optional<ExampleGap> missingExamplePast(const Simulation &simulation)
{
    const QList<const SimulatedJob *> jobs = examplesIn(simulation);
    if (jobs.isEmpty() || jobs.first()->number < Checkpoint::firstNumber)
        return {};
    return ExampleGap{jobs.last()->submitted + waiting.ago, jobs.first()->submitted};
}

bool awaitsExamplePast(const Snapshot &snapshot)
{
    const auto isOfThePast = [](const Job &job) { return JobId(job.id).number().toInt() < Checkpoint::firstNumber; };
    return std::ranges::count(snapshot.jobs, examplePrefix + following.name, &Job::name) > 0 &&
           std::ranges::none_of(snapshot.jobs, isOfThePast);
}

Result<ExamplePast> runExamplePast(const Profile &profile, ExampleGap gap, const std::stop_token &stop)
{
    // A very large cluster gets less, lest it take minutes.
    constexpr double maxJobs = 300'000;
    const BackgroundLoad load(profile);
    const Seconds affordable(static_cast<qint64>(maxJobs / std::max(load.jobsPerSecond(), 0.01)));
    const Instant birth = gap.present - std::clamp<Seconds>(affordable, 48h, pastLength) - Simulation::fillingTime;
    return Simulation::resume(profile, load, {{birth, birth}})
        .and_then([&](Simulation simulation) -> Result<ExamplePast> {
            playFinished(simulation, gap.present, gap.end, stop);
            advance(simulation, gap.end, stop);
            if (stop.stop_requested())
                return fail(ErrorKind::Cancelled, {});
            ExamplePast past{simulation.checkpoint().jobs, simulation.past()};
            past.jobs.removeIf([](const Checkpoint::SavedJob &saved) {
                const qsizetype tasks = saved.job.request.array ? sweep.tasks : 1;
                return !isExample(saved.job) || std::ranges::count_if(saved.runs, [](const Checkpoint::Run &run) {
                                                    return run.ended.has_value();
                                                }) < tasks;
            });
            for (int number = Checkpoint::firstNumber - static_cast<int>(past.jobs.size());
                 Checkpoint::SavedJob & saved : past.jobs)
                saved.job.number = number++;
            return past;
        });
}

} // namespace slipway
