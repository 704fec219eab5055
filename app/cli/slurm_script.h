#pragma once

#include "app/cli/command.h"

namespace leaven::cli {

/// A batch script for a Slurm job array, in which each task does one shard of the sweep that was typed.
std::string slurmScript(const Arguments& arguments, int shards);

/// The text as one word for a POSIX shell.
std::string shellWord(const std::string& text);

} // namespace leaven::cli
