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

/// The measures that some run has.
std::vector<Measure> sweepMeasures(const Sweep& sweep);

/// A method against the same model without expansion, with runs paired by their number of topics and seed.
struct MethodTest {
    Settings settings; ///< Without a number of topics
    Measure measure;
    Spread difference;
    double pValue = 1; ///< By Wilcoxon's signed-rank test

    /// At the level that Bicalho 2017 uses. It takes six pairs or more.
    bool isSignificant() const { return pValue < 0.05; }
};

std::vector<MethodTest> testAgainstNoExpansion(const Sweep& sweep);

struct Suggestion {
    std::optional<Settings> winner;
    std::string text; ///< Plain sentences: the winner, or why there is none
};

/// A setting wins if its held-out score is clearly above every other's, seed by seed.
Suggestion suggestSetting(const Sweep& sweep);

/// Such as "DREx 7× + LDA".
std::string describePairing(Settings settings);

} // namespace leaven
