#pragma once

#include "core/experiments/sweep.h"

// The files of a sweep's folder, for sweep.cpp.
namespace leaven {

std::string vectorsDigest(const WordVectors& vectors);
std::string fileDigest(const std::filesystem::path& path, const Job& job);

void savePlan(const Sweep& sweep, const std::shared_ptr<const Dataset>& dataset,
              const std::filesystem::path& folder, const Job& job);

void saveResult(const Sweep& sweep, const SweepResult& result, const std::filesystem::path& folder);

/// Empty if the run is not finished, or its file is damaged.
std::optional<SweepResult> loadResult(const Sweep& sweep, const Settings& settings,
                                      const std::filesystem::path& folder);

/// Replaces the sweep's results with those in the folder.
void loadResults(Sweep& sweep, const std::filesystem::path& folder, const Job& job);

} // namespace leaven
