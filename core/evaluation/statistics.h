#pragma once

#include <cstddef>
#include <span>

namespace leaven {

struct Spread {
    std::size_t count = 0;
    double mean = 0;
    double deviation = 0; ///< The sample's standard deviation; 0 for fewer than two values

    double standardError() const;
};

Spread spreadOf(std::span<const double> values);

/// The two-sided p-value of Wilcoxon's signed-rank test that paired differences centre on zero. Zeros are
/// dropped, and ties share their rank. It is exact up to 100 pairs, and a normal approximation beyond.
double wilcoxonTest(std::span<const double> differences);

} // namespace leaven
