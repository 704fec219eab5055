#pragma once

#include "core/base/job.h"
#include "core/io/table.h"

#include <filesystem>

namespace leaven {

/// Whether the text starts with a line that is a JSON object, or, in a file `namedAsJson`, like any JSON.
bool isJsonTable(std::string_view text, bool namedAsJson);

/// Reads JSON Lines, or one JSON array of records. A nested field becomes a column such as "user.name", and a
/// record that is only a string goes to "text".
Table parseJsonTable(std::string_view text, const std::filesystem::path& file, const Job& job = {});

} // namespace leaven
