#pragma once

#include "core/io/table_file.h"

namespace leaven {

bool isTextFileName(const std::filesystem::path& name);

/// Each text file in the folder and below it becomes a row, in the order of their names. The columns are
/// "file", "folder" (if any file is in one) and "text".
void readFolderOfTexts(TableFile& file, const std::filesystem::path& folder, const Job& job);

/// The same for such a folder in a zip archive.
void readZippedTexts(TableFile& file, const Source& source, const Job& job);

} // namespace leaven
