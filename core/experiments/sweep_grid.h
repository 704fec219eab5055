#pragma once

#include "core/project/settings.h"

#include <filesystem>

namespace leaven {

constexpr std::size_t maxSweepRuns = 100'000;

/// Every combination of some settings. An empty list stands for the value in `base`.
struct SweepGrid {
    Settings base;
    std::vector<std::string> expansions;
    std::vector<double> scales;
    std::vector<std::string> models;
    std::vector<int> topics;
    std::vector<std::uint64_t> seeds;
    std::filesystem::path reference; ///< For coherence; empty for the corpus itself
    bool classify = true;

    bool operator==(const SweepGrid&) const = default;
};

/// The grid's runs, with those that share an expansion together and the seeds innermost. Those without
/// expansion come first, whether or not they were asked for; pairings that are declined are left out.
/// Throws Error for a value out of range, or for more than maxSweepRuns.
std::vector<Settings> gridRuns(const SweepGrid& grid);

/// Why some pairings of the grid are left out.
std::vector<std::string> declinedPairings(const SweepGrid& grid);

} // namespace leaven
