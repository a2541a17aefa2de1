#include "history/Backtest.h"

#include "core/Units.h"
#include "history/Recommendation.h"

namespace slipway {
namespace {

using Figure = std::optional<qint32> Run::*;

void score(BacktestScores &scores, const Run &run, std::span<const Run *const> past, Figure used, Figure asked,
           const std::optional<Advised> &advised, double weight)
{
    if (!(run.*used > 0) || !(run.*asked > 0))
        return;
    const double use = *(run.*used);
    const double request = *(run.*asked);
    if (use > request) {
        ++scores.overTheirRequest;
        return;
    }
    std::vector<double> earlier;
    for (const Run *other : past) {
        if (other->*used)
            earlier.push_back(*(other->*used));
    }
    constexpr std::size_t minRunsForTheLargest = 3;
    // In the order of AdviceRule.
    const std::array amounts{request, earlier.empty() ? request : earlier.front() * 1.2,
                             earlier.size() < minRunsForTheLargest ? request : std::ranges::max(earlier) * 1.15,
                             advised ? static_cast<double>(advised->amount) : request};
    ++scores.jobs;
    scores.coreHours += run.cpus * run.hours();
    for (std::size_t rule = 0; rule < amounts.size(); ++rule) {
        const bool kills = amounts[rule] < use;
        const double reserved = kills ? request : std::min(amounts[rule], request);
        RuleScore &total = scores.rules[rule];
        total.reserved += reserved * weight;
        total.unused += (reserved - use) * weight;
        total.killed += kills ? 1 : 0;
        total.killedCoreHours += kills ? run.cpus * run.hours() : 0;
    }
}

} // namespace

Backtest backtest(const History &history)
{
    Backtest result;
    for (const Run &run : history.runs()) {
        if (!(run.seconds > 0))
            continue;
        const Run *earlier = history.familyOf(run).isOneProgram() ? history.at(run.earlier) : nullptr;
        const std::vector<const Run *> past = comparableRuns(history, earlier, run.cpus, run.gpus, run.submitted);
        const Recommendation advised = recommend(past, {run.requestedMiB, run.limitSeconds});
        score(result.memory, run, past, &Run::peakMiB, &Run::requestedMiB, advised.memory, run.hours() / mibPerGiB);
        score(result.time, run, past, &Run::seconds, &Run::limitSeconds, advised.time, run.cpus / 3600.0);
    }
    return result;
}

} // namespace slipway
