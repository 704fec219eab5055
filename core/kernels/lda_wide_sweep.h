#pragma once

#include "core/kernels/lda_sweep.h"

namespace leaven::kernels {

/// The number of topics, padding included, must be a multiple of this.
constexpr std::size_t wideGroup = 4 * maxLanes;

/// As sampleTopics, but with the topics across the vector lanes. That is faster where they are many.
void sampleManyTopics(const LaneBatches& batches, const TopicOdds& odds, Random& random,
                      CountChanges& changes);

} // namespace leaven::kernels
