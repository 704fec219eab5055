#pragma once

#include <span>
#include <string>
#include <string_view>

namespace leaven {

/// Starts a CSV file, so that Excel reads it as UTF-8.
constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

/// Whether a spreadsheet would run the cell: it starts with = + - @, tab or CR, and is not a number.
bool looksLikeFormula(std::string_view cell);

/// Appends one cell, quoted if it needs to be, and with an apostrophe in front if it looks like a formula.
/// With a tab as the separator, this is also the form for the clipboard.
void appendCsvCell(std::string& text, std::string_view cell, char separator = ',');

/// Appends the cells and a line end.
void appendCsvRow(std::string& text, std::span<const std::string> cells, char separator = ',');

} // namespace leaven
