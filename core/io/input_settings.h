#pragma once

#include <optional>
#include <string>
#include <vector>

namespace leaven {

enum class DateOrder { Automatic, DayFirst, MonthFirst };

/// How a file becomes a table, and what its columns mean. Empty values are worked out from the file.
struct InputSettings {
    std::string encoding;
    std::optional<std::string> separator; ///< One character, or "" for one text a line
    std::optional<int> headerRow;         ///< From 1; 0 means that the table has no header
    std::string sheet;
    std::vector<std::string> textColumns; ///< Joined with spaces
    std::string labelColumn;              ///< Only ever read by evaluation
    std::string dateColumn;
    std::string groupColumn;
    DateOrder dateOrder = DateOrder::Automatic;
    bool splitSentences = false; ///< Each sentence becomes a row, with the other cells of its text

    bool operator==(const InputSettings&) const = default;
};

} // namespace leaven
