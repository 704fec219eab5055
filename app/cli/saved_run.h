#pragma once

#include "app/cli/command.h"
#include "core/project/project.h"

namespace leaven::cli {

/// PROJECT and --run.
std::vector<Option> savedRunOptions();

/// The run that --run names, or the project's current one.
RunRecord loadSavedRun(const Arguments& arguments, const Job& job);

/// Works out the verdict and the stability, where they are missing.
void addChecks(Assessment& assessment, const Run& run, const Job& job);

} // namespace leaven::cli
