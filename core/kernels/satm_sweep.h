#pragma once

#include "core/base/documents.h"
#include "core/base/matrix.h"
#include "core/base/random.h"

namespace leaven::kernels {

/// p(pseudo-document | text)
struct PseudoShare {
    std::uint32_t pseudo = 0;
    float share = 0;
};

/// Adds unit × the sum of the words' rows of `table` to `scores`. Rows and scores are padded, and aligned.
void addWordRows(Document words, const std::uint16_t* table, float unit, std::span<float> scores);

/// Turns padded log scores into proportions, and appends the largest and any others that reach `threshold`.
/// It overwrites the scores.
void keepLikelyShares(std::span<float> scores, float threshold, std::vector<PseudoShare>& shares);

/// The assignments of SATM's second step. Rows over topics have padded(topicCount) values.
struct Aggregation {
    Documents documents;
    std::size_t topicCount = 0;
    float alpha = 0;
    float beta = 0;
    std::vector<std::uint16_t> topics;  ///< For each token
    std::vector<std::uint16_t> pseudos; ///< For each token
    Matrix wordTopics;
    Matrix pseudoTopics;
    AlignedVector<std::int32_t> topicSizes;
    std::vector<std::int32_t> pseudoSizes;
};

/// Redraws the pseudo-document and topic of each token in turn (Quan et al. 2015, equation 3). Row i of
/// `shares` belongs to document first + i.
void sampleAggregation(Aggregation& state, std::size_t first, const Ragged<PseudoShare>& shares,
                       Random& random);

} // namespace leaven::kernels
