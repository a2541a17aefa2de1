#include "services/plan/Outlook.h"

#include <atomic>
#include <thread>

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

Outlook outlookOf(std::span<const Trial::Span> spans, engine::Time now)
{
    const auto estimate = [&](engine::Time Trial::Span::*part) {
        std::vector<engine::Time> times;
        std::ranges::transform(spans, std::back_inserter(times), part);
        return estimateOf(std::move(times), now);
    };
    return {estimate(&Trial::Span::start), estimate(&Trial::Span::end)};
}

void inParallel(int count, const std::stop_token &stop, const std::function<void(int)> &work)
{
    std::atomic<int> next = 0;
    const auto serve = [&] {
        for (int number = next++; number < count && !stop.stop_requested(); number = next++)
            work(number);
    };
    std::vector<std::jthread> helpers;
    for (int helper = 1; helper < std::min<int>(count, static_cast<int>(std::thread::hardware_concurrency())); ++helper)
        helpers.emplace_back(serve);
    serve();
}

} // namespace slipway
