#pragma once

#include "core/io/table.h"

#include <filesystem>
#include <optional>

namespace leaven {

/// Whether a header cell is a usual name for the texts, such as "Comment".
bool isTextColumnName(std::string_view cell);

/// Whether it is a usual name for any column, such as "id" or "date".
bool isKnownColumnName(std::string_view cell);

/// Whether two column names are the same but for case, Unicode form and outer spaces.
bool sameColumnName(std::string_view a, std::string_view b);

/// Roughly how many words a cell holds. Numbers, codes and addresses count for nothing.
std::size_t proseLength(std::string_view cell);

/// The place of that name, or else of one that is the same but for case, or else of that number from 1.
std::optional<std::size_t> findName(const std::vector<std::string>& names, std::string_view name);

std::vector<std::string> columnNames(const Table& table);

/// The same for a column. Throws an Error that lists the columns.
std::size_t findColumn(const Table& table, std::string_view name, const std::filesystem::path& file);

/// The columns that could be the text, the likeliest first. One alone means that the choice is plain.
std::vector<std::size_t> textColumnCandidates(const Table& table);

/// Columns that an import dialog can offer. Nothing uses them unless the user agrees.
struct SuggestedColumns {
    std::string date;
    std::string group;
};

SuggestedColumns suggestColumns(const Table& table, const std::vector<std::string>& textColumns);

} // namespace leaven
