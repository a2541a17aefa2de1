#pragma once

#include <cmath>
#include <cstdint>
#include <iterator>
#include <numbers>

namespace slipway::engine {

/// SplitMix64 with its own distributions: those of <random> differ between standard libraries.
class Random
{
public:
    /// Different streams of one seed are unrelated.
    explicit Random(std::uint64_t seed, std::uint64_t stream = 0)
        : m_state(mix(mix(seed) + stream))
    {}

    std::uint64_t next() { return mix(m_state += 0x9e3779b97f4a7c15); }

    /// In [0, 1).
    double uniform() { return static_cast<double>(next() >> 11) * 0x1p-53; }
    double uniform(double low, double high) { return low + (high - low) * uniform(); }
    bool chance(double probability) { return uniform() < probability; }

    /// Both ends included.
    int between(int low, int high) { return low + static_cast<int>(uniform() * (static_cast<double>(high) - low + 1)); }

    double exponential(double mean) { return -mean * std::log(1 - uniform()); }

    double logNormal(double median, double sigma)
    {
        const double radius = std::sqrt(2 * exponential(1));
        return median * std::exp(sigma * radius * std::cos(2 * std::numbers::pi * uniform()));
    }

    template <typename Range>
    auto pick(const Range &choices)
    {
        return *std::next(std::begin(choices), between(0, static_cast<int>(std::size(choices)) - 1));
    }

private:
    static std::uint64_t mix(std::uint64_t value)
    {
        value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
        value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
        return value ^ (value >> 31);
    }

    std::uint64_t m_state;
};

} // namespace slipway::engine
