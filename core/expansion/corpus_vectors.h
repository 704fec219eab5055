#pragma once

#include "core/expansion/cooccurrence.h"

namespace leaven {

/// Word vectors learnt from the corpus alone: the truncated SVD of the positive pointwise mutual information
/// of words that share a document, with context smoothing 0.75 (Levy, Goldberg and Dagan 2015).
Matrix learnVectors(const Cooccurrence& counts, std::size_t dimensions, const Job& job);

/// Scales the rows to length 1, takes off their mean weighted by `frequencies`, and scales them again.
/// Without this, a few general words are everything's neighbours. Rows of zeros stay so.
void centerVectors(Matrix& vectors, std::span<const float> frequencies);

} // namespace leaven
