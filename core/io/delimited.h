#pragma once

#include "core/base/job.h"
#include "core/io/grid.h"

namespace leaven {

/// Splits CSV and its kin into cells. With tabs, quotes are text unless the whole file is quoted by the
/// rules. With any other separator, a quote that is left open is an Error.
Grid parseDelimited(std::string_view text, char separator, const std::filesystem::path& file,
                    const Job& job = {});

/// The separator that the first rows agree on, or "" for one text a line. Prose holds commas too, so a file
/// that is not `namedAsTable` must show more evidence.
std::string detectSeparator(std::string_view text, bool namedAsTable);

} // namespace leaven
