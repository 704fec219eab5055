#pragma once

#include "core/base/documents.h"

namespace leaven::kernels {

/// The places of the `wanted` highest positive scores, of any within `slack` of being among them, and of few
/// others. They last until this thread's next call of this or of selectStrongest().
std::span<const std::uint32_t> findContenders(std::span<const float> scores, std::size_t wanted, float slack);

/// Writes the highest positive scores to `out`, in the order of stronger(), and returns how many there are.
/// Score i belongs to words[i], or to word i if `words` is empty.
std::size_t selectStrongest(std::span<const float> scores, std::span<const WordId> words,
                            std::span<ScoredWord> out);

/// The place of the first of the largest values. There must be a value.
std::size_t placeOfLargest(std::span<const float> values);

} // namespace leaven::kernels
