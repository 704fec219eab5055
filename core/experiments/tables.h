#pragma once

#include "core/experiments/sweep.h"

// A sweep's tables. Nothing in them depends on the machine, the time or the order in which runs finished.
namespace leaven {

/// A row a run.
std::string resultsCsv(const Sweep& sweep);

/// A row a setting, with each measure's mean and standard deviation over the seeds.
std::string summaryCsv(const Sweep& sweep);

/// A row for each method and measure: the Wilcoxon test against no expansion.
std::string testsCsv(const Sweep& sweep);

/// The summary and the tests, for \input in a document that uses booktabs.
std::string latexTables(const Sweep& sweep);

/// The summary in aligned columns, for a terminal.
std::string plainSummary(const Sweep& sweep);

} // namespace leaven
