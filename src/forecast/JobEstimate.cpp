#include "forecast/JobEstimate.h"

namespace slipway {
namespace {

std::optional<Estimate> estimateOf(std::vector<engine::Time> times, engine::Time now)
{
    std::ranges::sort(times);
    if (times.empty() || times[(times.size() - 1) / 2] == engine::never)
        return {};
    std::erase(times, engine::never);
    // The next outcome is as likely to fall in any gap between the trials, or beyond either end.
    const auto at = [&times](double share) {
        const auto last = static_cast<double>(times.size() - 1);
        const double position = std::clamp(share * (last + 2) - 1, 0.0, last);
        const auto below = static_cast<std::size_t>(position);
        const engine::Time gap = times[std::min(below + 1, times.size() - 1)] - times[below];
        return times[below] + std::lround(static_cast<double>(gap) * (position - static_cast<double>(below)));
    };
    const engine::Time likely = at(0.5);
    // A handful of trials cannot show the spread, so a quarter of the wait stands in for it.
    constexpr std::size_t enoughForARange = 8;
    const engine::Time slack = times.size() < enoughForARange ? (likely - now) / 4 : 0;
    return Estimate{fromEpoch(likely), fromEpoch(std::min(at(0.1), likely - slack)),
                    fromEpoch(std::max(at(0.9), likely + slack))};
}

} // namespace

JobEstimate jobEstimateOf(std::span<const Trial::Span> spans, engine::Time now)
{
    const auto estimate = [&](engine::Time Trial::Span::*part) {
        std::vector<engine::Time> times;
        std::ranges::transform(spans, std::back_inserter(times), part);
        return estimateOf(std::move(times), now);
    };
    return {estimate(&Trial::Span::start), estimate(&Trial::Span::end)};
}

} // namespace slipway
