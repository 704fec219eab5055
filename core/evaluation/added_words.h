#pragma once

#include "core/project/run.h"

namespace leaven {

struct WordCount {
    WordId word = 0;
    std::size_t count = 0;

    bool operator==(const WordCount&) const = default;
};

/// The words that expansion added most often, the most frequent first (Bicalho 2017, table 4.4).
struct MostAdded {
    std::vector<WordCount> overall;
    std::vector<std::vector<WordCount>> byLabel; ///< In the order of the labels' names
};

/// `labels` may be empty. Each list has at most `count` words.
MostAdded mostAddedWords(const AddedWords& added, const Categories& labels, std::size_t count);

} // namespace leaven
