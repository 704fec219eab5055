#include "core/evaluation/statistics.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace leaven {

namespace {

/// The chance that ranks with random signs leave at most `limit` on the positive side.
double signedRankTail(std::span<const std::size_t> ranks, std::size_t limit)
{
    constexpr std::size_t mostExactPairs = 100;
    if (ranks.size() > mostExactPairs) {
        double mean = 0;
        double variance = 0;
        for (const std::size_t rank : ranks) {
            mean += double(rank) / 2;
            variance += double(rank) * double(rank) / 4;
        }
        return std::erfc((mean - double(limit)) / std::sqrt(2 * variance)) / 2;
    }
    std::vector<double> chanceOfSum(limit + 1);
    chanceOfSum[0] = 1;
    for (const std::size_t rank : ranks) {
        for (std::size_t sum = limit + 1; sum-- > 0;)
            chanceOfSum[sum] = (chanceOfSum[sum] + (sum >= rank ? chanceOfSum[sum - rank] : 0)) / 2;
    }
    return std::accumulate(chanceOfSum.begin(), chanceOfSum.end(), 0.0);
}

} // namespace

double Spread::standardError() const
{
    return count > 0 ? deviation / std::sqrt(double(count)) : 0;
}

Spread spreadOf(std::span<const double> values)
{
    if (values.empty())
        return {};
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / double(values.size());
    double squares = 0;
    for (const double value : values)
        squares += (value - mean) * (value - mean);
    return {values.size(), mean, values.size() > 1 ? std::sqrt(squares / double(values.size() - 1)) : 0};
}

double wilcoxonTest(std::span<const double> differences)
{
    std::vector<double> sorted(differences.begin(), differences.end());
    std::erase(sorted, 0.0);
    const auto magnitude = [](double difference) { return std::abs(difference); };
    std::ranges::sort(sorted, {}, magnitude);
    // Ranks are doubled, so that those shared by ties stay whole.
    std::vector<std::size_t> ranks;
    std::size_t positive = 0;
    std::size_t negative = 0;
    for (const double difference : sorted) {
        const auto ties = std::ranges::equal_range(sorted, magnitude(difference), {}, magnitude);
        ranks.push_back(2 * std::size_t(ties.begin() - sorted.begin()) + ties.size() + 1);
        (difference > 0 ? positive : negative) += ranks.back();
    }
    return std::min(1.0, 2 * signedRankTail(ranks, std::min(positive, negative)));
}

} // namespace leaven
