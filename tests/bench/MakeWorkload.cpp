// Prints a CSV of mixed CPU and GPU jobs that ask for 90% of the CPUs and of the GPUs of large-cluster.toml.
//
// Jobs that take any GPU crowd out those that need an L40, so that queue grows without end. With --steady every job
// names its model, in the proportion that loads each model to 90%, and the queue stays level however long the run.

#include "engine/Random.h"

#include <algorithm>
#include <array>
#include <iostream>
#include <string>

using slipway::engine::Random;

namespace {

constexpr double load = 0.9;
constexpr double cpuPartitionCpus = 6000 * 64 + 2500 * 128 + 500 * 64;
constexpr double gpuPartitionGpus = 700 * 4 + 300 * 8;

struct Draw
{
    std::string options;
    int units = 0; ///< CPUs, or for a GPU job GPUs.
    int runtime = 0;
};

std::string text(const char *before, int number, const char *after = "")
{
    return std::string(before).append(std::to_string(number)).append(after);
}

Draw cpuRequest(Random &random)
{
    const double kind = random.uniform();
    const int gibPerCpu = random.pick(std::array{1, 2, 2, 3, 4});
    if (kind < 0.83) {
        const int cpus = random.pick(std::array{1, 1, 1, 2, 4, 4, 8, 8, 16, 16, 32, 64});
        const char *constraint = random.chance(0.1) ? " -C icelake|milan" : "";
        return {text("-c ", cpus) + text(" --mem=", cpus * gibPerCpu, "G") + constraint, cpus};
    }
    if (kind < 0.85)
        return {text("-c 16 --mem=", random.pick(std::array{300, 400, 500}), "G"), 16};
    if (kind < 0.95) {
        const int tasks = random.pick(std::array{16, 48, 96, 200});
        return {text("-n ", tasks) + text(" --mem-per-cpu=", gibPerCpu, "G"), tasks};
    }
    const int nodes = random.pick(std::array{2, 2, 2, 4, 4, 8, 16, 32});
    return {text("-N ", nodes, " --ntasks-per-node=64 --mem=200G"), nodes * 64};
}

Draw gpuRequest(bool isSteady, Random &random)
{
    if (random.chance(0.04)) {
        const int nodes = random.pick(std::array{2, 2, 4, 8});
        return {text("-p gpu -N ", nodes, " --gres=gpu:a100:4 --ntasks-per-node=4 -c 8 --mem=400G"), nodes * 4};
    }
    const int gpus = random.pick(std::array{1, 1, 1, 1, 2, 2, 4});
    const char *others = isSteady ? "-p gpu --gres=gpu:a100:" : "-p gpu --gres=gpu:";
    const char *model = random.chance(isSteady ? 0.64 : 0.3) ? "-p gpu --gres=gpu:l40:" : others;
    return {text(model, gpus) + text(" -c ", gpus * random.pick(std::array{4, 8})) + text(" --mem=", gpus * 48, "G"),
            gpus};
}

Draw draw(bool usesGpus, bool isSteady, Random &random)
{
    Draw job = usesGpus ? gpuRequest(isSteady, random) : cpuRequest(random);
    job.runtime = static_cast<int>(std::clamp(random.logNormal(1200, 1.2), 10.0, 86400.0));
    constexpr std::array limitsInMinutes{15, 30, 60, 120, 240, 480, 720, 1440, 2880};
    const double wanted = job.runtime / 60.0 * random.uniform(1.05, 5);
    job.options += text(" -t ", *std::lower_bound(limitsInMinutes.begin(), limitsInMinutes.end() - 1, wanted));
    return job;
}

double jobsPerSecond(bool usesGpus)
{
    constexpr int samples = 200'000;
    Random random(0);
    double unitSeconds = 0;
    for (int i = 0; i < samples; ++i) {
        const Draw job = draw(usesGpus, false, random);
        unitSeconds += static_cast<double>(job.units) * job.runtime;
    }
    return load * (usesGpus ? gpuPartitionGpus : cpuPartitionCpus) * samples / unitSeconds;
}

} // namespace

int main(int argc, char *argv[])
{
    const bool isSteady = argc == 3 && std::string_view(argv[2]) == "--steady";
    const long count = argc == 2 || isSteady ? std::strtol(argv[1], nullptr, 10) : 0;
    if (count <= 0) {
        std::cerr << "usage: make-workload JOBS [--steady]\n";
        return 2;
    }
    std::ios::sync_with_stdio(false);
    const double gpuRate = jobsPerSecond(true);
    const double rate = gpuRate + jobsPerSecond(false);
    Random random(1);
    double time = 0;
    std::cout << "job_id,user,submit,runtime_s,sbatch_options\n";
    for (long id = 1; id <= count; ++id) {
        time += random.exponential(1 / rate);
        const Draw job = draw(random.chance(gpuRate / rate), isSteady, random);
        std::cout << id << ",user" << random.between(1, 500) << ',' << static_cast<long>(time) << ',' << job.runtime
                  << ',' << job.options << '\n';
    }
}
