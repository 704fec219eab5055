#pragma once

#include "core/project/topics.h"
#include "core/text/corpus.h"

namespace leaven {

/// Names a topic from the original texts in `rows`: its most telling words, as a phrase where the texts
/// use them as one, such as "Lost bag, luggage, claim".
std::string nameTopic(const Corpus& corpus, const Topics& topics, TopicId topic,
                      std::span<const RowIndex> rows);

} // namespace leaven
