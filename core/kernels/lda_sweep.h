#pragma once

#include "core/base/random.h"
#include "core/kernels/dense.h"

#include <cstdint>

namespace leaven::kernels {

/// Topics are handled four at a time; those past the last have a scale of zero.
constexpr std::size_t paddedTopics(std::size_t topics)
{
    return (topics + 3) / 4 * 4;
}

/// Marks the end of a lane whose document is shorter than its batch.
constexpr std::uint16_t noToken = 0xffff;

/// Batches of maxLanes documents, one a lane. A step holds the next token of each.
struct LaneBatches {
    std::span<const std::size_t> firstSteps; ///< For each batch, and one past the last
    const std::uint32_t* rows = nullptr;     ///< For each step and lane, its word × the padded topic count
    std::uint16_t* topics = nullptr;         ///< For each step and lane
};

/// A token takes topic k with odds (its document's other tokens in k + alpha[k]) × weight × scale[k].
struct TopicOdds {
    std::span<const float> wordWeights; ///< A padded row a word
    std::span<const float> scales;      ///< Padded
    std::span<const float> alphas;      ///< Padded
    bool countsIncludeToken = false; ///< The weights are counts, so the token's present topic's is 1 too high
};

/// Redraws the topic of every token, and adds each change to `wordCounts`, which is laid out like the
/// weights.
void sampleTopics(const LaneBatches& batches, const TopicOdds& odds, Random& random, float* wordCounts);

/// Finds a document's expected topic counts under fixed topics, by collapsed variational updates (CVB0,
/// Asuncion et al. 2009). The rows of `wordTopic`, `alphas` and `counts` have padded(topics) values.
void foldIn(std::span<const std::uint32_t> words, const Matrix& wordTopic, std::span<const float> alphas,
            std::span<float> counts, AlignedVector<float>& scratch);

} // namespace leaven::kernels
