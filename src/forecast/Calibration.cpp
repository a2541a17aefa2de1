#include "forecast/Calibration.h"

#include "forecast/WaitEvidence.h"

namespace slipway {
namespace {

constexpr std::array levels{0.1, 0.5, 0.9};

double secondsOf(double root)
{
    return root > 0 ? root * root : 0;
}

} // namespace

Calibration::Calibration(std::span<const CheckedForecast> cases)
{
    std::vector<const CheckedForecast *> usable;
    for (const CheckedForecast &each : cases) {
        if (each.evidence.size() == WaitEvidence::size) {
            usable.push_back(&each);
            m_longestSeen = std::max(m_longestSeen, std::sqrt(each.waitSeconds));
        }
    }
    if (usable.size() < minCases)
        return;
    // A correction must prove itself on later cases than it was fitted to. Those also say how wide the range must be.
    const auto older = std::span(usable).first(usable.size() * 2 / 3);
    const auto newer = std::span(usable).subspan(older.size());
    const double lossWithout = lossOn(newer);
    fit(older);
    const bool helps = lossOn(newer) < lossWithout;
    if (!helps)
        m_corrections = {};
    m_stretch = stretchFor(newer);
    if (helps)
        fit(usable);
}

void Calibration::fit(std::span<const CheckedForecast *const> cases)
{
    for (std::size_t level = 0; level < levels.size(); ++level) {
        std::vector<std::span<const double>> rows;
        std::vector<double> misses;
        for (const CheckedForecast *each : cases) {
            rows.emplace_back(each->evidence);
            misses.push_back(std::sqrt(each->waitSeconds) - each->evidence[level]);
        }
        m_corrections.at(level) = {rows, misses, levels.at(level)};
    }
}

Calibration::Range Calibration::rangeFor(std::span<const double> evidence) const
{
    Range range{};
    for (std::size_t level = 0; level < levels.size(); ++level)
        range.at(level) = evidence[level] + std::min(m_corrections.at(level).at(evidence), m_longestSeen);
    std::ranges::sort(range);
    // A range without a width could not be stretched.
    const double least = 0.05 * std::max(range[1], 1.0);
    return {std::min(range[0], range[1] - least), range[1], std::max(range[2], range[1] + least)};
}

double Calibration::lossOn(std::span<const CheckedForecast *const> cases) const
{
    double loss = 0;
    for (const CheckedForecast *each : cases) {
        const Range range = rangeFor(each->evidence);
        for (std::size_t level = 0; level < levels.size(); ++level)
            loss += pinballLoss(each->waitSeconds - secondsOf(range.at(level)), levels.at(level));
    }
    return loss;
}

/// Split conformal calibration, over the jobs that were told to wait: the others are easy, and would hide their misses.
Calibration::Stretch Calibration::stretchFor(std::span<const CheckedForecast *const> cases) const
{
    constexpr double aWait = 300;
    constexpr double precision = 60; // Such ranges are shown in minutes.
    constexpr std::size_t tooFew = 8;
    std::vector<Stretch> needed;
    for (const CheckedForecast *each : cases) {
        const auto [low, likely, high] = rangeFor(each->evidence);
        const double late = std::sqrt(std::max(each->waitSeconds - precision, 0.0)) - likely;
        const double early = likely - std::sqrt(each->waitSeconds + precision);
        if (secondsOf(likely) > aWait)
            needed.push_back({std::max(early / (likely - low), 0.0), std::max(late / (high - likely), 0.0)});
    }
    if (needed.size() <= tooFew)
        return {};
    const auto percentile = [&needed](std::size_t percent, const auto &measure) {
        std::ranges::sort(needed, {}, measure);
        return std::invoke(measure, needed[needed.size() * percent / 100]);
    };
    // Two points more than is claimed, since a cluster goes on changing after its last case.
    constexpr std::size_t held = 82;
    // The upper side has no bound and costs most, so it gets no more than its own share, or than both sides would.
    const double up = std::min(percentile(90, &Stretch::up),
                               percentile(held, [](Stretch each) { return std::max(each.down, each.up); }));
    return {percentile(held, [up](Stretch each) { return each.up > up ? HUGE_VAL : each.down; }), up};
}

Estimate Calibration::corrected(const Estimate &simulated, std::span<const double> evidence, Instant now) const
{
    if (!m_stretch)
        return simulated;
    const auto [low, likely, high] = rangeFor(evidence);
    const auto after = [now](double root) { return now + Seconds(std::llround(secondsOf(root))); };
    const double stretchedHigh = std::min(likely + (high - likely) * m_stretch->up, high + m_longestSeen);
    return {after(likely), after(likely + (low - likely) * m_stretch->down), after(stretchedHigh)};
}

} // namespace slipway
