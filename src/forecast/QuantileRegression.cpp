#include "forecast/QuantileRegression.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace slipway {
namespace {

/// Each row ends with its right-hand side. Only the upper triangle is read, since the matrix is positive definite.
std::vector<double> solve(std::vector<std::vector<double>> system)
{
    const std::size_t size = system.size();
    for (std::size_t pivot = 0; pivot < size; ++pivot) {
        for (std::size_t row = pivot + 1; row < size; ++row) {
            const double factor = system[pivot][row] / system[pivot][pivot];
            for (std::size_t column = row; column <= size; ++column)
                system[row][column] -= factor * system[pivot][column];
        }
    }
    std::vector<double> solution(size);
    for (std::size_t row = size; row-- > 0;)
        solution[row] =
            (system[row][size] - std::inner_product(solution.begin(), solution.end(), system[row].begin(), 0.0)) /
            system[row][row];
    return solution;
}

} // namespace

/// By reweighted least squares, with a ridge that is the same for every column whatever its unit.
QuantileRegression::QuantileRegression(std::span<const std::span<const double>> rows, std::span<const double> outcomes,
                                       double level)
{
    constexpr int rounds = 20;
    constexpr double ridge = 10;
    constexpr double smallestResidual = 0.02;
    const std::size_t size = rows.front().size() + 1;
    const auto count = static_cast<double>(rows.size());
    const double scale = std::sqrt(std::inner_product(outcomes.begin(), outcomes.end(), outcomes.begin(), 1.0) / count);
    std::vector<std::vector<double>> prior(size, std::vector<double>(size + 1));
    for (std::size_t column = 0; column < size; ++column) {
        double squares = 1e-6;
        for (const std::span<const double> row : rows)
            squares += column < row.size() ? row[column] * row[column] : 1;
        prior[column][column] = ridge * squares / count;
    }

    std::vector<double> cells;
    for (int round = 0; round < rounds; ++round) {
        std::vector<std::vector<double>> system = prior;
        for (std::size_t index = 0; index < rows.size(); ++index) {
            const double residual = (outcomes[index] - at(rows[index])) / scale;
            const double weight = (residual > 0 ? level : 1 - level) / std::max(std::abs(residual), smallestResidual);
            cells.assign(rows[index].begin(), rows[index].end());
            cells.insert(cells.end(), {1, outcomes[index]});
            for (std::size_t row = 0; row < size; ++row) {
                for (std::size_t column = row; column <= size; ++column)
                    system[row][column] += weight * cells[row] * cells[column];
            }
        }
        m_weights = solve(std::move(system));
    }
}

double QuantileRegression::at(std::span<const double> row) const
{
    return m_weights.empty() ? 0 : std::inner_product(row.begin(), row.end(), m_weights.begin(), m_weights.back());
}

} // namespace slipway
