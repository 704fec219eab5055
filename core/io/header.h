#pragma once

#include "core/base/job.h"
#include "core/io/grid.h"
#include "core/io/input_settings.h"

namespace leaven {

/// The line of the header, passing over titles above it; 0 if the table has none.
int findHeaderLine(const Grid& grid, const InputSettings& input);

/// Makes columns of the rows below `input.headerRow`. In a file with a separator, a row that is wider than
/// the header has an unquoted separator in some cell: it is mended if that can only be the last one.
Table tableOf(const Grid& grid, const InputSettings& input, std::vector<std::string>& notes, const Job& job);

} // namespace leaven
