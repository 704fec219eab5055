#pragma once

#include "core/project/run.h"

namespace leaven {

struct GatheredText {
    RowIndex row = 0;
    float share = 0; ///< The probability that it belongs here
};

struct GatheredDocument {
    std::vector<GatheredText> texts;               ///< The surest first
    std::vector<std::string> words;                ///< The original words that mark its texts
    std::vector<std::pair<TopicId, float>> topics; ///< Falling weights, without topics that were merged away
};

/// The pseudo-documents of a SATM run that are some text's likeliest, the largest first.
std::vector<GatheredDocument> gatherTexts(const Run& run, const TopicEdits& edits = {}, const Job& job = {});

} // namespace leaven
