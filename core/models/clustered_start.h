#pragma once

#include "core/models/model.h"

namespace leaven {

/// A topic for each document to start in: a few rounds of k-means on tf-idf with too many clusters, which are
/// then merged. Gibbs sampling mends a start's details quickly, but hardly ever splits or joins whole topics.
/// Documents that the input seeds or gives a start keep that topic.
std::vector<TopicId> clusteredStart(const ModelInput& input, const Job& job);

} // namespace leaven
