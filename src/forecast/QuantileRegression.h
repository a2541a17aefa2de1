#pragma once

#include <span>
#include <vector>

namespace slipway {

/// The line below which a share of the outcomes lies (Koenker and Bassett, 1978). With few rows it stays near 0.
class QuantileRegression
{
public:
    QuantileRegression() = default;
    /// All rows have the same length.
    QuantileRegression(std::span<const std::span<const double>> rows, std::span<const double> outcomes, double level);

    [[nodiscard]] double at(std::span<const double> row) const;

private:
    std::vector<double> m_weights; ///< The last is the intercept.
};

/// What a forecast at that level loses when the outcome exceeds it by `excess`.
inline double pinballLoss(double excess, double level)
{
    return excess * (excess > 0 ? level : level - 1);
}

} // namespace slipway
