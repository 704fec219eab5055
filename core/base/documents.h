#pragma once

#include "core/base/ragged.h"

#include <cstdint>

namespace leaven {

/// A word's place in the vocabulary. The more frequent word has the lower id, then the alphabetically
/// earlier, so comparing ids is the tie-break everywhere.
using WordId = std::uint32_t;

/// A row of the input table, from 0.
using RowIndex = std::uint32_t;

/// A topic, from 0. Users see it from 1.
using TopicId = std::int32_t;
constexpr TopicId noTopic = -1;

using Document = std::span<const WordId>;
using Documents = Ragged<WordId>;

struct ScoredWord {
    WordId word = 0;
    float score = 0;

    bool operator==(const ScoredWord&) const = default;
};

/// Higher score first, then the lower id.
inline bool stronger(const ScoredWord& a, const ScoredWord& b)
{
    return a.score != b.score ? a.score > b.score : a.word < b.word;
}

/// How often each word occurs.
inline std::vector<std::uint32_t> countWords(const Documents& documents, std::size_t vocabularySize)
{
    std::vector<std::uint32_t> counts(vocabularySize);
    for (const WordId word : documents.values)
        ++counts[word];
    return counts;
}

} // namespace leaven
