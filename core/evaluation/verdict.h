#pragma once

#include "core/evaluation/assessment.h"
#include "core/evaluation/statistics.h"

// The parts of judgeExpansion() that sweeps share.
namespace leaven {

/// Redoes the run with some words hidden, and gives the mean of predictionGains(). The seed picks the words,
/// so runs of one corpus and seed are scored on the same. Empty if there are too few words to hide.
std::optional<double> heldOutScore(const Run& run, const Job& job = {});

/// From the gains on the same hidden words, with and without expansion.
Verdict verdictFrom(std::span<const double> with, std::span<const double> without);

/// Whether paired differences of held-out scores are more than luck.
bool isClearChange(const Spread& gain);

} // namespace leaven
