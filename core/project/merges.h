#pragma once

#include "core/project/topics.h"

namespace leaven {

/// The topic that each one ends up in. A chain that loops or leaves the range merges nothing.
std::vector<std::size_t> mergeTargets(std::size_t count, const TopicEdits& edits);

bool mergesNothing(std::span<const std::size_t> targets);

/// A merged topic's words are its parts', in proportion to their weight in the texts.
Matrix mergedWordTopic(const Run& run, std::span<const std::size_t> targets);

/// Each merged topic's weight is added to its target's.
Matrix mergedWeights(Matrix weights, std::span<const std::size_t> targets, const Job& job);

} // namespace leaven
