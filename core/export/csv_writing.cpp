#include "core/export/csv_writing.h"

#include <algorithm>

namespace leaven {
namespace {

/// Digits with points or commas, then perhaps an exponent or a percent sign.
bool isUnsignedNumber(std::string_view text)
{
    constexpr std::string_view digits = "0123456789";
    const std::string_view mantissa = text.substr(0, text.find_first_not_of("0123456789.,"));
    if (mantissa.find_first_of(digits) == std::string_view::npos)
        return false;
    text.remove_prefix(mantissa.size());
    if (!text.starts_with('e') && !text.starts_with('E'))
        return text.empty() || text == "%";
    text.remove_prefix(text.size() > 1 && (text[1] == '+' || text[1] == '-') ? 2 : 1);
    return !text.empty() && text.find_first_not_of(digits) == std::string_view::npos;
}

} // namespace

bool looksLikeFormula(std::string_view cell)
{
    if (cell.empty())
        return false;
    const char first = cell.front();
    if (first == '+' || first == '-')
        return !isUnsignedNumber(cell.substr(1));
    return first == '=' || first == '@' || first == '\t' || first == '\r';
}

void appendCsvCell(std::string& text, std::string_view cell, char separator)
{
    // Semicolons and tabs are quoted too: in many locales a spreadsheet splits a line at them.
    const bool quoted = std::ranges::any_of(cell, [=](char c) {
        return c == separator || c == '"' || c == '\n' || c == '\r' || c == ';' || c == '\t';
    });
    if (quoted)
        text += '"';
    if (looksLikeFormula(cell))
        text += '\'';
    for (std::size_t quote = 0; quoted && (quote = cell.find('"')) != std::string_view::npos;) {
        text.append(cell.substr(0, quote + 1)) += '"';
        cell.remove_prefix(quote + 1);
    }
    text += cell;
    if (quoted)
        text += '"';
}

void appendCsvRow(std::string& text, std::span<const std::string> cells, char separator)
{
    for (std::size_t index = 0; index < cells.size(); ++index) {
        if (index > 0)
            text += separator;
        appendCsvCell(text, cells[index], separator);
    }
    text += '\n';
}

} // namespace leaven
