#include "backend/simulated/BackgroundLoad.h"

#include "core/Units.h"

#include <bit>

namespace slipway {
namespace {

using namespace std::chrono_literals;
using engine::Random;

/// A power of two, as people choose them, of about that share of the whole.
int partOf(int whole, double share)
{
    return share >= 1 ? whole : static_cast<int>(std::bit_floor(static_cast<unsigned>(std::max(whole * share, 1.0))));
}

/// Gives the share of a node that it takes.
double drawSize(JobRequest &request, const Partition &partition, const Node &node, qsizetype nodeCount, Random &random)
{
    double share =
        random.pick(std::array{1.0 / 32, 1.0 / 16, 1.0 / 8, 1.0 / 8, 1.0 / 4, 1.0 / 4, 1.0 / 4, 1.0 / 2, 1.0 / 2, 1.0});
    double gpuShare = 0;
    if (!node.gpus.isEmpty()) {
        const GpuGroup gpus = random.pick(node.gpus);
        request.gpus = {std::min(random.pick(std::array{1, 1, 1, 1, 2, 2, 4}), gpus.count), gpus.model, Per::Node};
        gpuShare = static_cast<double>(request.gpus->count) / node.gpuCount();
        share = gpuShare * random.pick(std::array{0.5, 1.0, 1.0});
    }
    const int cpuLimit = std::min(
        {node.cpus, partition.maxCpusPerNode.value_or(node.cpus), partition.maxCpusPerJob.value_or(node.cpus)});
    const int cpus = std::max(std::min(partOf(node.cpus, share), cpuLimit), 1);
    const double cpuShare = static_cast<double>(cpus) / node.cpus;

    const int maxNodes = std::min({static_cast<int>(nodeCount / 6), partition.maxNodes.value_or(engine::noLimit),
                                   partition.maxCpusPerJob.value_or(engine::noLimit) / cpus});
    const int wanted = share >= 1 && random.chance(0.4) ? std::min(random.pick(std::array{2, 2, 4, 8}), maxNodes) : 1;
    const int nodes = std::max(wanted, partition.minNodes.value_or(1));
    request.nodes = {nodes, nodes};
    (nodes > 1 ? request.tasksPerNode : request.cpusPerTask) = cpus;

    const auto nodeMemory = static_cast<double>(node.memoryMiB.value_or(node.cpus * mibPerGiB));
    const double memoryShare = std::min(cpuShare * random.logNormal(0.5, 0.6), 0.9);
    const auto mib = static_cast<qint64>(nodeMemory * memoryShare);
    request.memory = {
        std::max<qint64>(mib > mibPerGiB ? qint64{partOf(static_cast<int>(mib / mibPerGiB), 0.999)} * mibPerGiB : mib,
                         1),
        Per::Node};
    return nodes * std::max({cpuShare, gpuShare, static_cast<double>(request.memory->mib) / nodeMemory});
}

/// People ask for round times, and for several times what they need.
Seconds drawLimit(Seconds runtime, const Partition &partition, Random &random)
{
    const double wanted = static_cast<double>(runtime.count()) * random.uniform(1.1, 4);
    const Seconds most = partition.maxTime.value_or(168h);
    for (const Seconds limit : std::array<Seconds, 9>{30min, 1h, 2h, 4h, 8h, 12h, 24h, 48h, 72h}) {
        if (static_cast<double>(limit.count()) >= wanted)
            return std::min(limit, most);
    }
    return most;
}

QString drawName(bool usesGpus, Random &random)
{
    static constexpr std::array cpuNames{"fluent-wing", "bootstrap",   "gromacs-md", "align-reads",
                                         "mesh-refine", "monte-carlo", "openfoam",   "dft-relax",
                                         "param-sweep", "matlab-opt",  "assembly",   "comsol-heat"};
    static constexpr std::array gpuNames{"train-resnet", "finetune-llm", "diffusion", "segment-mri",
                                         "rl-agent",     "embed-corpus", "amber-md"};
    return usesGpus ? random.pick(gpuNames) : random.pick(cpuNames);
}

} // namespace

BackgroundLoad::BackgroundLoad(const Profile &profile)
    : m_accounts(profile.accounts)
    , m_users(profile.users)
    , m_seed(profile.seed)
{
    for (const Partition &partition : profile.layout.partitions) {
        Stream stream{partition};
        double nodes = 0;
        for (const Node &node : profile.layout.nodes) {
            if (node.takesJobs() && node.partitions.contains(partition.name)) {
                stream.nodes.append(node);
                nodes += 1.0 / static_cast<double>(node.partitions.size());
            }
        }
        if (stream.nodes.isEmpty() || !partition.isUp)
            continue;

        constexpr int samples = 2000;
        Random random(m_seed);
        double nodeSeconds = 0;
        for (int i = 0; i < samples; ++i)
            nodeSeconds += draw(stream, random).nodeSeconds;
        stream.jobsPerSecond = profile.load * nodes * samples / nodeSeconds;
        m_streams.append(stream);
    }
}

BackgroundLoad::Draw BackgroundLoad::draw(const Stream &stream, Random &random) const
{
    const Partition &partition = stream.partition;
    SimulatedJob job;
    JobRequest &request = job.request;
    const double nodes = drawSize(request, partition, random.pick(stream.nodes), stream.nodes.size(), random);

    // A few users submit most of the jobs.
    const int user = static_cast<int>(m_users * std::pow(random.uniform(), 2));
    const QStringList &accounts = partition.allowedAccounts.isEmpty() ? m_accounts : partition.allowedAccounts;
    job.user = QString("user%1").arg(user + 1, 3, 10, QChar('0'));
    request.account = accounts.isEmpty() ? QString() : accounts[user % accounts.size()];
    request.partition = partition.name;
    request.name = drawName(request.gpus.has_value(), random);

    const double typicalSeconds = std::min(4000.0, static_cast<double>(partition.maxTime.value_or(24h).count()) / 6);
    const Seconds runtime(static_cast<qint64>(
        std::clamp(random.logNormal(typicalSeconds, 1.0), 20.0, std::max(20.0, 30 * typicalSeconds))));
    request.timeLimit = drawLimit(runtime, partition, random);
    job.behaviour = {
        {.runtime = runtime.count(),
         .peakMemoryMiB = static_cast<int>(static_cast<double>(request.memory->mib) * random.uniform(0.1, 1.03)),
         .exitCode = static_cast<std::uint8_t>(random.chance(0.07) ? 1 : 0),
         .memoryPattern = static_cast<engine::MemoryPattern>(random.between(0, 2))}};

    int tasks = 1;
    if (nodes <= 0.25 && random.chance(0.08)) {
        tasks = random.pick(std::array{8, 12, 20});
        request.array = {{{1, tasks}}, random.chance(0.5) ? std::optional(4) : std::nullopt};
    }
    return {job, nodes * tasks * static_cast<double>(std::min(runtime, *request.timeLimit).count())};
}

double BackgroundLoad::jobsPerSecond() const
{
    double sum = 0;
    for (const Stream &stream : m_streams)
        sum += stream.jobsPerSecond;
    return sum;
}

QList<SimulatedJob> BackgroundLoad::arrivals(Instant start) const
{
    Random random(m_seed, toEpoch(start));
    QList<SimulatedJob> jobs;
    for (const Stream &stream : m_streams) {
        if (stream.jobsPerSecond <= 0)
            continue;
        const auto gap = [&] { return random.exponential(1 / stream.jobsPerSecond); };
        double offset = gap();
        while (offset < static_cast<double>(span.count())) {
            jobs.emplaceBack(draw(stream, random).job).submitted = start + Seconds(static_cast<qint64>(offset));
            offset += gap();
        }
    }
    std::ranges::stable_sort(jobs, {}, &SimulatedJob::submitted);
    return jobs;
}

} // namespace slipway
