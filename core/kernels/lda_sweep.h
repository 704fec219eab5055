#pragma once

#include "core/base/random.h"
#include "core/kernels/dense.h"

#include <cstdint>
#include <optional>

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

    /// Calls visit(first place, steps) for each run of `lanes` lanes of a batch that holds a document.
    template <typename Visit>
    void forEachSlice(std::size_t lanes, const Visit& visit) const
    {
        for (std::size_t batch = 0; batch + 1 < firstSteps.size(); ++batch) {
            const std::size_t first = firstSteps[batch] * maxLanes;
            for (std::size_t lane = 0; lane < maxLanes && topics[first + lane] != noToken; lane += lanes)
                visit(first + lane, firstSteps[batch + 1] - firstSteps[batch]);
        }
    }
};

/// A token takes topic k with odds (its document's other tokens in k + alpha[k]) × weight × scale[k].
struct TopicOdds {
    std::span<const float> wordWeights; ///< A padded row a word
    std::span<const float> scales;      ///< Padded
    std::span<const float> alphas;      ///< Padded
    /// If set, the table holds counts: a weight is its count, less the token itself, plus beta.
    std::optional<float> beta;
};

/// Tokens that have moved from one cell of a table of counts to another.
struct CountChanges {
    /// Each has room for every token that may move, and for maxLanes more.
    std::uint32_t* from = nullptr;
    std::uint32_t* to = nullptr;
    std::size_t count = 0;
};

/// Redraws the topic of every token, with a document in each vector lane. The changes that it appends are to
/// a table laid out like the weights.
void sampleTopics(const LaneBatches& batches, const TopicOdds& odds, Random& random, CountChanges& changes);

} // namespace leaven::kernels
