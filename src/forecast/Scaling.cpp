#include "forecast/Scaling.h"

namespace slipway {
namespace {

double medianOf(std::vector<double> values)
{
    std::ranges::sort(values);
    return values[values.size() / 2];
}

/// The line runtime = serial + parallel / cores, through the median of each size.
std::optional<double> fractionBySizes(const std::map<int, std::vector<double>> &runtimes)
{
    double meanX = 0;
    double meanY = 0;
    const auto sizes = static_cast<double>(runtimes.size());
    for (const auto &[cores, times] : runtimes) {
        meanX += 1.0 / cores / sizes;
        meanY += medianOf(times) / sizes;
    }
    double covariance = 0;
    double variance = 0;
    for (const auto &[cores, times] : runtimes) {
        covariance += (1.0 / cores - meanX) * (medianOf(times) - meanY);
        variance += (1.0 / cores - meanX) * (1.0 / cores - meanX);
    }
    const double parallel = std::max(covariance / variance, 0.0);
    const double serial = std::max(meanY - parallel * meanX, 0.0);
    return parallel + serial > 0 ? std::optional(parallel / (parallel + serial)) : std::nullopt;
}

} // namespace

double Scaling::speedUp(qint64 cores) const
{
    const double fraction = parallelFraction.value_or(0);
    return 1 / (1 - fraction + fraction / static_cast<double>(cores));
}

Seconds Scaling::runtimeOn(qint64 cores) const
{
    return Seconds(std::max(std::llround(static_cast<double>(runtime.count()) * speedUp(cpus) / speedUp(cores)), 1LL));
}

const Run *latestRunOf(const History *history, const QString &name, const QString &user)
{
    const Run *latest = history ? history->latestOfFamily(name, user) : nullptr;
    return latest && history->familyOf(*latest).isOneProgram() ? latest : nullptr;
}

std::optional<Scaling> fitScaling(const History *history, const Run *latest, qint64 cpus)
{
    constexpr int maxRuns = 100;
    std::map<int, std::vector<double>> runtimes;
    std::vector<double> fractionsByUse;
    Scaling scaling;
    for (const Run *run = latest; run && scaling.runs < maxRuns; run = history->at(run->earlier)) {
        if (!run->ranToItsEnd() || run->cpus < 1)
            continue;
        ++scaling.runs;
        runtimes[run->cpus].push_back(*run->seconds);
        if (run->busyCpus && run->cpus > 1)
            fractionsByUse.push_back((1 - 1 / std::max<double>(*run->busyCpus, 1)) / (1 - 1.0 / run->cpus));
    }
    if (runtimes.empty())
        return {};
    if (runtimes.size() > 1)
        scaling.parallelFraction = fractionBySizes(runtimes);
    else if (!fractionsByUse.empty())
        scaling.parallelFraction = std::min(medianOf(fractionsByUse), 1.0);
    const auto nearest =
        std::ranges::min_element(runtimes, {}, [cpus](const auto &size) { return std::abs(size.first - cpus); });
    scaling.cpus = nearest->first;
    scaling.runtime = Seconds(std::llround(medianOf(nearest->second)));
    // One or two runs cannot show how much they vary.
    constexpr double usualSpread = 0.25;
    double squares = usualSpread * usualSpread;
    for (const double runtime : nearest->second)
        squares += std::pow(std::log((runtime + 1) / static_cast<double>(scaling.runtime.count() + 1)), 2);
    scaling.spread = std::sqrt(squares / static_cast<double>(nearest->second.size()));
    return scaling;
}

} // namespace slipway
