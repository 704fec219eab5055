#pragma once

#include "core/project/project.h"

namespace leaven {

/// Writes an .xlsx file: the user's own rows with topic and weight, then the topics and the settings.
/// The user's cells are strings, exactly as typed and unmasked. Rows past Excel's limit go on further sheets;
/// a cell past its limit is cut, and says so.
void exportWorkbook(const RunRecord& record, const std::filesystem::path& file, const Job& job = {});

} // namespace leaven
