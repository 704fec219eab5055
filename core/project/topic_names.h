#pragma once

#include "core/project/topics.h"
#include "core/text/corpus.h"

namespace leaven {

/// The original texts whose main topic is one and the same.
struct TopicTexts {
    std::span<const RowIndex> rows;
    Documents documents;               ///< One for each of the rows
    std::span<const float> counts;     ///< Of each word, in these texts
    std::span<const float> wordTotals; ///< Of each word, in all texts
};

/// Names a topic from its texts: its most telling words, as a phrase where the texts use them as one, such as
/// "Lost bag, luggage, claim".
std::string nameTopic(const Vocabulary& vocabulary, const TopicTexts& texts);

} // namespace leaven
