#pragma once

#include "core/evaluation/statistics.h"
#include "core/experiments/sweep.h"

namespace leaven {

/// The runs of a sweep that differ only in their seed. It points into the sweep's results.
struct SweepCell {
    std::span<const SweepResult> runs;

    const Settings& settings() const { return runs.front().settings; }
    Spread spread(std::string_view measure) const;
};

std::vector<SweepCell> sweepCells(const Sweep& sweep);

double highestMean(std::span<const SweepCell> cells, std::string_view measure);

/// The measures that some run has.
std::vector<Measure> sweepMeasures(const Sweep& sweep);

/// A method against the same model without expansion, with runs paired by their number of topics and seed.
struct MethodTest {
    /// With fewer, no result is significant.
    static constexpr std::size_t fewestPairs = 6;

    Settings settings; ///< Without a number of topics
    Measure measure;
    Spread difference;
    double pValue = 1; ///< By Wilcoxon's signed-rank test

    /// At the level that Bicalho 2017 uses.
    bool isSignificant() const { return pValue < 0.05; }
};

std::vector<MethodTest> testAgainstNoExpansion(const Sweep& sweep);

struct Suggestion {
    std::optional<Settings> winner;
    std::string text; ///< Plain sentences: the winner, or why there is none
};

/// A setting wins if its held-out score is clearly above every other's, seed by seed.
Suggestion suggestSetting(const Sweep& sweep);

} // namespace leaven
