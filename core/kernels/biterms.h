#pragma once

#include "core/base/matrix.h"
#include "core/base/random.h"
#include "core/models/word_network.h"

namespace leaven::kernels {

/// The biterm of words v and w takes topic k with odds factors[k] × wordWeights[v][k] × wordWeights[w][k].
struct BitermOdds {
    std::size_t topicCount = 0;
    const Matrix& wordWeights;      ///< Padded rows
    std::span<const float> factors; ///< Padded with zeros
};

/// Draws a topic for each biterm in the rows from `begin` to `end`, and counts it for both words in `counts`,
/// which is laid out like the weights.
void sampleBiterms(const WordNetwork& biterms, std::size_t begin, std::size_t end, const BitermOdds& odds,
                   Random random, std::uint32_t* counts);

/// Adds p(topic | biterm) for each pair of the document's tokens less than `window` apart to `sums`, which
/// is padded.
void addBitermTopics(Document document, std::size_t window, const BitermOdds& odds, std::span<float> sums);

} // namespace leaven::kernels
