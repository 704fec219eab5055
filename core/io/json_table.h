#pragma once

#include "core/base/job.h"
#include "core/io/table.h"

#include <filesystem>

namespace leaven {

/// Whether the text starts with a line that is a JSON object.
bool startsAsJsonLines(std::string_view text);

/// Reads JSON Lines, or one JSON array of records. A nested field becomes a column such as "user.name", and a
/// record that is only a string goes to "text".
Table parseJsonTable(std::string_view text, const std::filesystem::path& file, const Job& job = {});

} // namespace leaven
