#pragma once

#include <string>
#include <string_view>

namespace leaven {

/// What a spreadsheet's number format says about the meaning of a cell's number.
struct NumberFormat {
    enum class Kind { Number, Date, Time };

    Kind kind = Kind::Number;
    std::size_t leastDigits = 0; ///< The format "00000" is how codes keep their leading zeros

    /// One of the formats that ECMA-376 numbers without spelling them out.
    static NumberFormat builtIn(int id);
    static NumberFormat parse(std::string_view code);

    /// The stored number as it was typed; a date as 2024-03-31, with its time if it has one.
    std::string show(const std::string& stored, bool from1904) const;
};

} // namespace leaven
