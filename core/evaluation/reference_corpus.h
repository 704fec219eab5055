#pragma once

#include "core/evaluation/pair_counts.h"

#include <filesystem>

namespace leaven {

/// Streams a text file with a document on each line into the counts. Its tokens are its runs of letters,
/// case-folded. None is dropped, so a window spans the same text whatever the cleaning of a run.
void countReference(const std::filesystem::path& path, PairCounts& counts, const Job& job);

} // namespace leaven
