#pragma once

#include "core/kernels/sparse.h"
#include "core/models/training_set.h"

namespace leaven {

/// Expanded documents as Rise reads them.
struct RiseTexts {
    RiseTexts() = default;
    RiseTexts(const TrainingSet& data, const Job& job);

    std::size_t size() const { return own.size(); }

    /// Each document's distinct own words, with how often it has them.
    kernels::SparseRows own;
    /// Those, then its added words with their weights.
    kernels::SparseRows all;
};

/// What decides how well a text fits each topic. Matrices have a row a word; `affinities` and `lifts` have a
/// column a topic, and may have padding columns.
struct RiseTopics {
    Matrix meanings; ///< The word's vector × its topicality
    std::vector<float> topicalities;
    Matrix affinities;         ///< The meaning's dot product with the topic's direction
    Matrix lifts;              ///< Topicality × log(p(word | topic) / p(word))
    std::vector<float> biases; ///< For each topic, from its size

    /// 1 over the length of the text's summed meanings; 0 if they have none.
    float inverseLength(std::span<const ScoredWord> words, std::span<float> scratch) const;

    /// A score is the cosine of the text and the topic, plus wordWeight × the mean lift of its own words,
    /// plus the topic's bias. Returns the factor that it gave each lift.
    float score(const RiseTexts& texts, std::size_t text, float inverseLength, std::span<float> scores,
                std::span<float> scratch) const;
};

} // namespace leaven
