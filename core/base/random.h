#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

namespace leaven {

/// SplitMix64 (Steele, Lea and Flood 2014). A stream is named by the seed and its place in the work, such as
/// sweep and block, so draws cannot depend on the thread count. The distributions are written out because
/// those of <random> differ between standard libraries.
class Random {
public:
    explicit Random(std::uint64_t seed, std::uint64_t stream = 0, std::uint64_t substream = 0)
        : m_state(mix(mix(mix(seed + golden) + stream + golden) + substream + golden))
    {
    }

    std::uint64_t next() { return mix(m_state += golden); }

    /// In [0, 1).
    double uniform() { return double(next() >> 11) * 0x1p-53; }

    /// In [0, bound), for bounds up to 2^32.
    std::size_t below(std::size_t bound) { return std::size_t((next() >> 32) * bound >> 32); }

    /// An index, drawn in proportion to non-negative weights.
    template <typename Weights>
    std::size_t pick(const Weights& weights)
    {
        double total = 0;
        for (const double weight : weights)
            total += weight;
        double rest = uniform() * total;
        for (std::size_t index = 0; index + 1 < weights.size(); ++index) {
            rest -= weights[index];
            if (rest < 0)
                return index;
        }
        return weights.size() - 1;
    }

    template <typename Values>
    void shuffle(Values& values)
    {
        for (std::size_t count = values.size(); count > 1; --count)
            std::swap(values[count - 1], values[below(count)]);
    }

private:
    static constexpr std::uint64_t golden = 0x9e3779b97f4a7c15;

    static std::uint64_t mix(std::uint64_t value)
    {
        value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
        value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
        return value ^ (value >> 31);
    }

    std::uint64_t m_state;
};

} // namespace leaven
