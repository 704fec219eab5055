#pragma once

#include "core/evaluation/assessment.h"
#include "core/evaluation/statistics.h"

// The rules of belief that sweeps, reports and the window share.
namespace leaven {

/// Redoes the run with some words hidden, and gives the mean of predictionGains(). The seed picks the words,
/// so runs of one corpus and seed are scored on the same. Empty if there are too few words to hide.
std::optional<double> heldOutScore(const Run& run, const Job& job = {});

/// Whether paired differences of held-out scores are more than luck.
bool isClearChange(const Spread& gain);

/// Found in at least four runs of five.
inline bool isStable(const Stability& stability, TopicId topic)
{
    return 5 * stability.found[std::size_t(topic)] >= 4 * stability.runs;
}

inline int stableTopicCount(const Stability& stability)
{
    int stable = 0;
    for (TopicId topic = 0; topic < TopicId(stability.found.size()); ++topic)
        stable += isStable(stability, topic) ? 1 : 0;
    return stable;
}

} // namespace leaven
