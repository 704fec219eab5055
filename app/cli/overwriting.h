#pragma once

#include "app/cli/command.h"

#include <filesystem>

// Checks to make before any work is done. They throw Error.
namespace leaven::cli {

/// Refuses an output that is, under any name, one of the command's input files.
void protectInputs(const Arguments& arguments, const std::filesystem::path& output);

/// The same for each file that an export writes into the folder.
void protectInputsFromExport(const Arguments& arguments, const std::filesystem::path& folder);

/// Refuses, without --force, to replace a project that the user has edited, or that cannot be read.
void protectProject(const Arguments& arguments, const std::filesystem::path& project);

} // namespace leaven::cli
