#pragma once

#include "core/io/byte_reader.h"
#include "core/io/dataset.h"

namespace leaven {

enum class TableFormat { Text, Workbook, Json, Folder };

/// The first half of readDataset: a table whose columns have no meaning yet.
struct TableFile {
    std::string name;
    TableFormat format = TableFormat::Text;
    InputSettings input; ///< With the encoding, separator, header row and sheet filled in, where they apply
    Table table;
    std::vector<std::string> notes;
};

TableFile readTable(const Source& source, const InputSettings& input, const Job& job = {});

/// The second half: settles the columns named in `file.input`, and splits sentences if it asks for that.
Dataset datasetOf(TableFile file, const Job& job = {});

/// Empty for anything but a workbook.
std::vector<std::string> sheetNames(const Source& source, const Job& job = {});

/// Text from the clipboard: lines, or cells copied from a spreadsheet.
Source pastedSource(std::string text);

} // namespace leaven
