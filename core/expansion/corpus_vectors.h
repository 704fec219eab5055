#pragma once

#include "core/expansion/expansion_methods.h"

namespace leaven {

/// The share of a similarity that the external vectors get, given them and the learnt ones, both centred.
using ExternalShare = std::function<double(const Matrix& learnt, const Matrix& external)>;

/// Unit vectors that join two parts. One is learnt from the corpus: the truncated SVD of the positive
/// pointwise mutual information of words that share a document, with context smoothing 0.75 (Levy, Goldberg
/// and Dagan 2015). The other is the external vector, left out if those know too few words to be in the
/// corpus's language.
Embedding blendVectors(const Documents& documents, std::size_t vocabularySize, const WordVectors& external,
                       const ExternalShare& shareOf, const Job& job);

/// Scales the rows to length 1, takes off their mean weighted by `frequencies`, and scales them again.
/// Without this, a few general words are everything's neighbours. Rows of zeros stay so.
void centerVectors(Matrix& vectors, std::span<const float> frequencies);

} // namespace leaven
