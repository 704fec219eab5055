#pragma once

#include "core/base/matrix.h"
#include "core/base/random.h"
#include "core/kernels/dense.h"
#include "core/models/word_network.h"

#include <array>

namespace leaven::kernels {

/// The biterm of words v and w takes topic k with odds factors[k] × wordWeights[v][k] × wordWeights[w][k].
struct BitermOdds {
    const Matrix& wordWeights;
    std::span<const float> factors; ///< As long as a row of weights; zero past the last topic
};

/// Distinct biterms with their counts, in batches of maxLanes that share a first word. Each word of a biterm
/// is given as its row's place in the weights.
struct BitermBatch {
    std::uint32_t first = 0;
    std::array<std::uint32_t, maxLanes> seconds{};
    std::array<std::uint8_t, maxLanes> counts{}; ///< Falling; zero in idle lanes
};

/// For weights with `width` columns.
std::vector<BitermBatch> batchBiterms(const WordNetwork& biterms, std::size_t width, const Job& job = {});

/// Draws a topic for each biterm, and counts it for both words in `counts`, which is laid out like the
/// weights. Their rows have paddedTopics() columns.
void sampleBiterms(std::span<const BitermBatch> batches, const BitermOdds& odds, Random& random,
                   std::uint32_t* counts);

/// Adds p(topic | biterm) for each pair of the document's tokens less than `window` apart to `sums`.
/// Here rows have padded() columns.
void addBitermTopics(Document document, std::size_t window, const BitermOdds& odds, std::span<float> sums);

} // namespace leaven::kernels
