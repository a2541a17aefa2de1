#pragma once

#include "forecast/JobEstimate.h"
#include "forecast/QuantileRegression.h"
#include "store/Forecasts.h"

#include <array>

namespace slipway {

/// Corrects simulated waits by how earlier ones missed. docs/planning.md gives the method.
class Calibration
{
public:
    static constexpr std::size_t minCases = 40;

    /// Oldest first. With too few it changes nothing.
    explicit Calibration(std::span<const CheckedForecast> cases = {});

    /// The evidence is WaitEvidence's about that estimate.
    [[nodiscard]] Estimate corrected(const Estimate &simulated, std::span<const double> evidence, Instant now) const;

private:
    using Range = std::array<double, 3>;

    struct Stretch
    {
        double down = 1;
        double up = 1;
    };

    void fit(std::span<const CheckedForecast *const> cases);
    [[nodiscard]] Range rangeFor(std::span<const double> evidence) const;
    [[nodiscard]] double lossOn(std::span<const CheckedForecast *const> cases) const;
    [[nodiscard]] Stretch stretchFor(std::span<const CheckedForecast *const> cases) const;

    std::array<QuantileRegression, 3> m_corrections;
    double m_longestSeen = 0;
    std::optional<Stretch> m_stretch;
};

} // namespace slipway
