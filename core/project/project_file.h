#pragma once

#include "core/project/project.h"

// The .leaven file: one SQLite database, described in docs/project-file.md. These need a QCoreApplication,
// may run on any thread, and throw Error with a message for the user.
namespace leaven {

constexpr int projectFormat = 1;

/// Replaces the file atomically. It holds no full paths: a vector file's setting keeps only its name.
void saveProject(const Project& project, const std::filesystem::path& path, const Job& job = {});

/// Needs no other file and refits nothing. A damaged or newer file is refused; no file is ever changed.
Project loadProject(const std::filesystem::path& path, const Job& job = {});

/// Project::edited, without loading the rest.
bool projectIsEdited(const std::filesystem::path& path);

} // namespace leaven
