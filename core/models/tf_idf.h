#pragma once

#include "core/base/job.h"
#include "core/kernels/sparse.h"
#include "core/models/training_set.h"

namespace leaven {

/// For each word, 1 + ln((1 + documents) / (1 + documents that hold it)). Empty documents do not count.
std::vector<float> inverseDocumentFrequencies(const TrainingSet& data);

/// A row of length 1 for each document: its words' summed token weights, times their `rarity`.
kernels::SparseRows tfIdfRows(const TrainingSet& data, std::span<const float> rarity, const Job& job);

} // namespace leaven
