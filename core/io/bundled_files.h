#pragma once

#include <filesystem>
#include <optional>

namespace leaven {

/// What the build fetches, into ../share/leaven from the program's folder.
enum class Bundled { Vectors, Speeches };

/// None if this build lacks the file.
std::optional<std::filesystem::path> bundledFile(Bundled file);

} // namespace leaven
